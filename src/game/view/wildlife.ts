import {
  type BirdPose,
  paintBird,
  paintButterfly,
  paintFirefly,
  paintSpeck,
} from '../../art/effects/wildlife.ts';
import { PIXELS_PER_TILE } from '../../art/palette.ts';
import { tileAt } from '../../core/grid.ts';
import { hashPoint } from '../../core/hash.ts';
import { clamp, distance, type Point } from '../../core/maths.ts';
import type { Ramp } from '../../core/ramps.ts';
import { heroOf } from '../../play/game.ts';
import type { Air } from './air.ts';
import type { Frame } from './frame.ts';
import { Layer } from './layers.ts';
import { conditionAt, styleAt } from './places.ts';
import { inPixels, squaresOver, widened } from './space.ts';

/** At most one creature, or one flock, lives in each square of this many pixels. */
const PATCH = 72;
const SHARE = { butterflies: 0.2, birds: 0.1, fireflies: 0.75 };
const WINGS: readonly Ramp[] = ['gold', 'cream', 'blue', 'rose'];
const FIREFLY_LAMP = { radius: 12, colour: 0xb0e050 };
/** Birds take off when the hero is within `shyness` pixels, and are back once long out of sight. */
const BIRDS = { shyness: 42, flightMs: 2600, awayMs: 40_000 };

/** A slow, looping path round a home. */
function wandering({ x, y }: Point, time: number, luck: number): Point {
  const turn = time + luck * 400;
  return {
    x: x + Math.sin(turn) * 22 + Math.sin(turn * 2.3) * 9,
    y: y + Math.cos(turn * 0.7) * 14 + Math.sin(turn * 3.1) * 5,
  };
}

function drawButterfly({ easel, pictures, now }: Frame, home: Point, luck: number, opacity: number): void {
  const ramp = WINGS[Math.floor(luck * 1000) % WINGS.length];
  const isOpen = Math.floor(now / 130 + luck * 50) % 2 === 0;
  const picture = pictures.get(`butterfly ${ramp} ${isOpen}`, () => paintButterfly(isOpen, ramp));
  const { x, y } = wandering(home, now / 1500, luck);
  easel.centre(picture, { x, y: y - 10 }, y, opacity);
}

function drawFirefly({ easel, pictures, lamps, now }: Frame, home: Point, luck: number, night: number): void {
  const strength = night * clamp(0.4 + Math.sin(now / 800 + luck * 90), 0, 1);
  if (strength < 0.05) return;
  const at = wandering(home, now / 3400, luck);
  easel.centre(pictures.get('firefly', paintFirefly), at, Layer.signs, strength);
  lamps.push({ ...at, ...FIREFLY_LAMP, strength: strength * 0.6 });
}

function drawMote({ easel, pictures, now }: Frame, home: Point, luck: number): void {
  const mote = pictures.get('mote', () => paintSpeck('gold'));
  const opacity = 0.4 + 0.4 * Math.sin(now / 1100 + luck * 90);
  easel.centre(mote, wandering(home, now / 7000, luck), Layer.air, opacity);
}

/** The small life of an area. It is only seen: the rules know nothing of it. */
export class Wildlife {
  /** When each flock was put up, and which way it flew, by its luck. */
  private readonly startled = new Map<number, { at: number; way: number }>();

  draw(frame: Frame, air: Air): void {
    const { game, area, view, now } = frame;
    const map = game.world.areas[area];
    const fairness = clamp(1 - 3 * (air.rain + air.sand + air.snow), 0, 1);
    const day = fairness * (1 - air.night);
    for (const [flock, { at }] of this.startled) if (now - at > BIRDS.awayMs) this.startled.delete(flock);
    for (const { x, y } of squaresOver(widened(view, PATCH / 2), PATCH)) {
      const home = { x: (x + hashPoint(x, y, 1)) * PATCH, y: (y + hashPoint(x, y, 2)) * PATCH };
      const tile = { x: home.x / PIXELS_PER_TILE, y: home.y / PIXELS_PER_TILE };
      if (conditionAt(game, area, tile) !== 'whole') continue;
      const { life, birds } = styleAt(game, area, tile);
      const luck = hashPoint(x, y, 3);
      const isOpen = map.solid[tileAt(map, tile.x, tile.y)] === 0;
      if (life.includes('fireflies') && luck < SHARE.fireflies)
        drawFirefly(frame, home, luck, fairness * air.night);
      if (!isOpen) continue;
      if (life.includes('motes')) drawMote(frame, home, luck);
      if (day < 0.05) continue;
      if (life.includes('butterflies') && luck < SHARE.butterflies) drawButterfly(frame, home, luck, day);
      if (birds && 1 - luck < SHARE.birds) this.drawFlock(frame, home, luck, birds, day);
    }
  }

  private drawFlock(frame: Frame, home: Point, luck: number, ramp: Ramp, opacity: number): void {
    const { game, area, easel, pictures, now } = frame;
    const hero = inPixels(heroOf(game));
    if (!this.startled.has(luck) && heroOf(game).area === area && distance(hero, home) < BIRDS.shyness)
      this.startled.set(luck, { at: now, way: hero.x < home.x ? 1 : -1 });
    const flight = this.startled.get(luck);
    const age = flight ? (now - flight.at) / BIRDS.flightMs : 0;
    if (age >= 1) return;
    for (let bird = 0; bird < 1 + (Math.floor(luck * 1000) % 3); bird++) {
      const beat = Math.floor(now / (flight ? 90 : 260)) + bird * 7;
      const whim = (span: number): number => hashPoint(Math.floor(beat / span), bird, luck * 1e6);
      const poses: BirdPose[] = flight ? ['rising', 'falling'] : ['perched', 'pecking'];
      const pose = poses[flight ? beat % 2 : Number(whim(1) < 0.3)];
      const way = flight?.way ?? (whim(9) < 0.5 ? -1 : 1);
      const picture = pictures.get(`bird ${ramp} ${pose} ${way}`, () =>
        way > 0 ? paintBird(pose, ramp) : paintBird(pose, ramp).flipped(),
      );
      const foot = {
        x: home.x + [0, 11, -8][bird] + way * age * (260 + bird * 40),
        y: home.y + [0, 4, 8][bird] - age * (210 - bird * 35),
      };
      easel.stand(picture, foot, flight ? Layer.air : foot.y, opacity * Math.min(1, (1 - age) * 5));
    }
  }
}
