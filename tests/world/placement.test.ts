import { expect, test } from 'vitest';
import { distance } from '../../src/core/maths.ts';
import { reachFromStart } from '../../src/world/guarantees.ts';
import { shareOut } from '../../src/world/placement/budget.ts';
import { regionAt } from '../../src/world/world.ts';
import { build, crossGraph, land, randomGraph, stageOf, storyOf, walkableOutdoors } from './worlds.ts';

const QUEST = storyOf(
  'talk(Wren, Maud, village)',
  'search(Wren, bone key, swamp)',
  'unlock(Wren, bone key, cave)',
  'take(Wren, jewel, cave)',
  'talk(Wren, Tam, cave)',
  'talk(Wren, Tam, village)',
);
const worlds = ['1', '2', '3'].map((seed) => build(QUEST, randomGraph(QUEST, 9, seed), seed));
const spotOf = (things, id) => things.find((thing) => thing.id === id).spot;

test('people and items start where the story first needs them', () => {
  for (const world of worlds) {
    expect(world.people.map(({ id }) => id).sort()).toEqual(['maud', 'tam']);
    expect(stageOf(world, 0).marks).toContainEqual(spotOf(world.people, 'maud'));
    expect(stageOf(world, 4).marks).toContainEqual(spotOf(world.people, 'tam'));
    expect(stageOf(world, 3).marks).toContainEqual(spotOf(world.items, 'jewel'));
    const hidden = spotOf(world.items, 'bone-key');
    expect(regionAt(world, hidden)).toBe(stageOf(world, 1).region);
    expect(distance(hidden, stageOf(world, 1).centre)).toBeGreaterThanOrEqual(4);
    expect(reachFromStart(world, world.gates)(hidden)).toBe(true);
  }
});

test('the hero starts outdoors, within sight of the first place', () => {
  for (const world of worlds) {
    const { centre, region } = stageOf(world, 0);
    const place = centre.area === 0 ? centre : world.doors.find(({ to }) => to.area === centre.area).at;
    expect([world.start.area, regionAt(world, world.start)]).toEqual([0, region]);
    expect(Math.abs(place.x - world.start.x) + Math.abs(place.y - world.start.y)).toBeLessThanOrEqual(9);
    expect(distance(place, world.start)).toBeGreaterThan(3);
  }
});

test('no two things start on one tile, and locals keep off the marks', () => {
  for (const world of worlds) {
    const { people, items, locals, enemies, treasures } = world;
    const spots = [people, items, locals, enemies, treasures].flat().map(({ spot }) => JSON.stringify(spot));
    expect(new Set(spots).size).toBe(spots.length);
    for (const { spot } of locals)
      expect(world.stages.flatMap(({ marks }) => marks)).not.toContainEqual(spot);
  }
});

test('enemies suit their bridge, and leave the start and the islands in peace', () => {
  for (const world of worlds) {
    const { regions } = world.graph;
    const stages = world.stages.filter(
      ({ region, centre }) => regions[region].kind === 'island' && centre.area === 0,
    );
    expect(world.enemies.length).toBeGreaterThan(0);
    for (const { creature, spot } of world.enemies) {
      const { kind, environment } = regions[regionAt(world, spot)];
      expect(kind).toBe('bridge');
      expect(land.designer.environments[environment].creatures).toContain(creature);
      for (const haven of [world.start, ...stages.map(({ centre }) => centre)])
        expect(distance(haven, spot)).toBeGreaterThan(12);
    }
  }
});

test('enemies and treasure grow denser with their preferences', () => {
  const levels = [0, 0.25, 0.5, 0.75, 1].map((level) => {
    const world = build(QUEST, randomGraph(QUEST, 8, `${level}`), `${level}`, {
      combat: level,
      treasure: level,
    });
    return [world.enemies, world.treasures].map((things) => things.length / walkableOutdoors(world));
  });
  for (const [index, [enemies, treasures]] of levels.slice(1).entries()) {
    expect(enemies).toBeGreaterThan(levels[index][0]);
    expect(treasures).toBeGreaterThan(levels[index][1]);
  }
});

test('a side path ends in a chest, unless the player cares nothing for treasure', () => {
  const story = storyOf('talk(Wren, Maud, village)');
  const regionsWithChests = (treasure) => {
    const world = build(story, crossGraph(story, 'ruins'), '1', { treasure });
    return new Set(world.treasures.map(({ spot }) => regionAt(world, spot)));
  };
  expect([...regionsWithChests(0.2)]).toEqual(expect.arrayContaining([1, 2, 3, 4]));
  expect(regionsWithChests(0).size).toBeLessThan(2);
});

test('a hub that is returned to has one stage, with a tile for each of a crowd', () => {
  const story = storyOf(...Array.from({ length: 30 }, (_, index) => `talk(Wren, guest ${index}, manor)`));
  const world = build(story, crossGraph(story, 'manor', []));
  expect(new Set(world.stageOfStep).size).toBe(1);
  expect(new Set(world.people.map(({ spot }) => JSON.stringify(spot))).size).toBe(30);
});

test('sharing out loses nothing to rounding', () => {
  expect(shareOut(10, [1, 0, 1, 1])).toEqual([3, 0, 4, 3]);
  expect(shareOut(5, [0, 0])).toEqual([0, 0]);
});
