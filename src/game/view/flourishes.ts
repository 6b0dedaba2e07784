import { type Emote, paintEmote, paintSign } from '../../art/effects/signs.ts';
import { lerp, type Point } from '../../core/maths.ts';
import type { GameEvent } from '../../play/events.ts';
import type { Actor } from '../../play/state.ts';
import type { Spot } from '../../world/world.ts';
import type { Actors } from './actors.ts';
import type { Flourish } from './flourish.ts';
import type { Frame } from './frame.ts';
import { Layer } from './layers.ts';
import { inPixels } from './space.ts';
import { puff, strikesFor } from './strikes.ts';
import { iconOf } from './things.ts';

const MOST_COINS = 8;

/** Along a throw that is `height` pixels high at its middle. */
const thrown = (from: Point, to: Point, height: number, age: number): Point => ({
  x: lerp(from.x, to.x, age),
  y: lerp(from.y, to.y, age) - 4 * height * age * (1 - age),
});

function bubble(actor: Actor, emote: Emote, actors: Actors): Flourish {
  return {
    area: actor.area,
    lastsMs: 1100,
    draw({ easel, pictures }, age) {
      // The warning of a blow stands in the same place, and matters more.
      if (actor.hostile && actor.pose === 'winding-up') return;
      const { x, y } = actors.pointOn(actor, 1);
      const hop = Math.sin(Math.min(1, age * 6) * Math.PI) * 4;
      easel.stand(
        pictures.get(`emote ${emote}`, () => paintEmote(emote)),
        { x, y: y - 1 - hop },
        Layer.signs + 1,
        Math.min(1, (1 - age) * 8),
      );
    },
  };
}

/** Coins spill out, then fly to the hero. */
function coins(amount: number, spot: Spot, actors: Actors): Flourish {
  const count = Math.min(amount, MOST_COINS);
  const source = inPixels(spot);
  return {
    area: spot.area,
    lastsMs: 800,
    draw({ game, easel, pictures }, age) {
      const purse = actors.pointOn(game.state.actors[0], 0.4);
      for (let coin = 0; coin < count; coin++) {
        const angle = (coin / count) * 2 * Math.PI + source.x;
        const landing = { x: source.x + Math.cos(angle) * 14, y: source.y + Math.sin(angle) * 8 };
        const place =
          age < 0.55
            ? thrown(source, landing, 14 + (coin % 3) * 5, age / 0.55)
            : thrown(landing, purse, 5, (age - 0.55) / 0.45);
        easel.centre(
          pictures.get('coin', () => paintSign('coin')),
          place,
          Layer.signs,
        );
      }
    },
  };
}

function handOver(item: string, from: Spot, to: Spot): Flourish {
  return {
    area: to.area,
    lastsMs: 650,
    draw(frame, age) {
      const { x, y } = thrown(inPixels(from.area === to.area ? from : to), inPixels(to), 26, age);
      frame.easel.stand(iconOf(frame, item), { x, y: y - 2 }, Layer.signs);
    },
  };
}

function flourishFor(event: GameEvent, actor: Actor | undefined, actors: Actors): Flourish | undefined {
  if (event.type === 'coins') return coins(event.amount, event.spot, actors);
  if (event.type === 'item-moved') return handOver(event.item, event.from, event.to);
  return actor && event.type === 'emote' ? bubble(actor, event.emote, actors) : undefined;
}

/** The animations that are playing. */
export class Flourishes {
  private playing: (Flourish & { startedAt: number })[] = [];

  constructor(private readonly actors: Actors) {}

  /** `actor` is whoever the event is about, if anyone. */
  start(event: GameEvent, actor: Actor | undefined, now: number): void {
    const flourishes = [flourishFor(event, actor, this.actors) ?? [], strikesFor(event, actor, this.actors)];
    for (const flourish of flourishes.flat()) this.playing.push({ ...flourish, startedAt: now });
  }

  /** Covers the moment at which someone comes into sight or goes out of it. */
  startPuff(actor: Actor, now: number): void {
    this.playing.push({ ...puff(actor, this.actors), startedAt: now });
  }

  draw(frame: Frame): void {
    this.playing = this.playing.filter(({ startedAt, lastsMs }) => frame.now - startedAt < lastsMs);
    for (const { area, startedAt, lastsMs, draw } of this.playing) {
      if (area === frame.area) draw(frame, (frame.now - startedAt) / lastsMs);
    }
  }
}
