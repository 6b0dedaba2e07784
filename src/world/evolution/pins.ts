import type { Patches } from '../locks.ts';
import { ALL_SIDES, BRIDGE, beside, cellAt, type Genome, IDLE, isLinked, setLink } from './genome.ts';

/** The genes of a graph that is to stay as it is. `places` and `environments` give each id its index. */
export function pinsOf({ regions, links }: Patches, places: string[], environments: string[]): Genome {
  const genome: Genome = new Map();
  for (const { cell, place, environment } of regions) {
    const island = place !== null && places.includes(place) ? places.indexOf(place) : IDLE;
    genome.set(cellAt(cell), {
      environment: environments.indexOf(environment),
      place: place === null ? BRIDGE : island,
      links: 0,
    });
  }
  const cells = new Map(regions.map(({ id, cell }) => [id, cellAt(cell)]));
  for (const link of links) {
    const [one, other] = link.map((id) => cells.get(id) as number);
    setLink(genome, one, ALL_SIDES.find((side) => beside(one, side) === other) as number, true);
  }
  return genome;
}

/** Whether every pinned region is as it was. It may have gained links, but only to new land. */
export function keepsPins(genome: Genome, pins: Genome): boolean {
  for (const [cell, pin] of pins) {
    const gene = genome.get(cell);
    if (gene === pin) continue;
    if (gene?.place !== pin.place || gene.environment !== pin.environment) return false;
    for (const side of ALL_SIDES) {
      if (isLinked(gene, side) !== isLinked(pin, side) && pins.has(beside(cell, side))) return false;
    }
  }
  return true;
}
