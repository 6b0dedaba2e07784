import { describe, expect, it } from 'vitest';
import { Random } from '../../../src/core/random.ts';
import { evolve } from '../../../src/world/evolution/evolve.ts';
import { GALLERY_SIDE, searchGallery } from '../../../src/world/evolution/gallery.ts';
import { briefFor, worldOf } from '../../../src/world/grow.ts';
import { locksOn } from '../../../src/world/locks.ts';
import { balanced, pack, saltCrown } from '../../bench/samples.ts';
import { storyOf } from '../worlds.ts';

const hasty = { ...pack, evolution: { ...pack.evolution, generations: 10 } };

const graphOf = (story, seed, locks = undefined) =>
  evolve(briefFor(story, hasty, { seed, player: balanced, locks }), seed);

const linksOf = ({ links }) => links.map((link) => link.toSorted().join(' ')).sort();

function expectSound(graph, story) {
  const reached = new Set([graph.regions[0].id]);
  for (const id of reached)
    for (const link of graph.links) if (link.includes(id)) for (const end of link) reached.add(end);
  expect(reached.size).toBe(graph.regions.length);
  expect(graph.regions.flatMap(({ place }) => place ?? []).sort()).toEqual(
    story.places.map(({ id }) => id).sort(),
  );
}

describe('locked regions', () => {
  const first = graphOf(saltCrown, 'first');

  it('stay as they are, however scattered, while the rest is rerolled', () => {
    for (let seed = 0; seed < 12; seed++) {
      const random = new Random(`locks ${seed}`);
      const kept = first.regions.filter(() => random.chance(0.35));
      const regions = locksOn(first, (region) => kept.includes(region));
      const graph = graphOf(saltCrown, `${seed}`, { whole: false, regions });
      expect(graph.regions).toEqual(
        expect.arrayContaining(kept.map((region) => expect.objectContaining(region))),
      );
      const among = first.links.filter((link) => link.every((id) => kept.some((region) => region.id === id)));
      expect(linksOf(graph)).toEqual(expect.arrayContaining(linksOf({ links: among })));
      expect(linksOf(graph)).not.toEqual(linksOf(first));
      expectSound(graph, saltCrown);
    }
  });

  it('can be the whole world, for any seed', () => {
    const graph = graphOf(saltCrown, 'other', { whole: true, regions: locksOn(first, () => true) });
    expect(linksOf(graph)).toEqual(linksOf(first));
  });

  it('still give a playable world after the story has changed its places', () => {
    const story = storyOf('talk(Ada, Bram, village)', 'talk(Ada, Cole, swamp)');
    for (const whole of [true, false]) {
      const graph = graphOf(story, '1', {
        whole,
        regions: locksOn(first, ({ cell }) => whole || cell.x > 0),
      });
      expectSound(graph, story);
      expect(worldOf(graph, story, pack, { seed: '1', player: balanced }).stageOfStep).toHaveLength(2);
    }
  });
});

describe('the gallery', () => {
  it('holds sound worlds of many shapes, and loses none as it goes on', () => {
    const [early, , , later] = searchGallery(briefFor(saltCrown, pack, { seed: '1', player: balanced }), '1');
    expect(later.exhibits.length).toBeGreaterThan(GALLERY_SIDE ** 2 / 2);
    for (const { spread, bends, graph } of early.exhibits) {
      const heir = later.exhibits.find((each) => each.spread === spread && each.bends === bends);
      expect(heir.graph.fitness.total).toBeGreaterThanOrEqual(graph.fitness.total);
    }
    for (const { graph, spread } of later.exhibits) {
      expectSound(graph, saltCrown);
      const [width, height] = ['x', 'y'].map(
        (axis) => new Set(graph.regions.map(({ cell }) => cell[axis])).size,
      );
      expect(width >= height).toBe(spread >= GALLERY_SIDE / 2);
    }
  });
});
