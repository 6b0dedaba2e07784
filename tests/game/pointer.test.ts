import { expect, test } from 'vitest';
import { contains } from '../../src/core/grid.ts';
import { pointerTo } from '../../src/game/play/pointer.ts';

const WINDOW = { width: 1280, height: 720 };
const PANELS = [
  { left: 15, top: 15, width: 240, height: 130 },
  { left: 1100, top: 15, width: 165, height: 70 },
];

test('there is no pointer while the waypoint can be seen', () => {
  expect(pointerTo({ x: 900, y: 700 }, WINDOW, PANELS)).toBeNull();
});

test('the pointer sits at the edge of the window', () => {
  expect(pointerTo({ x: 2640, y: 360 }, WINDOW, PANELS)).toEqual({ x: 1236, y: 360, angle: 0 });
});

test('the pointer never covers a panel, and always points the way', () => {
  for (let angle = -3.1; angle < 3.1; angle += 0.02) {
    const waypoint = { x: 640 + 2000 * Math.cos(angle), y: 360 + 2000 * Math.sin(angle) };
    const pointer = pointerTo(waypoint, WINDOW, PANELS);
    expect(PANELS.filter((panel) => contains(panel, pointer.x, pointer.y))).toEqual([]);
    expect(Math.atan2(pointer.y - 360, pointer.x - 640)).toBeCloseTo(angle);
  }
});
