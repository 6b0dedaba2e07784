import { describe, expect, it } from 'vitest';
import { Random } from '../../../src/core/random.ts';
import { readStory } from '../../../src/index.ts';
import { shippedPack } from '../../../src/pack/pack.ts';
import { shippedFiles } from '../../../src/pack/shipped.ts';
import { neighbourLikelihood } from '../../../src/world/designer.ts';
import { writeBrief } from '../../../src/world/evolution/brief.ts';
import { crossover } from '../../../src/world/evolution/crossover.ts';
import { evolve } from '../../../src/world/evolution/evolve.ts';
import { foundGenome } from '../../../src/world/evolution/founder.ts';
import {
  BRIDGE,
  beside,
  isLinked,
  linkedSides,
  opposite,
  reachedFrom,
} from '../../../src/world/evolution/genome.ts';
import { MUTATION_BY_NAME, mutate } from '../../../src/world/evolution/mutations.ts';

const { land, evolution } = shippedPack();
const saltCrown = readStory(shippedFiles['stories/salt-crown.story'].text);
const MIDDLE = { travel: 0.5, exploration: 0.5, combat: 0.5, treasure: 0.5 };

const briefFor = (story, preferences = {}, designer = land.designer) =>
  writeBrief(story, designer, evolution, { ...MIDDLE, ...preferences });

function expectValid(genome, brief) {
  const places = [...genome.values()].map(({ place }) => place).filter((place) => place !== BRIDGE);
  expect(places.sort((a, b) => a - b)).toEqual(brief.places.map((_, index) => index));
  const oneSided = [...genome].filter(([cell, gene]) =>
    linkedSides(gene).some(
      (side) => !isLinked(genome.get(beside(cell, side)) ?? { links: 0 }, opposite(side)),
    ),
  );
  expect(oneSided).toEqual([]);
  expect(reachedFrom(genome, [...genome.keys()][0]).size).toBe(genome.size);
}

const loopsIn = (genome) => [...genome.values()].flatMap(linkedSides).length / 2 - genome.size + 1;

describe('the operators', () => {
  const brief = briefFor(saltCrown);

  it('keep every world in one piece, with each place on one island', () => {
    const random = new Random('operators');
    const pool = Array.from({ length: 8 }, () => foundGenome(brief, random));
    for (let round = 0; round < 1500; round++) {
      const parent = random.pick(pool);
      const child =
        round % 3 === 0 ? crossover(parent, random.pick(pool), brief, random) : mutate(parent, brief, random);
      expectValid(child, brief);
      pool[random.below(pool.length)] = child.size < 80 ? child : foundGenome(brief, random);
    }
  });

  it.each([
    ['add-region', (before, after) => after.size > before.size],
    ['add-detour', (before, after) => after.size === before.size + 2 && loopsIn(after) === loopsIn(before)],
    ['delete-region', (before, after) => after.size < before.size],
    [
      'retype-region',
      (before, after) => [...after].some(([cell, gene]) => gene.environment !== before.get(cell).environment),
    ],
    [
      'move-island',
      (before, after) => [...after].some(([cell, gene]) => gene.place !== before.get(cell).place),
    ],
    ['add-loop', (before, after) => loopsIn(after) === loopsIn(before) + 1],
    ['remove-loop', (before, after) => loopsIn(after) === loopsIn(before) - 1],
  ])('%s does what it says', (name, didIt) => {
    const random = new Random(name);
    let successes = 0;
    for (let trial = 0; trial < 200; trial++) {
      const before = foundGenome(brief, random);
      MUTATION_BY_NAME['add-loop'](before, brief, random);
      const after = new Map(before);
      if (!MUTATION_BY_NAME[name](after, brief, random)) continue;
      expect(didIt(before, after)).toBe(true);
      successes++;
    }
    expect(successes).toBeGreaterThan(5);
  });

  it('cross two worlds into one that has land from each', () => {
    const random = new Random('parents');
    const [host, donor] = [foundGenome(brief, random), foundGenome(brief, random)];
    const children = Array.from({ length: 20 }, () => [...crossover(host, donor, brief, random).keys()]);
    const hasOnlyFrom = (cells, one, other) => cells.some((cell) => one.has(cell) && !other.has(cell));
    const mixed = children.filter(
      (cells) => hasOnlyFrom(cells, host, donor) && hasOnlyFrom(cells, donor, host),
    );
    expect(mixed.length).toBeGreaterThan(10);
  });
});

describe('evolution', () => {
  it('reports a best world that never gets worse and ends better', () => {
    const generations = [];
    const graph = evolve(briefFor(saltCrown), 'climb', (generation) => generations.push(generation));
    const totals = generations.map(({ best }) => best.fitness.total);
    expect(totals).toHaveLength(evolution.generations + 1);
    expect(totals).toEqual(totals.toSorted((a, b) => a - b));
    expect(totals.at(-1)).toBeGreaterThan(totals[0]);
    expect(generations.at(-1).best).toEqual(graph);
    expect(Object.values(graph.fitness.terms).reduce((a, b) => a + b)).toBeCloseTo(graph.fitness.total);
  });

  it.each(['travel', 'exploration'])('grows more land for a player who wants %s', (preference) => {
    const sizes = [0, 0.5, 1].map(
      (level) => evolve(briefFor(saltCrown, { [preference]: level }), '1').regions.length,
    );
    expect(sizes[0]).toBeLessThan(sizes[1]);
    expect(sizes[1]).toBeLessThan(sizes[2]);
  });

  it('follows the designer in what lies beside what', () => {
    const { neighbours } = land.designer;
    const onlySand = Object.fromEntries(Object.keys(neighbours).map((id) => [id, id === 'desert' ? 1 : 0]));
    const designer = { ...land.designer, neighbours: { ...neighbours, palace: onlySand } };
    const { regions, links } = evolve(
      briefFor(readStory('talk(a, b, palace)\ntalk(a, c, coast)'), {}, designer),
      '1',
    );
    const palace = regions.find((region) => region.place === 'palace');
    const besidePalace = regions.filter(
      ({ id }) => links.some((link) => link.includes(id) && link.includes(palace.id)) && id !== palace.id,
    );
    expect(new Set(besidePalace.map((region) => region.environment))).toEqual(new Set(['desert']));
    expect(neighbourLikelihood(designer, 'desert', 'palace')).toBe(1);
  });

  it('makes one island of a place that the story returns to ten times', () => {
    const errands = Array.from(
      { length: 10 },
      (_, index) => `talk(Ana, mayor, village)\ntalk(Ana, hermit ${index}, wood ${index})`,
    );
    const { regions } = evolve(briefFor(readStory(errands.join('\n'))), 'hub');
    expect(regions.filter((region) => region.place === 'village')).toHaveLength(1);
    expect(regions.filter((region) => region.kind === 'island')).toHaveLength(11);
  });
});
