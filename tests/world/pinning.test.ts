import { describe, expect, it } from 'vitest';
import { centreOf, tileAt } from '../../src/core/grid.ts';
import { shippedPack } from '../../src/pack/pack.ts';
import { growWorld } from '../../src/world/grow.ts';
import { reachFromStart } from '../../src/world/guarantees.ts';
import { storyOf } from './worlds.ts';

const pack = { ...shippedPack(), evolution: { ...shippedPack().evolution, generations: 15 } };
const player = { preferences: { travel: 0.1, exploration: 0.4, combat: 0.5, treasure: 0.7 }, styles: {} };

const first = storyOf(
  'talk(knight, mayor, village)',
  'take(knight, key, graveyard)',
  'unlock(knight, key, graveyard)',
  'take(knight, jewel, graveyard)',
  'give(knight, queen, jewel, palace)',
);
const second = storyOf(
  'talk(knight, hermit, swamp)',
  'talk(knight, mayor, village)',
  'take(knight, seal, cave)',
  'unlock(knight, seal, palace)',
  'kill(knight, traitor, palace)',
);

/** The share of the earlier regions' outdoor tiles that have the same terrain, ground and footing. */
function unchangedShare(earlier, later) {
  const [before, after] = [earlier.areas[0], later.areas[0]];
  let [tiles, same] = [0, 0];
  for (const [tile, region] of earlier.regionOf.entries()) {
    if (region < 0) continue;
    const { x, y } = centreOf(before, tile);
    const twin = tileAt(after, x, y);
    tiles++;
    if (
      before.terrain[tile] === after.terrain[twin] &&
      before.solid[tile] === after.solid[twin] &&
      earlier.grounds[before.ground[tile]] === later.grounds[after.ground[twin]]
    )
      same++;
  }
  return same / tiles;
}

describe.each(['1', '2'])('a world grown from an earlier one, seed %s', (seed) => {
  const earlier = growWorld(first, pack, { seed, player });
  const later = growWorld(second, pack, { seed: `${seed} again`, player, earlier });
  const count = earlier.graph.regions.length;
  const regionOf = (place) => later.graph.regions.findIndex((region) => region.place === place);

  it('keeps the old regions, their names and the links between them', () => {
    expect(later.graph.regions.slice(0, count)).toMatchObject(earlier.graph.regions);
    expect(later.regionNames.slice(0, count)).toEqual(earlier.regionNames);
    expect(new Set(later.regionNames).size).toBe(later.regionNames.length);
    const old = new Set(earlier.graph.regions.map(({ id }) => id));
    const inner = later.graph.links.filter((link) => link.every((id) => old.has(id)));
    expect(inner.sort()).toEqual(earlier.graph.links.toSorted());
  });

  it('adds islands for new places, and uses the old ones that the story names', () => {
    const places = later.graph.regions.slice(count).flatMap(({ place }) => place ?? []);
    expect(places.sort()).toEqual(['cave', 'swamp']);
    expect(later.stages[later.stageOfStep[1]].region).toBe(regionOf('village'));
  });

  it('leaves nine tiles in ten of the old land as they were', () => {
    expect(unchangedShare(earlier, later)).toBeGreaterThan(0.9);
  });

  it('keeps the locals, the outer doors, the landmarks and the chests', () => {
    expect(earlier.locals.length).toBeGreaterThan(0);
    expect(later.locals.slice(0, earlier.locals.length)).toEqual(earlier.locals);
    expect(later.doors).toEqual(expect.arrayContaining(earlier.doors));
    const centres = (world) => world.stages.map(({ centre }) => centre);
    expect(centres(later)).toEqual(expect.arrayContaining(centres(earlier)));
    const chests = new Set(later.treasures.map((chest) => JSON.stringify(chest)));
    const kept = earlier.treasures.filter((chest) => chests.has(JSON.stringify(chest)));
    expect(kept.length).toBeGreaterThan(0.8 * earlier.treasures.length);
  });

  it('leaves an old gateway open, and shuts a new gate in an old building', () => {
    const isReached = reachFromStart(later, later.gates);
    const reachedIn = (place) =>
      later.stages.filter(({ region }) => region === regionOf(place)).map(({ centre }) => isReached(centre));
    expect(reachedIn('graveyard')).toEqual([true, true]);
    expect(reachedIn('palace')).toEqual([true, true, false]);
  });
});
