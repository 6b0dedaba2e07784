import type { Brief } from './brief.ts';
import { beside, type Cell, type Gene, type Genome, isLinked } from './genome.ts';

/** The story's shortest walk through a world. */
interface Walk {
  /** Borders crossed on each leg, with how often the story makes that leg. */
  legs: { length: number; times: number }[];
  /** How many regions it enters. */
  regions: number;
  /** How many regions, besides those of earlier chapters, it leaves out. */
  aside: number;
}

/** A genome laid out in arrays, with what the fitness terms measure on it. */
export interface Survey {
  cells: Cell[];
  genes: Gene[];
  /** Four entries for each region: the index of the one linked on that side, or -1. */
  linked: number[];
  walk: Walk;
}

export function survey(genome: Genome, brief: Brief): Survey {
  const cells = [...genome.keys()];
  const genes = [...genome.values()];
  const indexOf = new Map<Cell, number>();
  const islands: number[] = [];
  for (let region = 0; region < cells.length; region++) {
    indexOf.set(cells[region], region);
    if (genes[region].place >= 0) islands[genes[region].place] = region;
  }
  const linked = new Array<number>(cells.length * 4).fill(-1);
  for (let region = 0; region < cells.length; region++) {
    for (let side = 0; side < 4; side++) {
      if (!isLinked(genes[region], side)) continue;
      linked[region * 4 + side] = indexOf.get(beside(cells[region], side)) as number;
    }
  }
  return { cells, genes, linked, walk: walkStory(cells, linked, islands, brief) };
}

function walkStory(cells: Cell[], linked: number[], islands: number[], brief: Brief): Walk {
  const count = cells.length;
  const searchedFrom = new Array<number>(count).fill(-1);
  const cameFrom = new Array<number>(count).fill(-1);
  const isEntered = new Array<boolean>(count).fill(false);
  const legs: Walk['legs'] = [];

  for (const [place, start] of islands.entries()) {
    // One search serves all of a place's legs, and goes no farther than they need.
    const queue = [start];
    let searched = 0;
    searchedFrom[start] = start;
    isEntered[start] = true;
    for (const { to, times } of brief.places[place].legs) {
      while (searchedFrom[islands[to]] !== start) {
        const here = queue[searched++];
        for (let side = 0; side < 4; side++) {
          const there = linked[here * 4 + side];
          if (there < 0 || searchedFrom[there] === start) continue;
          searchedFrom[there] = start;
          cameFrom[there] = here;
          queue.push(there);
        }
      }
      let length = 0;
      for (let region = islands[to]; region !== start; region = cameFrom[region]) {
        isEntered[region] = true;
        length++;
      }
      legs.push({ length, times });
    }
  }
  const walk = { legs, regions: 0, aside: 0 };
  for (let region = 0; region < count; region++) {
    if (isEntered[region]) walk.regions++;
    else if (!brief.settled.has(cells[region])) walk.aside++;
  }
  return walk;
}
