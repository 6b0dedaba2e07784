import { clamp } from '../../core/maths.ts';
import { Random } from '../../core/random.ts';
import type { WorldGraph } from '../graph.ts';
import type { Brief } from './brief.ts';
import { type Individual, toGraph } from './evolve.ts';
import { fitnessOf } from './fitness.ts';
import { foundGenome } from './founder.ts';
import { type Genome, linkedSides, pointOf } from './genome.ts';
import { mutate } from './mutations.ts';

/** The gallery has this many niches along each axis. */
export const GALLERY_SIDE = 10;
/** A world is good if it is this fit, as a share of the fittest that the search found. */
export const GOOD_ENOUGH = 0.9;

const ROUNDS = 30;
const BORN_EACH_ROUND = 1000;
const FOUNDERS = 300;
const ANOTHER_MUTATION = 0.5;
/** Width as a share of width and height. The axis runs from three times as tall to three times as wide. */
const SPREAD = { tallest: 0.25, widest: 0.75 };

/** The best world of one niche. */
export interface Exhibit {
  /** From tall to wide. */
  spread: number;
  /** From straight roads to winding ones. */
  bends: number;
  graph: WorldGraph;
  isGood: boolean;
}

function spreadOf(genome: Genome): number {
  const points = [...genome.keys()].map(pointOf);
  const [width, height] = [points.map(({ x }) => x), points.map(({ y }) => y)].map(
    (values) => Math.max(...values) - Math.min(...values) + 1,
  );
  return (width / (width + height) - SPREAD.tallest) / (SPREAD.widest - SPREAD.tallest);
}

/** Of the regions that a road only passes through, the share in which it turns. */
function bendsOf(genome: Genome): number {
  const passed = [...genome.values()].map(linkedSides).filter((sides) => sides.length === 2);
  return passed.filter(([one, other]) => other - one !== 2).length / Math.max(1, passed.length);
}

const bandOf = (share: number): number => clamp(Math.floor(share * GALLERY_SIDE), 0, GALLERY_SIDE - 1);

function exhibitsOf(elites: Map<number, Individual>, brief: Brief): Exhibit[] {
  const best = Math.max(...[...elites.values()].map(({ fitness }) => fitness.total));
  return [...elites].map(([niche, elite]) => ({
    spread: niche % GALLERY_SIDE,
    bends: Math.floor(niche / GALLERY_SIDE),
    graph: toGraph(elite, brief),
    isGood: elite.fitness.total >= best * GOOD_ENOUGH,
  }));
}

/** MAP-Elites: keeps the fittest world of each shape, and breeds from them all. Neither axis is a fitness term. */
export function* searchGallery(brief: Brief, seed: string): Generator<{ done: number; exhibits: Exhibit[] }> {
  const random = new Random(seed, 'gallery');
  const elites = new Map<number, Individual>();
  const offer = (genome: Genome): void => {
    const niche = bandOf(bendsOf(genome)) * GALLERY_SIDE + bandOf(spreadOf(genome));
    const fitness = fitnessOf(genome, brief);
    if (fitness.total >= (elites.get(niche)?.fitness.total ?? 0)) elites.set(niche, { genome, fitness });
  };

  for (let founder = 0; founder < FOUNDERS; founder++) offer(foundGenome(brief, random));
  for (let round = 1; round <= ROUNDS; round++) {
    for (let born = 0; born < BORN_EACH_ROUND; born++) {
      let child = random.pick([...elites.values()]).genome;
      do child = mutate(child, brief, random);
      while (random.chance(ANOTHER_MUTATION));
      offer(child);
    }
    yield { done: round / ROUNDS, exhibits: exhibitsOf(elites, brief) };
  }
}
