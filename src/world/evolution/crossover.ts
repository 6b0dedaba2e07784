import { leastBy } from '../../core/maths.ts';
import type { Random } from '../../core/random.ts';
import type { Brief } from './brief.ts';
import { settle } from './founder.ts';
import {
  ALL_SIDES,
  BRIDGE,
  beside,
  type Cell,
  copyOf,
  extend,
  type Genome,
  geneAt,
  isLinked,
  makeBridge,
  pointOf,
  reachedFrom,
  setLink,
} from './genome.ts';
import { keepsPins } from './pins.ts';

function cellsApart(one: Cell, other: Cell): number {
  const from = pointOf(one);
  const to = pointOf(other);
  return Math.abs(to.x - from.x) + Math.abs(to.y - from.y);
}

/** Grafts a connected subgraph of `donor` onto the rest of `host`, and mends the seam. */
export function crossover(host: Genome, donor: Genome, brief: Brief, random: Random): Genome {
  const size = random.whole(1, Math.ceil(donor.size / 2));
  const graft = reachedFrom(donor, random.pick([...donor.keys()]), size);
  const child = copyOf(host);
  for (const cell of graft) child.set(cell, geneAt(donor, cell));

  // Across the seam, a link that either parent had is kept if both of its ends are there.
  for (const cell of graft) {
    for (const side of ALL_SIDES) {
      const other = beside(cell, side);
      const hosts = host.get(cell);
      const fromHost = !graft.has(other) && hosts !== undefined && isLinked(hosts, side);
      setLink(child, cell, side, child.has(other) && (fromHost || isLinked(geneAt(donor, cell), side)));
    }
  }
  joinPieces(child, brief, random);
  keepEachIslandOnce(child, host, graft, brief, random);
  return keepsPins(child, brief.pins) ? child : host;
}

function joinPieces(genome: Genome, brief: Brief, random: Random): void {
  const [anchor] = genome.keys();
  for (let land = reachedFrom(genome, anchor); land.size < genome.size; land = reachedFrom(genome, anchor)) {
    let cell = [...genome.keys()].find((each) => !land.has(each)) as Cell;
    const shore = leastBy(land, (each) => cellsApart(each, cell)) as Cell;
    while (cell !== shore) {
      const side = leastBy(ALL_SIDES, (each) => cellsApart(beside(cell, each), shore)) as number;
      cell = extend(genome, cell, side, brief, random);
    }
  }
}

/** The graft's islands win over the host's twins, and those that it covered move aside. */
function keepEachIslandOnce(
  child: Genome,
  host: Genome,
  graft: Set<Cell>,
  brief: Brief,
  random: Random,
): void {
  const grafted = new Set([...graft].map((cell) => geneAt(child, cell).place));
  for (const [cell, { place }] of host) {
    if (place === BRIDGE || brief.pins.has(cell)) continue;
    if (grafted.has(place) && !graft.has(cell)) makeBridge(child, cell, brief, random);
    if (!grafted.has(place) && graft.has(cell)) settle(child, place, cell, 1, brief, random);
  }
}
