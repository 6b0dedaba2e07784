import FlatQueue from 'flatqueue';
import { type Bounds, forEachBeside } from './grid.ts';

/**
 * The cheapest walk from one tile to another, ends included, or null when there is none within
 * `budget` visited tiles. `costOf` is the price of entering a tile: at least 1, or Infinity.
 */
export function findPath(
  bounds: Bounds,
  from: number,
  to: number,
  costOf: (tile: number) => number,
  budget = Number.POSITIVE_INFINITY,
): number[] | null {
  const { width } = bounds;
  const stepsLeft = (tile: number): number =>
    Math.abs((tile % width) - (to % width)) + Math.abs(Math.floor(tile / width) - Math.floor(to / width));

  // Maps, not arrays, so that a short walk costs the same in a world of any size.
  const spent = new Map([[from, 0]]);
  const cameFrom = new Map<number, number>();
  const frontier = new FlatQueue<number>();
  frontier.push(from, 0);

  while (frontier.length > 0 && spent.size <= budget) {
    const here = frontier.pop() as number;
    if (here === to) return retrace(cameFrom, to);
    const spentHere = spent.get(here) as number;
    forEachBeside(bounds, here, (there) => {
      const spentThere = spentHere + costOf(there);
      if (spentThere >= (spent.get(there) ?? Number.POSITIVE_INFINITY)) return;
      spent.set(there, spentThere);
      cameFrom.set(there, here);
      // The slight overestimate breaks ties toward the goal, which spares searching open ground.
      frontier.push(there, spentThere + stepsLeft(there) * 1.001);
    });
  }
  return null;
}

function retrace(cameFrom: Map<number, number>, end: number): number[] {
  const path: number[] = [];
  for (let tile: number | undefined = end; tile !== undefined; tile = cameFrom.get(tile)) path.push(tile);
  return path.reverse();
}
