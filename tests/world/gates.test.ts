import { expect, test } from 'vitest';
import { SIDES, tileAt } from '../../src/core/grid.ts';
import { reachFromStart } from '../../src/world/guarantees.ts';
import { depthsOf } from '../../src/world/placement/depths.ts';
import { build, crossGraph, ENVIRONMENTS, stageOf, storyOf, tileOf } from './worlds.ts';

const THREE_LOCKS = storyOf(
  'talk(Wren, Maud, keep)',
  'unlock(Wren, iron key, keep)',
  'talk(Wren, Tam, keep)',
  'unlock(Wren, bone key, keep)',
  'unlock(Wren, gold key, keep)',
  'talk(Wren, Ivo, keep)',
);

test.each(ENVIRONMENTS)('each gate of a %s keeps out just what lies behind it', (environment) => {
  const world = build(THREE_LOCKS, crossGraph(THREE_LOCKS, environment, SIDES.slice(1, 3)));
  expect(world.gates.map(({ key }) => key)).toEqual(['iron-key', 'bone-key', 'gold-key']);
  expect(world.stageOfStep.map((stage) => world.stages[stage].depth)).toEqual([0, 0, 1, 1, 2, 3]);
  for (const [opened, gate] of world.gates.entries()) {
    const isReached = reachFromStart(world, [gate]);
    expect(isReached(gate.front)).toBe(true);
    for (const { depth, marks } of world.stages) {
      expect(marks.map(isReached)).toEqual(marks.map(() => depth <= opened));
    }
    expect(world.treasures.some(({ spot }) => !isReached(spot))).toBe(true);
  }
});

test.each(['village', 'graveyard', 'palace', 'cave'])(
  'a shut gate of a %s cannot be passed by a corner',
  (environment) => {
    const world = build(THREE_LOCKS, crossGraph(THREE_LOCKS, environment, []));
    for (const gate of world.gates) {
      const area = world.areas[gate.area];
      const front = tileOf(world, gate.front);
      const reached = new Set([front - 2 * area.width]);
      const isBar = (tile) =>
        tile >= tileAt(area, gate.tiles.left, gate.tiles.top) &&
        tile < tileAt(area, gate.tiles.left + gate.tiles.width, gate.tiles.top);
      for (const tile of reached) {
        const around = [-area.width, 0, area.width].flatMap((row) => [
          tile + row - 1,
          tile + row,
          tile + row + 1,
        ]);
        for (const other of around) if (!area.solid[other] && !isBar(other)) reached.add(other);
      }
      expect(reached.size).toBeGreaterThan(8);
      expect(reached.has(front)).toBe(false);
    }
  },
);

test('a siege plays in front of the building, and a talk inside it', () => {
  const story = storyOf('talk(Wren, Maud, palace)', 'unlock(Wren, key, palace)', 'besiege(Corvin, palace)');
  const world = build(story, crossGraph(story, 'palace', []));
  expect([0, 2].map((step) => stageOf(world, step).centre.area)).toEqual([1, 0]);
  expect(stageOf(world, 2).depth).toBe(0);
});

const stepsOf = (...rows) =>
  rows.map(([verb, thing, place, after], index) => ({
    id: index + 1,
    verb,
    args: ['wren', thing, place],
    after,
  }));

test('a step is behind only the gates that are sure to be open before it', () => {
  const steps = stepsOf(
    ['unlock', 'key', 'cave', []],
    ['talk', 'maud', 'cave', []],
    ['talk', 'tam', 'village', [1]],
    ['talk', 'ivo', 'cave', [3]],
  );
  expect(depthsOf(steps).ofStep).toEqual([0, 0, 0, 1]);
});

test('unordered unlocks nest as written, and a key used again makes no new gate', () => {
  const steps = stepsOf(
    ['unlock', 'iron', 'cave', []],
    ['unlock', 'bone', 'cave', []],
    ['unlock', 'iron', 'cave', [1, 2]],
    ['talk', 'ivo', 'cave', [3]],
  );
  const { locks, ofStep } = depthsOf(steps);
  expect(locks.map(({ key, depth }) => [key, depth])).toEqual([
    ['iron', 1],
    ['bone', 2],
  ]);
  expect(ofStep).toEqual([0, 1, 0, 2]);
});
