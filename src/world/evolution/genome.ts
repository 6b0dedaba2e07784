import type { Point } from '../../core/maths.ts';
import type { Random } from '../../core/random.ts';
import type { Brief } from './brief.ts';

/** A square of the layout grid, packed into one number. */
export type Cell = number;

/** East, south, west or north, as 0 to 3. */
export type Side = number;

/** One region. Genes are shared between genomes, so they are replaced and never changed. */
export interface Gene {
  readonly environment: number;
  /** The index of the island's place in the brief, or BRIDGE. */
  readonly place: number;
  /** A bit for each linked side. */
  readonly links: number;
}

/** A world on a grid, so that every individual can be laid out. Between operators it is in one piece. */
export type Genome = Map<Cell, Gene>;

export const BRIDGE = -1;
export const ALL_SIDES: readonly Side[] = [0, 1, 2, 3];

const ROW = 8192;
const STRIDES = [1, ROW, -1, -ROW];

export const ORIGIN: Cell = (ROW / 2) * ROW + ROW / 2;

export const pointOf = (cell: Cell): Point => ({
  x: (cell % ROW) - ROW / 2,
  y: Math.floor(cell / ROW) - ROW / 2,
});

export const beside = (cell: Cell, side: Side): Cell => cell + STRIDES[side];

export const opposite = (side: Side): Side => (side + 2) % 4;

export const isLinked = (gene: Gene, side: Side): boolean => (gene.links & (1 << side)) !== 0;

export const geneAt = (genome: Genome, cell: Cell): Gene => genome.get(cell) as Gene;

export const linkedSides = (gene: Gene): Side[] => ALL_SIDES.filter((side) => isLinked(gene, side));

export const freeSides = (genome: Genome, cell: Cell): Side[] =>
  ALL_SIDES.filter((side) => !genome.has(beside(cell, side)));

export function cellsWhere(genome: Genome, wanted: (gene: Gene, cell: Cell) => boolean): Cell[] {
  const cells: Cell[] = [];
  for (const [cell, gene] of genome) if (wanted(gene, cell)) cells.push(cell);
  return cells;
}

export const bridgesOf = (genome: Genome): Cell[] => cellsWhere(genome, (gene) => gene.place === BRIDGE);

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

export function makeIsland(genome: Genome, cell: Cell, place: number, brief: Brief): void {
  genome.set(cell, {
    environment: brief.places[place].environment,
    place,
    links: genome.get(cell)?.links ?? 0,
  });
}

/** Makes a cell a bridge of an environment that is likely beside its linked neighbours. */
export function makeBridge(genome: Genome, cell: Cell, brief: Brief, random: Random): void {
  const gene = geneAt(genome, cell);
  const neighbours = linkedSides(gene).map((side) => geneAt(genome, beside(cell, side)).environment);
  const chosen = random.weighted(brief.environments, (traits) =>
    neighbours.reduce((weight, other) => weight * traits.beside[other] * traits.beside[other], traits.bridge),
  );
  genome.set(cell, { environment: brief.environments.indexOf(chosen), place: BRIDGE, links: gene.links });
}

/** Links a cell to the one beside it, which becomes a bridge if it was empty. Returns that cell. */
export function extend(genome: Genome, cell: Cell, side: Side, brief: Brief, random: Random): Cell {
  const next = beside(cell, side);
  const wasEmpty = !genome.has(next);
  if (wasEmpty) genome.set(next, { environment: 0, place: BRIDGE, links: 0 });
  setLink(genome, cell, side, true);
  if (wasEmpty) makeBridge(genome, next, brief, random);
  return next;
}

/** Lays up to `length` new bridges on a random walk over empty cells. Returns the last cell. */
export function wander(genome: Genome, from: Cell, length: number, brief: Brief, random: Random): Cell {
  let cell = from;
  for (let laid = 0; laid < length; laid++) {
    const sides = freeSides(genome, cell);
    if (sides.length === 0) break;
    cell = extend(genome, cell, random.pick(sides), brief, random);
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
