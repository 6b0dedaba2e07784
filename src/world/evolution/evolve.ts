import { Random } from '../../core/random.ts';
import { eraOf, type Fitness, type Generation, type Region, type WorldGraph } from '../graph.ts';
import { regionIdAt } from '../locks.ts';
import type { Brief } from './brief.ts';
import { crossover } from './crossover.ts';
import { fitnessOf } from './fitness.ts';
import { foundGenome } from './founder.ts';
import {
  BRIDGE,
  beside,
  type Cell,
  cellsWhere,
  type Genome,
  geneAt,
  linkedSides,
  pointOf,
  reachedFrom,
} from './genome.ts';
import { mutate } from './mutations.ts';

export interface Individual {
  genome: Genome;
  fitness: Fitness;
}

/** The chance that a child is mutated once more, again and again. Some gains need two steps at once. */
const ANOTHER_MUTATION = 0.4;

/** The best world of each generation in turn. It takes `population * (generations + 1)` evaluations. */
export function* generationsOf(brief: Brief, seed: string): Generator<Generation> {
  const { population: size, generations } = brief.settings;
  const last = brief.isWhole ? 0 : generations;
  const random = new Random(seed, 'evolution');
  const bear = (make: () => Genome): Individual[] =>
    Array.from({ length: size }, make).map((genome) => ({ genome, fitness: fitnessOf(genome, brief) }));

  let population = fittest(
    bear(() => foundGenome(brief, random)),
    size,
  );
  let best = toGraph(population[0], brief);
  for (let number = 0; number < last; number++) {
    yield { number, last, best };
    const parents = population;
    population = fittest([...bear(() => breed(parents, brief, random)), ...parents], size);
    if (population[0] !== parents[0]) best = toGraph(population[0], brief);
  }
  yield { number: last, last, best };
}

/** Evolves a world to a brief. */
export function evolve(
  brief: Brief,
  seed: string,
  onGeneration?: (generation: Generation) => void,
): WorldGraph {
  let best: WorldGraph | undefined;
  for (const generation of generationsOf(brief, seed)) {
    onGeneration?.(generation);
    best = generation.best;
  }
  return best as WorldGraph;
}

/** Best first. Equal fitness all but always means a twin, and twins would crowd out the rest. */
function fittest(individuals: Individual[], count: number): Individual[] {
  return individuals
    .sort((one, other) => other.fitness.total - one.fitness.total)
    .filter((each, rank, ranked) => rank === 0 || each.fitness.total !== ranked[rank - 1].fitness.total)
    .slice(0, count);
}

function breed(ranked: Individual[], brief: Brief, random: Random): Genome {
  const winTournament = (): Genome => {
    let rank = ranked.length;
    for (let entrant = 0; entrant < brief.settings.tournament; entrant++)
      rank = Math.min(rank, random.below(ranked.length));
    return ranked[rank].genome;
  };
  if (random.chance(brief.settings.crossover))
    return crossover(winTournament(), winTournament(), brief, random);

  let child = winTournament();
  do child = mutate(child, brief, random);
  while (random.chance(ANOTHER_MUTATION));
  return child;
}

/** Earlier chapters' regions keep their indexes. The others are listed outward from the story's first place. */
export function toGraph({ genome, fitness }: Individual, brief: Brief): WorldGraph {
  const [first] = cellsWhere(genome, (gene) => gene.place === 0);
  const { earlier, settled } = brief;
  const era = Math.max(-1, ...earlier.map(eraOf)) + 1;
  const cells = [...new Set([...settled, ...reachedFrom(genome, first)])];
  const idOf = (cell: Cell): string => {
    const { x, y } = pointOf(cell);
    return regionIdAt(x, y);
  };
  return {
    regions: cells.map((cell, index): Region => {
      if (index < earlier.length) return earlier[index];
      const { environment, place } = geneAt(genome, cell);
      return {
        id: idOf(cell),
        kind: place === BRIDGE ? 'bridge' : 'island',
        environment: brief.environments[environment].id,
        place: place === BRIDGE ? null : brief.places[place].id,
        cell: pointOf(cell),
        ...(era > 0 && { era }),
      };
    }),
    links: cells.flatMap((cell) =>
      linkedSides(geneAt(genome, cell))
        .map((side) => beside(cell, side))
        .filter((other) => other > cell)
        .map((other): [string, string] => [idOf(cell), idOf(other)]),
    ),
    fitness,
  };
}
