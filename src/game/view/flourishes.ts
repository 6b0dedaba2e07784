import {
  ARC_FRAMES,
  PUFF_FRAMES,
  paintArc,
  paintPuff,
  paintSpark,
  SPARK_FRAMES,
} from '../../art/effects/blows.ts';
import { type Emote, paintEmote, paintSign } from '../../art/effects/signs.ts';
import type { Sprite } from '../../art/sprite.ts';
import { lerp, type Point } from '../../core/maths.ts';
import type { Actor, GameEvent } from '../../play/state.ts';
import type { Spot } from '../../world/world.ts';
import type { Actors } from './actors.ts';
import type { Frame } from './frame.ts';
import { Layer } from './layers.ts';
import { inPixels } from './space.ts';
import { iconOf } from './things.ts';

/** A short animation that an event starts. `age` runs from 0 up to 1. */
interface Flourish {
  area: number;
  lastsMs: number;
  draw(frame: Frame, age: number): void;
}

const MOST_COINS = 8;
const ARC_HEADINGS = 8;

function flipBook(
  name: string,
  frames: number,
  paint: (stage: number) => Sprite,
  middle: Point,
): Flourish['draw'] {
  return ({ easel, pictures }, age) => {
    const stage = Math.floor(age * frames);
    easel.centre(
      pictures.get(`${name} ${stage}`, () => paint(stage)),
      middle,
      Layer.signs,
    );
  };
}

/** Along a throw that is `height` pixels high at its middle. */
const thrown = (from: Point, to: Point, height: number, age: number): Point => ({
  x: lerp(from.x, to.x, age),
  y: lerp(from.y, to.y, age) - 4 * height * age * (1 - age),
});

function swing(actor: Actor, actors: Actors): Flourish {
  const eighth = Math.round((Math.atan2(actor.facing.y, actor.facing.x) / (2 * Math.PI)) * ARC_HEADINGS);
  const paint = (stage: number): Sprite => paintArc((eighth / ARC_HEADINGS) * 2 * Math.PI, stage);
  return {
    area: actor.area,
    lastsMs: 200,
    draw: flipBook(`arc ${eighth}`, ARC_FRAMES, paint, actors.pointOn(actor, 0.35)),
  };
}

function puff(actor: Actor, actors: Actors): Flourish {
  const draw = flipBook('puff', PUFF_FRAMES, paintPuff, actors.pointOn(actor, 0.45));
  return { area: actor.area, lastsMs: 420, draw };
}

function bubble(actor: Actor, emote: Emote, actors: Actors): Flourish {
  return {
    area: actor.area,
    lastsMs: 1100,
    draw({ easel, pictures }, age) {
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
  if (!actor) return undefined;
  const { area } = actor;
  const chest = actors.pointOn(actor, 0.45);
  switch (event.type) {
    case 'swung':
      return actor.look.body === 'human' || actor.role === 'hero' ? swing(actor, actors) : undefined;
    case 'hit':
      return { area, lastsMs: 180, draw: flipBook('spark', SPARK_FRAMES, paintSpark, chest) };
    case 'fell':
      return actor.role === 'enemy' ? puff(actor, actors) : undefined;
    case 'emote':
      return bubble(actor, event.emote, actors);
    default:
      return undefined;
  }
}

/** The animations that are playing. */
export class Flourishes {
  private playing: (Flourish & { startedAt: number })[] = [];

  constructor(private readonly actors: Actors) {}

  /** `actor` is whoever the event is about, if anyone. */
  start(event: GameEvent, actor: Actor | undefined, now: number): void {
    const flourish = flourishFor(event, actor, this.actors);
    if (flourish) this.playing.push({ ...flourish, startedAt: now });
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
