import type { Random } from '../../core/random.ts';
import {
  ALL_SIDES,
  beside,
  type Cell,
  extend,
  type Genome,
  type Makings,
  pointOf,
  reachedFrom,
  type Side,
} from './genome.ts';

/** Whether a cell is in the box round a genome, with a cell of room on every side. */
function withinReachOf(genome: Genome): (cell: Cell) => boolean {
  const points = [...genome.keys()].map(pointOf);
  const [across, down] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [west, east] = [Math.min(...across) - 1, Math.max(...across) + 1];
  const [north, south] = [Math.min(...down) - 1, Math.max(...down) + 1];
  return (cell) => {
    const { x, y } = pointOf(cell);
    return x >= west && x <= east && y >= north && y <= south;
  };
}

type Stride = [from: Cell, side: Side];

/** The shortest way from some land to any other piece. It never steps from one pin straight to another, unless it `mayCut`. */
function wayOut(genome: Genome, land: Set<Cell>, pins: Genome, random: Random, mayCut: boolean): Stride[] {
  const isNear = withinReachOf(genome);
  const ways = new Map<Cell, Stride[]>(random.shuffled([...land]).map((cell) => [cell, []]));
  for (const [cell, way] of ways) {
    if (genome.has(cell) && !land.has(cell)) return way;
    for (const side of random.shuffled(ALL_SIDES)) {
      const next = beside(cell, side);
      if (ways.has(next) || !isNear(next) || (!mayCut && pins.has(cell) && pins.has(next))) continue;
      ways.set(next, [...way, [cell, side]]);
    }
  }
  // A pin that other pins wall in has no other way out.
  return wayOut(genome, land, pins, random, true);
}

/** Lays bridges between pinned pieces of land until they are one. */
export function joinPins(genome: Genome, makings: Makings, random: Random): void {
  const [anchor] = genome.keys();
  for (let land = reachedFrom(genome, anchor); land.size < genome.size; land = reachedFrom(genome, anchor)) {
    for (const [cell, side] of wayOut(genome, land, makings.pins, random, false))
      extend(genome, cell, side, makings, random);
  }
}
