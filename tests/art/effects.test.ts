import { expect, test } from 'vitest';
import { ARC_FRAMES, paintArc, paintHealthBar } from '../../src/art/effects/blows.ts';
import { FLAME_FRAMES, paintFlame } from '../../src/art/effects/fire.ts';
import { paintPool } from '../../src/art/effects/light.ts';
import { rampOf } from '../../src/art/palette.ts';
import { SIDES } from '../../src/core/grid.ts';

test('a flame changes in every frame, and loops', () => {
  const frames = Array.from({ length: FLAME_FRAMES + 1 }, (_, frame) => paintFlame(20, frame).pixels.join());
  expect(new Set(frames).size).toBe(FLAME_FRAMES);
  expect(frames.at(-1)).toBe(frames[0]);
});

test.each(SIDES)('a sword arc towards %j lies on that side in every frame', ({ x, y }) => {
  for (let frame = 0; frame < ARC_FRAMES; frame++) {
    const { width, height, pixels } = paintArc(Math.atan2(y, x), frame);
    const ahead = (index) => ((index % width) - width / 2) * x + (Math.floor(index / width) - height / 2) * y;
    const trail = [...pixels.keys()].filter((index) => pixels[index]);
    expect(trail.length).toBeGreaterThan(10);
    expect(Math.min(...trail.map(ahead))).toBeGreaterThan(0);
  }
});

test('a health bar shows some red for the least health', () => {
  const redIn = (share) =>
    [...paintHealthBar(share).pixels].filter((paint) => rampOf(paint) === 'red').length;
  expect([0.01, 0.5, 1].map(redIn)).toEqual([2, 14, 28]);
});

test('a pool of light fades from its middle to nothing', () => {
  const { width, height, rgba } = paintPool(40, 0xff8000);
  const outwards = Array.from(
    { length: width / 2 },
    (_, x) => rgba[((height / 2) * width + width / 2 + x) * 4 + 3],
  );
  expect(outwards).toEqual(outwards.toSorted((one, other) => other - one));
  expect([outwards[0], outwards.at(-1)]).toEqual([255, 0]);
});
