import type { Fitness } from '../graph.ts';
import type { Brief } from './brief.ts';
import { BRIDGE, type Gene, type Genome, pointOf } from './genome.ts';
import { TERMS, type Term } from './settings.ts';
import { type Survey, survey } from './survey.ts';

/** From 0 to 1, where 1 is what was asked for. */
type Measure = (world: Survey, brief: Brief) => number;

/** A story with few places still gets the side paths of a walk this long. */
const SHORTEST_WALK = 5;
/** How much one leg's length matters, beside the mean of them all. */
const EVEN_LEGS = 0.2;
const REGIONS_PER_LOOP = 14;
/** How many bridges past its share a common environment may have. */
const SLACK = 1.5;

/** 1 for no error and a half for an error of 1. It never flattens, so far-off worlds still have a slope to climb. */
const closeness = (error: number): number => 1 / (1 + Math.abs(error));

function meanOf<T>(items: readonly T[], measure: (item: T) => number, whenNone: number): number {
  let total = 0;
  for (const item of items) total += measure(item);
  return items.length > 0 ? total / items.length : whenNone;
}

/** The mean over links, each seen once from its western or northern end. */
function meanOverLinks({ genes, linked }: Survey, measure: (one: Gene, other: Gene) => number): number {
  let total = 0;
  let links = 0;
  for (let region = 0; region < genes.length; region++) {
    for (let side = 0; side < 2; side++) {
      const other = linked[region * 4 + side];
      if (other < 0) continue;
      total += measure(genes[region], genes[other]);
      links++;
    }
  }
  return links > 0 ? total / links : 1;
}

/** An earlier chapter's land is what it is, so only the new bridges are judged. */
const bridgesIn = ({ genes, cells }: Survey, { settled }: Brief): Gene[] =>
  genes.filter((gene, region) => gene.place === BRIDGE && !settled.has(cells[region]));

const travel: Measure = ({ walk }, { targets }) => {
  const excess = meanOf(walk.legs, ({ length, times }) => (length - targets.travel) * times, 0);
  const spread = meanOf(walk.legs, ({ length, times }) => Math.abs(length - targets.travel) * times, 0);
  const repeats = meanOf(walk.legs, ({ times }) => times, 1);
  return closeness((Math.abs(excess) + EVEN_LEGS * spread) / repeats / 2);
};

const exploration: Measure = ({ walk }, { targets }) => {
  const share = walk.aside / (walk.aside + Math.max(walk.regions, SHORTEST_WALK));
  return closeness((share - targets.exploration) * 4);
};

function bridgesSuit(trait: 'danger' | 'riches', preference: 'combat' | 'treasure'): Measure {
  return (world, brief) => {
    const { environments, targets } = brief;
    const wanted = targets[preference];
    return closeness(
      (meanOf(bridgesIn(world, brief), (gene) => environments[gene.environment][trait], wanted) - wanted) * 3,
    );
  };
}

/** Squared misfit, so that one swamp at the palace door costs more than many so-so borders. */
const neighbours: Measure = (world, { environments }) =>
  meanOverLinks(world, (one, other) => {
    const misfit = 1 - environments[one.environment].beside[other.environment];
    return 1 - misfit * misfit;
  });

/** Many environments, each in about the share that the designer gives it as a bridge. */
const variety: Measure = (world, brief) => {
  const { environments } = brief;
  const bridges = bridgesIn(world, brief);
  const counts = environments.map(() => 0);
  for (const gene of bridges) counts[gene.environment]++;
  const readiness = meanOf(environments, (traits) => traits.bridge, 1) * environments.length;
  let surplus = 0;
  for (let index = 0; index < counts.length; index++) {
    const fairShare = (bridges.length * environments[index].bridge) / readiness;
    surplus += Math.max(0, counts[index] - fairShare - environments[index].bridge * SLACK);
  }
  return closeness((surplus / Math.max(1, bridges.length)) * 3);
};

/** Islands have a bridge between them. */
const spacing: Measure = (world) =>
  meanOverLinks(world, (one, other) => (one.place === BRIDGE || other.place === BRIDGE ? 1 : 0));

const loops: Measure = ({ genes, linked }) => {
  let ends = 0;
  for (const other of linked) if (other >= 0) ends++;
  const count = ends / 2 - genes.length + 1;
  const wanted = Math.max(1, Math.round(genes.length / REGIONS_PER_LOOP));
  return closeness((count - wanted) / wanted);
};

/** The share of the walk that is over new ground. */
const freshness: Measure = ({ walk }) => {
  const crossings = walk.legs.reduce((total, leg) => total + leg.length, 0);
  return Math.min(1, walk.regions / (crossings + 1));
};

/** How much of its bounding square the land fills. Strung-out worlds read as corridors. */
const compactness: Measure = ({ cells }) => {
  const least = pointOf(cells[0]);
  const most = pointOf(cells[0]);
  for (const cell of cells) {
    const { x, y } = pointOf(cell);
    least.x = Math.min(least.x, x);
    least.y = Math.min(least.y, y);
    most.x = Math.max(most.x, x);
    most.y = Math.max(most.y, y);
  }
  const side = (most.x - least.x + most.y - least.y) / 2 + 1;
  return cells.length / (side * side);
};

const MEASURES: Record<Term, Measure> = {
  travel,
  exploration,
  combat: bridgesSuit('danger', 'combat'),
  treasure: bridgesSuit('riches', 'treasure'),
  neighbours,
  variety,
  spacing,
  loops,
  freshness,
  compactness,
};

export function fitnessOf(genome: Genome, brief: Brief): Fitness {
  const world = survey(genome, brief);
  const fitness: Fitness = { total: 0, terms: {} };
  for (const term of TERMS) {
    const score = brief.settings.weights[term] * MEASURES[term](world, brief);
    fitness.terms[term] = score;
    fitness.total += score;
  }
  return fitness;
}
