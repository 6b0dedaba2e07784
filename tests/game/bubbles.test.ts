import { expect, test } from 'vitest';
import { overlaps } from '../../src/game/map/lettering.ts';
import { figuresToKeepInView, roomFor } from '../../src/game/play/bubbles.ts';

const WINDOW = { width: 844, height: 390 };
const PANELS = [
  { left: 10, top: 10, width: 255, height: 230 },
  { left: 270, top: 10, width: 310, height: 50 },
  { left: 608, top: 10, width: 226, height: 54 },
];
const SIZE = { width: 350, height: 92 };

test('a bubble with room stays where it is wanted', () => {
  const wanted = { left: 300, top: 150, ...SIZE };
  expect(roomFor(wanted, WINDOW, PANELS)).toEqual(wanted);
});

test('a bubble moves no further than it must', () => {
  expect(roomFor({ left: 300, top: 0, ...SIZE }, WINDOW, PANELS)).toEqual({ left: 300, top: 68, ...SIZE });
});

test('a bubble is never under a panel or outside the window', () => {
  for (let left = -170; left < 670; left += 35)
    for (let top = -130; top < 260; top += 30) {
      const box = roomFor({ left, top, ...SIZE }, WINDOW, PANELS);
      expect(PANELS.filter((panel) => overlaps(panel, box))).toEqual([]);
      const margins = [box.left, box.top, 844 - box.left - box.width, 390 - box.top - box.height];
      expect(Math.min(...margins)).toBeGreaterThanOrEqual(0);
    }
});

test('bubbles are kept off the hero and a hostile boss, and off nobody else', () => {
  const actor = (x, more) => ({ area: 0, x, y: 10, role: 'enemy', stature: null, hostile: true, ...more });
  const actors = [
    actor(5, { role: 'hero', hostile: false }),
    actor(10, { stature: 'great' }),
    actor(15),
    actor(20, { stature: 'great', hostile: false }),
    actor(25, { stature: 'great', area: 1 }),
  ];
  const camera = {
    area: 0,
    toScreen: ({ x, y }) => ({ x: x * 16, y: y * 16 }),
    headOf: ({ x, y, stature }) => ({ x: x * 16, y: y * 16 - (stature ? 40 : 20) }),
  };
  expect(figuresToKeepInView({ state: { actors } }, camera)).toEqual([
    { left: 70, top: 140, width: 20, height: 20 },
    { left: 140, top: 120, width: 40, height: 40 },
  ]);
});
