import FlatQueue from 'flatqueue';
import { tileAt } from '../../core/grid.ts';
import { magnitude } from '../../core/maths.ts';
import { Terrain } from '../terrain.ts';
import { type Country, extentOf } from './country.ts';
import type { Plot } from './layout.ts';
import type { Noise } from './noise.ts';
import { boundsAround, columnOf, Flag, isOpen, rowOf } from './sheet.ts';
import { isWay } from './stamp.ts';

/** What each tile of a road costs. */
const Cost = { way: 0.2, open: 0.3, rough: 1.3, hidden: 2, lawn: 3, water: 2.5, clearing: 5, span: 14 };
const FORBIDDEN = Number.POSITIVE_INFINITY;
const DIRECTIONS = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => ({ x, y }))).filter(({ x, y }) => x || y);

/** A road is two tiles wide, so it is found for a block of four tiles, named by its north-west one. */
export const tilesOfBlock = (block: number, width: number): number[] => [
  block,
  block + 1,
  block + width,
  block + width + 1,
];

function costOfTile(
  { sheet, owner }: Country,
  plots: readonly Plot[],
  tile: number,
  roughness: number,
): number {
  const [flags, terrain] = [sheet.flags[tile], sheet.terrain[tile]];
  if (flags & Flag.seam || !plots.some((plot) => plot.index === owner[tile])) return FORBIDDEN;
  if (flags & Flag.planned && !isOpen(sheet, tile)) return FORBIDDEN;
  if (isWay(terrain)) return Cost.way;
  if (flags & Flag.planned) return Cost.lawn;
  if (terrain === Terrain.water) return Cost.water;
  if (sheet.solid[tile]) return Cost.clearing;
  const willBeHidden = flags & Flag.hidden || sheet.terrain[tile + 2 * sheet.width] === Terrain.thicket;
  const isCramped =
    sheet.solid[tile - 1] ||
    sheet.solid[tile + 1] ||
    sheet.solid[tile - sheet.width] ||
    sheet.solid[tile + sheet.width];
  return Cost.open + Cost.rough * roughness + (willBeHidden || isCramped ? Cost.hidden : 0);
}

/**
 * The blocks of the cheapest road within some plots, or null. It crosses water only in a straight
 * leap, whose two ends follow each other in the list.
 */
export function findRoute(
  country: Country,
  plots: readonly Plot[],
  from: number,
  to: number,
  rough: Noise,
): number[] | null {
  const { sheet } = country;
  const window = boundsAround(plots.map(extentOf));
  const size = window.width * window.height;
  const costs = new Float32Array(size);
  const isWet = new Uint8Array(size);
  const spent = new Float64Array(size).fill(FORBIDDEN);
  const cameFrom = new Int32Array(size).fill(-1);
  const isDone = new Uint8Array(size);
  const onSheet = (node: number): number => tileAt(sheet, columnOf(window, node), rowOf(window, node));
  const inWindow = (block: number): number => tileAt(window, columnOf(sheet, block), rowOf(sheet, block));
  const [goal, goalX, goalY] = [inWindow(to), columnOf(sheet, to), rowOf(sheet, to)];

  const costOf = (node: number, x: number, y: number): number => {
    if (node < 0) return FORBIDDEN;
    if (costs[node] > 0) return costs[node];
    const height = (rough(x, y) + 1) / 2;
    for (const tile of tilesOfBlock(tileAt(sheet, x, y), sheet.width)) {
      costs[node] += costOfTile(country, plots, tile, height * height);
      if (sheet.terrain[tile] === Terrain.water) isWet[node] = 1;
    }
    return costs[node];
  };

  const frontier = new FlatQueue<number>();
  spent[inWindow(from)] = 0;
  frontier.push(inWindow(from), 0);
  for (let here = frontier.pop(); here !== undefined; here = frontier.pop()) {
    if (here === goal) return retrace(cameFrom, goal).map(onSheet);
    if (isDone[here]) continue;
    isDone[here] = 1;
    for (const step of DIRECTIONS) {
      const isSlanted = step.x !== 0 && step.y !== 0;
      let [x, y] = [columnOf(window, here) + step.x, rowOf(window, here) + step.y];
      let there = tileAt(window, x, y);
      let cost = costOf(there, x, y) * (isSlanted ? Math.SQRT2 : 1);
      if (cost < FORBIDDEN && isWet[there]) cost += isSlanted ? FORBIDDEN : Cost.span;
      while (cost < FORBIDDEN && isWet[there]) {
        x += step.x;
        y += step.y;
        there = tileAt(window, x, y);
        cost += costOf(there, x, y);
      }
      if (cost === FORBIDDEN || isDone[there] || spent[here] + cost >= spent[there]) continue;
      spent[there] = spent[here] + cost;
      cameFrom[there] = here;
      frontier.push(there, spent[there] + 4 * Cost.open * magnitude(goalX - x, goalY - y));
    }
  }
  return null;
}

function retrace(cameFrom: Int32Array, end: number): number[] {
  const nodes: number[] = [];
  for (let node = end; node >= 0; node = cameFrom[node]) nodes.push(node);
  return nodes.reverse();
}
