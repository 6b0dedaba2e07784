import type { Point } from '../../core/maths.ts';
import type { Random } from '../../core/random.ts';

/** A square of the layout grid, packed into one number. */
export type Cell = number;

/** East, south, west or north, as 0 to 3. */
export type Side = number;

/** One region. Genes are shared between genomes, so they are replaced and never changed. */
export interface Gene {
  readonly environment: number;
  /** The index of the island's place in the brief, BRIDGE or IDLE. */
  readonly place: number;
  /** A bit for each linked side. */
  readonly links: number;
}

/** A world on a grid, so that every individual can be laid out. Between operators it is in one piece. */
export type Genome = Map<Cell, Gene>;

interface EnvironmentTraits {
  id: string;
  bridge: number;
  danger: number;
  riches: number;
  /** How likely it is to lie beside each environment, by index. */
  beside: number[];
}

/** What genomes are made of. */
export interface Makings {
  environments: EnvironmentTraits[];
  places: { environment: number }[];
  /** The genes of the regions that must stay as they are. */
  pins: Genome;
}

export const BRIDGE = -1;
/** A pinned island that the story does not use. */
export const IDLE = -2;
export const ALL_SIDES: readonly Side[] = [0, 1, 2, 3];

const ROW = 8192;
const STRIDES = [1, ROW, -1, -ROW];

export const ORIGIN: Cell = (ROW / 2) * ROW + ROW / 2;

export const pointOf = (cell: Cell): Point => ({
  x: (cell % ROW) - ROW / 2,
  y: Math.floor(cell / ROW) - ROW / 2,
});

export const cellAt = ({ x, y }: Point): Cell => ORIGIN + y * ROW + x;

export const beside = (cell: Cell, side: Side): Cell => cell + STRIDES[side];

export const opposite = (side: Side): Side => (side + 2) % 4;

export const isLinked = (gene: Gene, side: Side): boolean => (gene.links & (1 << side)) !== 0;

/** Quicker than `new Map(genome)`, which makes a pair of each entry on the way. */
export function copyOf(genome: Genome): Genome {
  const copy: Genome = new Map();
  genome.forEach((gene, cell) => {
    copy.set(cell, gene);
  });
  return copy;
}

export const geneAt = (genome: Genome, cell: Cell): Gene => genome.get(cell) as Gene;

export const linkedSides = (gene: Gene): Side[] => ALL_SIDES.filter((side) => isLinked(gene, side));

export const freeSides = (genome: Genome, cell: Cell): Side[] =>
  ALL_SIDES.filter((side) => !genome.has(beside(cell, side)));

export function cellsWhere(genome: Genome, wanted: (gene: Gene, cell: Cell) => boolean): Cell[] {
  const cells: Cell[] = [];
  for (const [cell, gene] of genome) if (wanted(gene, cell)) cells.push(cell);
  return cells;
}

export const looseBridgesOf = (genome: Genome, { pins }: Makings): Cell[] =>
  cellsWhere(genome, (gene, cell) => gene.place === BRIDGE && !pins.has(cell));

function setSide(genome: Genome, cell: Cell, side: Side, linked: boolean): void {
  const gene = genome.get(cell);
  if (!gene) return;
  const links = linked ? gene.links | (1 << side) : gene.links & ~(1 << side);
  genome.set(cell, { environment: gene.environment, place: gene.place, links });
}

export function setLink(genome: Genome, cell: Cell, side: Side, linked: boolean): void {
  setSide(genome, cell, side, linked);
  setSide(genome, beside(cell, side), opposite(side), linked);
}

export function removeRegion(genome: Genome, cell: Cell): void {
  for (const side of ALL_SIDES) setLink(genome, cell, side, false);
  genome.delete(cell);
}

export function makeIsland(genome: Genome, cell: Cell, place: number, makings: Makings): void {
  genome.set(cell, {
    environment: makings.places[place].environment,
    place,
    links: genome.get(cell)?.links ?? 0,
  });
}

/** Makes a cell a bridge of an environment that is likely beside its linked neighbours. */
export function makeBridge(genome: Genome, cell: Cell, makings: Makings, random: Random): void {
  const gene = geneAt(genome, cell);
  const neighbours = linkedSides(gene).map((side) => geneAt(genome, beside(cell, side)).environment);
  const chosen = random.weighted(makings.environments, (traits) =>
    neighbours.reduce((weight, other) => weight * traits.beside[other] * traits.beside[other], traits.bridge),
  );
  genome.set(cell, { environment: makings.environments.indexOf(chosen), place: BRIDGE, links: gene.links });
}

/** Links a cell to the one beside it, which becomes a bridge if it was empty. Returns that cell. */
export function extend(genome: Genome, cell: Cell, side: Side, makings: Makings, random: Random): Cell {
  const next = beside(cell, side);
  const wasEmpty = !genome.has(next);
  if (wasEmpty) genome.set(next, { environment: 0, place: BRIDGE, links: 0 });
  setLink(genome, cell, side, true);
  if (wasEmpty) makeBridge(genome, next, makings, random);
  return next;
}

/** Lays up to `length` new bridges on a random walk over empty cells. Returns the last cell. */
export function wander(genome: Genome, from: Cell, length: number, makings: Makings, random: Random): Cell {
  let cell = from;
  for (let laid = 0; laid < length; laid++) {
    const sides = freeSides(genome, cell);
    if (sides.length === 0) break;
    cell = extend(genome, cell, random.pick(sides), makings, random);
  }
  return cell;
}

/** The cells that links lead to from `start`, nearest first, stopping at about `most`. */
export function reachedFrom(genome: Genome, start: Cell, most = genome.size): Set<Cell> {
  const reached = new Set([start]);
  for (const cell of reached) {
    if (reached.size >= most) break;
    const gene = geneAt(genome, cell);
    for (const side of ALL_SIDES) if (isLinked(gene, side)) reached.add(beside(cell, side));
  }
  return reached;
}
