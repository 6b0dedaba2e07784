import FlatQueue from 'flatqueue';
import { type Bounds, forEachBeside } from './grid.ts';

/** Notes on each tile, which count only if `reachedIn` names the search in hand. So a short walk wipes nothing. */
interface Slate {
  reachedIn: Uint32Array;
  spent: Float64Array;
  cameFrom: Int32Array;
}

let slate: Slate | undefined;
let searches = 0;

function slateFor({ width, height }: Bounds): Slate {
  const tiles = width * height;
  if (!slate || slate.spent.length < tiles)
    slate = {
      reachedIn: new Uint32Array(tiles),
      spent: new Float64Array(tiles),
      cameFrom: new Int32Array(tiles),
    };
  return slate;
}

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
  const [goalColumn, goalRow] = [to % width, Math.floor(to / width)];
  const stepsLeft = (tile: number): number =>
    Math.abs((tile % width) - goalColumn) + Math.abs(Math.floor(tile / width) - goalRow);

  if (from !== to && costOf(to) === Number.POSITIVE_INFINITY) return null;

  const { reachedIn, spent, cameFrom } = slateFor(bounds);
  const search = ++searches;
  const frontier = new FlatQueue<number>();
  let here = from;
  let reached = 0;
  const reach = (there: number, spentThere: number): void => {
    if (reachedIn[there] !== search) reached++;
    reachedIn[there] = search;
    spent[there] = spentThere;
    cameFrom[there] = here;
    // The slight overestimate breaks ties toward the goal, which spares searching open ground.
    frontier.push(there, spentThere + stepsLeft(there) * 1.001);
  };
  const consider = (there: number): void => {
    const best = reachedIn[there] === search ? spent[there] : Number.POSITIVE_INFINITY;
    if (best <= spent[here] + 1) return;
    const spentThere = spent[here] + costOf(there);
    if (spentThere < best) reach(there, spentThere);
  };

  reach(from, 0);
  while (frontier.length > 0 && reached <= budget) {
    here = frontier.pop() as number;
    if (here === to) return retrace(cameFrom, from, to);
    forEachBeside(bounds, here, consider);
  }
  return null;
}

function retrace(cameFrom: Int32Array, start: number, end: number): number[] {
  const path = [end];
  for (let tile = end; tile !== start; tile = cameFrom[tile]) path.push(cameFrom[tile]);
  return path.reverse();
}
