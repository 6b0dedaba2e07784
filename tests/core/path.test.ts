import fc from 'fast-check';
import { expect, it } from 'vitest';
import { centreOf, flood, tileAt } from '../../src/core/grid.ts';
import { findPath } from '../../src/core/path.ts';

const bounds = { left: -4, top: -3, width: 9, height: 7 };
const TILES = bounds.width * bounds.height;

it('finds tiles in signed coordinates', () => {
  expect(tileAt(bounds, -4, -3)).toBe(0);
  expect(centreOf(bounds, tileAt(bounds, -0.2, 1.9))).toEqual({ x: -0.5, y: 1.5 });
  expect(tileAt(bounds, -4.01, 0)).toBe(-1);
  expect(tileAt(bounds, 5, 0)).toBe(-1);
});

it('finds a shortest walk exactly when a flood gets there', () => {
  const walls = fc.array(fc.integer({ min: 1, max: TILES - 1 }), { maxLength: 25, size: 'max' });
  fc.assert(
    fc.property(walls, fc.integer({ min: 0, max: TILES - 1 }), (blocked, goal) => {
      const steps = flood(bounds, [0], (tile) => !blocked.includes(tile));
      const path = findPath(bounds, 0, goal, (tile) => (blocked.includes(tile) ? Infinity : 1));
      expect(path ? path.length - 1 : -1).toBe(steps[goal]);
    }),
    { seed: 1, numRuns: 300 },
  );
});

it('gives up at its budget', () => {
  expect(findPath(bounds, 0, TILES - 1, () => 1, 5)).toBeNull();
});
