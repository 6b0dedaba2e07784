import { expect, test } from 'vitest';
import { paintGround } from '../../src/art/ground/ground.ts';
import { paintSwell, SWELL_FRAMES } from '../../src/art/ground/swell.ts';
import { Sprite } from '../../src/art/sprite.ts';
import { Terrain } from '../../src/world/terrain.ts';
import { patchwork, scenery } from './areas.ts';

const swellOf = (world, rect) => paintSwell(world.areas[0], rect, paintGround(world, 0, scenery, rect));
const WHOLE = { left: -64, top: -64, width: 128, height: 128 };

test('water moves in every frame, and its chunks meet without seams', () => {
  const world = patchwork('swell', [Terrain.water, Terrain.ground, Terrain.shore], 3);
  const whole = swellOf(world, WHOLE);
  expect(new Set(whole.map(({ pixels }) => pixels.join())).size).toBe(SWELL_FRAMES);
  const joined = whole.map(() => new Sprite(128, 128));
  for (const [x, y] of [
    [0, 0],
    [64, 0],
    [0, 64],
    [64, 64],
  ]) {
    const quarter = swellOf(world, { left: x - 64, top: y - 64, width: 64, height: 64 });
    for (const [frame, sprite] of quarter.entries()) joined[frame].overlay(sprite, x, y);
  }
  const differing = joined.map(
    ({ pixels }, frame) => pixels.filter((paint, at) => paint !== whole[frame].pixels[at]).length,
  );
  expect(differing).toEqual(whole.map(() => 0));
});

test('dry land has no frames', () => {
  expect(swellOf(patchwork('dry', [Terrain.ground, Terrain.shore], 3), WHOLE)).toEqual([]);
});
