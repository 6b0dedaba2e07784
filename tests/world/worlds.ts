import { SIDES, tileAt } from '../../src/core/grid.ts';
import { Random } from '../../src/core/random.ts';
import { shippedPack } from '../../src/pack/pack.ts';
import { readStory } from '../../src/story/read.ts';
import { buildWorld } from '../../src/world/build.ts';

export const { land } = shippedPack();
export const ENVIRONMENTS = Object.keys(land.designer.environments);

export const storyOf = (...lines) =>
  readStory({ name: 'test.story', text: lines.join('\n') }, shippedPack().lore);

const regionAt = (cell, environment, place = null) => ({
  id: `${cell.x},${cell.y}`,
  kind: place ? 'island' : 'bridge',
  environment,
  place,
  cell,
});

const graphOf = (regions, links) => ({ regions, links, fitness: { total: 0, terms: {} } });

/** The story's one place, with a dead end linked on each of some sides. */
export function crossGraph(story, environment, sides = SIDES) {
  const island = regionAt({ x: 0, y: 0 }, environment, story.places[0].id);
  const bridges = sides.map((cell) => regionAt(cell, environment));
  return graphOf(
    [island, ...bridges],
    bridges.map((bridge) => [island.id, bridge.id]),
  );
}

/** A graph that evolution would never choose: any environment anywhere, with loops and unlinked neighbours. */
export function randomGraph(story, size, seed) {
  const random = new Random(seed, 'test graph');
  const cells = new Map([['0,0', { x: 0, y: 0 }]]);
  const links = new Map();
  while (cells.size < size) {
    const [from, { x, y }] = random.pick([...cells]);
    const side = random.pick(SIDES);
    const cell = { x: x + side.x, y: y + side.y };
    const to = `${cell.x},${cell.y}`;
    if (!cells.has(to) || random.chance(0.1)) links.set([from, to].sort().join(' '), [from, to]);
    cells.set(to, cell);
  }
  const regions = random
    .shuffled([...cells.values()])
    .map((cell, index) => regionAt(cell, random.pick(ENVIRONMENTS), story.places[index]?.id));
  return graphOf(regions, [...links.values()]);
}

export function build(story, graph, seed = '1', wishes = {}) {
  const preferences = { travel: 0.5, exploration: 0.5, combat: 0.5, treasure: 0.5, ...wishes };
  return buildWorld(story, graph, land, { seed, preferences, outdoorVerbs: ['besiege', 'defend'] });
}

export const tileOf = (world, { area, x, y }) => tileAt(world.areas[area], x, y);

export const stageOf = (world, step) => world.stages[world.stageOfStep[step]];

export const walkableOutdoors = (world) =>
  world.areas[0].solid.reduce((count, solid) => count + 1 - solid, 0);
