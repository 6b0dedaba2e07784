import {
  FLAME_FRAMES,
  paintEmber,
  paintFlame,
  paintSmoke,
  paintWisp,
  SMOKE_FRAMES,
} from '../../art/effects/fire.ts';
import { paintShadow } from '../../art/effects/light.ts';
import { PIXELS_PER_TILE } from '../../art/palette.ts';
import type { Sprite } from '../../art/sprite.ts';
import { tileAt } from '../../core/grid.ts';
import { hashPoint } from '../../core/hash.ts';
import type { Point } from '../../core/maths.ts';
import type { Condition } from '../../play/surroundings.ts';
import { Terrain } from '../../world/terrain.ts';
import type { Frame } from './frame.ts';
import { Layer } from './layers.ts';
import { conditionAt } from './places.ts';
import { squaresOver, widened } from './space.ts';

const FIRELIGHT = 0xffb050;
const FLAME_MS = 85;
const FLAME_HEIGHTS = [14, 20, 28];
const SMOKE = { lifeMs: 3200, puffs: 6, rise: 60, drift: 26 };
const WISP = { lifeMs: 3600, puffs: 5, rise: 34, drift: 20 };
const EMBER = { lifeMs: 1500, sparks: 2, rise: 54 };
/** One fire at most starts in each square of this many pixels, on a building and on the ground. */
const ROOF_PATCH = 26;
const GROUND_PATCH = 64;
const FLAMMABLE: readonly number[] = [Terrain.ground, Terrain.field, Terrain.boards, Terrain.flagstones];

/** Calls `draw` for each of a steady stream of things, with how far through its life it is. */
function stream(turns: number, count: number, draw: (age: number, birth: number) => void): void {
  for (let index = 0; index < count; index++) {
    const lives = turns + index / count;
    draw(lives % 1, Math.floor(lives) * count + index);
  }
}

function drawSmoke({ easel, pictures, now }: Frame, source: Point, chance: number, isPale: boolean): void {
  stream(now / SMOKE.lifeMs + chance * 7, SMOKE.puffs, (age, birth) => {
    const stage = Math.floor(age * SMOKE_FRAMES);
    const x = source.x + age * age * SMOKE.drift + Math.sin(age * 5 + birth) * 3;
    const alpha = (isPale ? 0.17 : 0.36) * Math.min(1, age * 6, (1 - age) * 2);
    easel.centre(
      pictures.get(`smoke ${stage} ${isPale}`, () => paintSmoke(stage, isPale)),
      { x, y: source.y - age * SMOKE.rise },
      Layer.air,
      alpha,
    );
  });
}

/** The smoke of a hearth. */
export function drawWisp({ easel, pictures, now }: Frame, source: Point): void {
  stream(now / WISP.lifeMs + hashPoint(source.x, source.y), WISP.puffs, (age, birth) => {
    const stage = Math.floor(age * SMOKE_FRAMES);
    const x = source.x + age * age * WISP.drift + Math.sin(age * 6 + birth) * 2 * age;
    const wisp = pictures.get(`wisp ${stage}`, () => paintWisp(stage));
    easel.centre(wisp, { x, y: source.y - age * WISP.rise }, Layer.air, 0.7 * Math.min(age * 8, 1 - age));
  });
}

/** A fire that is meant to be there, `lift` pixels above the foot of whatever holds it. */
export function drawKeptFire(frame: Frame, foot: Point, lift: number): void {
  const [height] = FLAME_HEIGHTS;
  const flicker = Math.floor(frame.now / FLAME_MS + hashPoint(foot.x, foot.y) * 100) % FLAME_FRAMES;
  const flame = frame.pictures.get(`hearth ${flicker}`, () => paintFlame(height, flicker));
  frame.easel.stand(flame, { x: foot.x, y: foot.y - lift }, foot.y + 0.5);
}

/** A fire, or in a ruin the smoke that is left of one. */
function drawFire(frame: Frame, foot: Point, depth: number, condition: Condition, sizes: number): void {
  const { easel, pictures, now } = frame;
  const chance = hashPoint(foot.x, foot.y);
  if (condition === 'ruined') {
    if (chance < 0.25) drawSmoke(frame, foot, chance, true);
    return;
  }
  const height = FLAME_HEIGHTS[Math.floor(chance * sizes)];
  const flicker = Math.floor(now / FLAME_MS + chance * 100) % FLAME_FRAMES;
  const flame = pictures.get(`flame ${height} ${flicker}`, () => paintFlame(height, flicker));
  easel.stand(flame, foot, depth);
  // Drawn again over the dusk, since a flame is its own light.
  easel.stand(flame, foot, Layer.signs, 0.45);
  if (chance > 0.6) drawSmoke(frame, { x: foot.x, y: foot.y - height * 0.8 }, chance, false);
  stream(now / EMBER.lifeMs + chance * 9, EMBER.sparks, (age, birth) => {
    const x = foot.x + (hashPoint(birth, foot.x) - 0.3) * 40 * age + Math.sin(age * 9 + birth) * 2;
    easel.lay(
      pictures.get('ember', paintEmber),
      x,
      foot.y - 8 - age * EMBER.rise,
      Layer.signs,
      1 - age * age,
    );
  });
}

function glow({ lamps, now }: Frame, { x, y }: Point, radius: number): void {
  lamps.push({ x, y, radius, colour: FIRELIGHT, strength: 0.8 + 0.1 * Math.sin(now / 90 + x) });
}

/** Sets fires on the painted parts of a prop that stands at `foot`. */
export function drawBlaze(frame: Frame, sprite: Sprite, foot: Point, condition: Condition): void {
  const [left, top] = [foot.x - (sprite.width >> 1), foot.y - sprite.height];
  for (const patch of squaresOver(
    { left: 0, top: 0, width: sprite.width, height: sprite.height },
    ROOF_PATCH,
  )) {
    const roll = (salt: number): number => hashPoint(foot.x + patch.x, foot.y + patch.y, salt);
    const x = Math.floor((patch.x + roll(1)) * ROOF_PATCH);
    const y = Math.floor((patch.y + roll(2)) * ROOF_PATCH);
    const hasFooting = sprite.get(x - 4, y) && sprite.get(x + 4, y);
    if (hasFooting && roll(3) < 0.8) drawFire(frame, { x: left + x, y: top + y }, foot.y + 0.5, condition, 3);
  }
  if (condition === 'burning')
    glow(frame, { x: foot.x, y: foot.y - sprite.height / 3 }, sprite.width > 60 ? 88 : 48);
}

/** Fires on open ground. There are more where there are few buildings to show what has happened. */
export function drawGroundFires(frame: Frame, isBuiltUp: (tile: Point) => boolean): void {
  const { game, area, view, easel, pictures } = frame;
  const map = game.world.areas[area];
  for (const patch of squaresOver(widened(view, GROUND_PATCH), GROUND_PATCH)) {
    const roll = (salt: number): number => hashPoint(patch.x, patch.y, salt);
    const foot = {
      x: Math.floor((patch.x + roll(1)) * GROUND_PATCH),
      y: Math.floor((patch.y + roll(2)) * GROUND_PATCH),
    };
    const tile = { x: foot.x / PIXELS_PER_TILE, y: foot.y / PIXELS_PER_TILE };
    const condition = conditionAt(game, area, tile);
    if (condition === 'whole' || !FLAMMABLE.includes(map.terrain[tileAt(map, tile.x, tile.y)])) continue;
    if (roll(3) > (isBuiltUp(tile) ? 0.2 : 0.6)) continue;
    for (const radius of [7, 11])
      easel.centre(
        pictures.get(`shadow ${radius}`, () => paintShadow(radius)),
        foot,
        Layer.flat,
        0.3,
      );
    drawFire(frame, foot, foot.y, condition, 2);
    if (condition === 'burning') glow(frame, foot, 36);
  }
}
