import type { Random } from '../../core/random.ts';
import type { Brief } from './brief.ts';
import {
  ALL_SIDES,
  BRIDGE,
  beside,
  type Cell,
  cellsWhere,
  copyOf,
  extend,
  type Genome,
  geneAt,
  isLinked,
  linkedSides,
  looseBridgesOf,
  makeBridge,
  makeIsland,
  opposite,
  reachedFrom,
  removeRegion,
  setLink,
  wander,
} from './genome.ts';
import { keepsPins } from './pins.ts';
import { MUTATIONS, type MutationName } from './settings.ts';

/** Changes a genome in place, and says whether the result is a valid world. If not, it is thrown away. */
type Mutation = (genome: Genome, brief: Brief, random: Random) => boolean;

const MOST_ATTEMPTS = 8;
const LONGEST_NEW_LOOP = 4;

const anyCell = (genome: Genome, random: Random): Cell => random.pick([...genome.keys()]);

const islandsOf = (genome: Genome): Cell[] => cellsWhere(genome, (gene) => gene.place !== BRIDGE);

/** Drops the bridges that a cut has stranded. Fails if it stranded an island. */
function dropStranded(genome: Genome): boolean {
  const islands = islandsOf(genome);
  const mainland = reachedFrom(genome, islands[0]);
  if (!islands.every((island) => mainland.has(island))) return false;
  for (const cell of genome.keys()) if (!mainland.has(cell)) genome.delete(cell);
  return true;
}

const addRegion: Mutation = (genome, brief, random) => {
  const from = anyCell(genome, random);
  return wander(genome, from, random.whole(1, 2), brief, random) !== from;
};

/** Replaces a link with a way round through two new bridges. */
const addDetour: Mutation = (genome, brief, random) => {
  const from = anyCell(genome, random);
  const ahead = random.pick(ALL_SIDES);
  const aside = (ahead + random.pick([1, 3])) % 4;
  const corner = beside(from, aside);
  if (!isLinked(geneAt(genome, from), ahead) || genome.has(corner) || genome.has(beside(corner, ahead)))
    return false;
  setLink(genome, from, ahead, false);
  let cell = from;
  for (const side of [aside, ahead, opposite(aside)]) cell = extend(genome, cell, side, brief, random);
  return true;
};

const deleteRegion: Mutation = (genome, brief, random) => {
  const bridges = looseBridgesOf(genome, brief);
  if (bridges.length === 0) return false;
  removeRegion(genome, random.pick(bridges));
  return dropStranded(genome);
};

const retypeRegion: Mutation = (genome, brief, random) => {
  const bridges = looseBridgesOf(genome, brief);
  if (bridges.length === 0) return false;
  const cell = random.pick(bridges);
  const before = geneAt(genome, cell).environment;
  makeBridge(genome, cell, brief, random);
  return geneAt(genome, cell).environment !== before;
};

/** An island trades cells with another region: mostly one nearby, now and then any. */
const moveIsland: Mutation = (genome, brief, random) => {
  const isLoose = (cell: Cell): boolean => !brief.pins.has(cell);
  const islands = islandsOf(genome).filter(isLoose);
  if (islands.length === 0) return false;
  const from = random.pick(islands);
  const to = random.pick(
    [...reachedFrom(genome, from, random.chance(0.8) ? 4 : genome.size)].filter(isLoose),
  );
  const moved = geneAt(genome, from).place;
  const displaced = geneAt(genome, to).place;
  makeIsland(genome, to, moved, brief);
  if (displaced === BRIDGE) makeBridge(genome, from, brief, random);
  else makeIsland(genome, from, displaced, brief);
  return from !== to;
};

/** Strikes out from a region, over new bridges if need be, until it meets the land again. */
const addLoop: Mutation = (genome, brief, random) => {
  let cell = anyCell(genome, random);
  for (let laid = 0; laid < LONGEST_NEW_LOOP; laid++) {
    const from = cell;
    const open = ALL_SIDES.filter((side) => !isLinked(geneAt(genome, from), side));
    if (open.length === 0) return false;
    const closing = open.filter((side) => genome.has(beside(from, side)));
    cell = extend(genome, from, random.pick(closing.length > 0 ? closing : open), brief, random);
    if (closing.length > 0) return true;
  }
  return false;
};

const removeLoop: Mutation = (genome, _brief, random) => {
  const cell = anyCell(genome, random);
  const sides = linkedSides(geneAt(genome, cell));
  if (sides.length < 2) return false;
  setLink(genome, cell, random.pick(sides), false);
  return reachedFrom(genome, cell).size === genome.size;
};

export const MUTATION_BY_NAME: Record<MutationName, Mutation> = {
  'add-region': addRegion,
  'add-detour': addDetour,
  'delete-region': deleteRegion,
  'retype-region': retypeRegion,
  'move-island': moveIsland,
  'add-loop': addLoop,
  'remove-loop': removeLoop,
};

/** A changed copy of a genome, or the genome itself if no mutation took. */
export function mutate(parent: Genome, brief: Brief, random: Random): Genome {
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    const child = copyOf(parent);
    const name = random.weighted(MUTATIONS, (each) => brief.settings.mutations[each]);
    if (MUTATION_BY_NAME[name](child, brief, random) && keepsPins(child, brief.pins)) return child;
  }
  return parent;
}
