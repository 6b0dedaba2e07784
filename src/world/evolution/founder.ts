import type { Random } from '../../core/random.ts';
import type { Brief } from './brief.ts';
import {
  type Cell,
  cellsWhere,
  freeSides,
  type Genome,
  makeIsland,
  ORIGIN,
  reachedFrom,
  wander,
} from './genome.ts';
import { joinPins } from './joining.ts';

const LONGEST_SIDE_PATH = 3;

/** The nearest region, by links, with room beside it. Every finite genome has one. */
function withRoomNear(genome: Genome, cell: Cell): Cell {
  if (freeSides(genome, cell).length > 0) return cell;
  return [...reachedFrom(genome, cell)].find((other) => freeSides(genome, other).length > 0) as Cell;
}

/** Adds an island at the end of a new path from `from`. */
export function settle(
  genome: Genome,
  place: number,
  from: Cell,
  length: number,
  brief: Brief,
  random: Random,
): Cell {
  const cell = wander(genome, withRoomNear(genome, from), length, brief, random);
  makeIsland(genome, cell, place, brief);
  return cell;
}

/** A random world of roughly the size asked for: a tree that follows the story, with side paths. */
export function foundGenome(brief: Brief, random: Random): Genome {
  const { pins, settled } = brief;
  const genome: Genome = new Map(pins);
  if (pins.size === 0) makeIsland(genome, ORIGIN, 0, brief);
  joinPins(genome, brief, random);
  if (brief.isWhole) return genome;
  const islands: Cell[] = [];
  const reach = brief.targets.travel * random.between(0.6, 1.2);
  for (let place = 0; place < brief.places.length; place++) {
    const [standing] = cellsWhere(genome, (gene) => gene.place === place);
    if (standing !== undefined) {
      islands.push(standing);
      continue;
    }
    const from = islands[brief.places[place].cameFrom] ?? random.pick([...pins.keys()]);
    const length = Math.max(2, Math.round(reach * random.between(0.7, 1.3)));
    islands.push(settle(genome, place, from, length, brief, random));
  }

  const trunk = cellsWhere(genome, (_, cell) => !settled.has(cell));
  const size = trunk.length / (1 - brief.targets.exploration * random.between(0.5, 1.1));
  while (genome.size - settled.size + 0.5 < size) {
    wander(
      genome,
      withRoomNear(genome, random.pick(trunk)),
      random.whole(1, LONGEST_SIDE_PATH),
      brief,
      random,
    );
  }
  return genome;
}
