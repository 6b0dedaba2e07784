import FlatQueue from 'flatqueue';
import { type Bounds, tileAt } from '../../core/grid.ts';
import { magnitude } from '../../core/maths.ts';
import { Terrain } from '../terrain.ts';
import { type Country, extentOf } from './country.ts';
import type { Plot } from './layout.ts';
import type { Noise } from './noise.ts';
import { boundsAround, columnOf, Flag, grown, isOpen, rowOf } from './sheet.ts';
import { isWay } from './stamp.ts';

/** What each tile of a road costs. */
const TILE_COST = { way: 0.2, open: 0.3, rough: 1.3, cramped: 2, lawn: 2, water: 2.5, clearing: 5 };
const SPAN_COST = 14;
/** A road follows another or keeps off it, lest the two smear into one broad patch. */
const WIDENING_COST = 2.5;
/** The guessed cost of a step. It is above the least, which finds a good road far sooner than the best. */
const STEP_GUESS = 2.1;
const FORBIDDEN = Number.POSITIVE_INFINITY;
const DIRECTIONS = [-1, 0, 1]
  .flatMap((down) => [-1, 0, 1].map((across) => ({ across, down })))
  .filter(({ across, down }) => across || down);

/** A road is two tiles wide, so it is found for a block of four tiles, named by its north-west one. */
export const tilesOfBlock = (block: number, width: number): number[] => [
  block,
  block + 1,
  block + width,
  block + width + 1,
];

/** The blocks that a road between two plots may take, priced as they are come upon. */
class Tolls {
  /** Its rim is outside both plots, so a search never leaves it. */
  readonly window: Bounds;
  readonly isWet: Uint8Array;
  private readonly costs: Float32Array;

  constructor(
    private readonly country: Country,
    private readonly ends: readonly [Plot, Plot],
    private readonly rough: Noise,
  ) {
    this.window = grown(boundsAround(ends.map(extentOf)), 2);
    this.costs = new Float32Array(this.window.width * this.window.height);
    this.isWet = new Uint8Array(this.costs.length);
  }

  of(node: number): number {
    if (this.costs[node] === 0) this.costs[node] = this.price(node);
    return this.costs[node];
  }

  private price(node: number): number {
    const { sheet } = this.country;
    const x = columnOf(this.window, node);
    const y = rowOf(this.window, node);
    const height = (this.rough(x, y) + 1) / 2;
    const tiles = tilesOfBlock(tileAt(sheet, x, y), sheet.width);
    let cost = 0;
    let paved = 0;
    for (const tile of tiles) {
      cost += this.priceOfTile(tile, height * height);
      if (isWay(sheet.terrain[tile])) paved++;
      if (sheet.terrain[tile] === Terrain.water) this.isWet[node] = 1;
    }
    return paved > 0 && paved < tiles.length ? cost + WIDENING_COST : cost;
  }

  private priceOfTile(tile: number, roughness: number): number {
    const { sheet, owner } = this.country;
    const { terrain, solid, width } = sheet;
    const flags = sheet.flags[tile];
    if (flags & Flag.seam || (owner[tile] !== this.ends[0].index && owner[tile] !== this.ends[1].index))
      return FORBIDDEN;
    if (flags & Flag.planned && !isOpen(sheet, tile)) return FORBIDDEN;
    if (isWay(terrain[tile])) return TILE_COST.way;
    if (flags & Flag.planned) return TILE_COST.lawn;
    if (terrain[tile] === Terrain.water) return TILE_COST.water;
    if (solid[tile]) return TILE_COST.clearing;
    const willBeHidden = flags & Flag.hidden || terrain[tile + 2 * width] === Terrain.thicket;
    const isHemmedIn = solid[tile - 1] || solid[tile + 1] || solid[tile - width] || solid[tile + width];
    return (
      TILE_COST.open + TILE_COST.rough * roughness + (willBeHidden || isHemmedIn ? TILE_COST.cramped : 0)
    );
  }
}

/**
 * The blocks of a cheap road within two plots (or one, given twice), or null. It crosses water only in
 * a straight leap, whose two ends follow each other in the list.
 */
export function findRoute(
  country: Country,
  ends: readonly [Plot, Plot],
  from: number,
  to: number,
  rough: Noise,
): number[] | null {
  const tolls = new Tolls(country, ends, rough);
  const { window, isWet } = tolls;
  const [start, goal] = [from, to].map((block) => sameTile(block, country.sheet, window));
  const [goalX, goalY] = [columnOf(window, goal), rowOf(window, goal)];
  const spent = new Float32Array(isWet.length).fill(FORBIDDEN);
  const cameFrom = new Int32Array(isWet.length).fill(-1);
  const isDone = new Uint8Array(isWet.length);
  const frontier = new FlatQueue<number>();
  spent[start] = 0;
  frontier.push(start, 0);

  for (let here = frontier.pop(); here !== undefined && here !== goal; here = frontier.pop()) {
    if (isDone[here]) continue;
    isDone[here] = 1;
    for (let direction = 0; direction < DIRECTIONS.length; direction++) {
      const { across, down } = DIRECTIONS[direction];
      const stride = down * window.width + across;
      const isSlanted = across !== 0 && down !== 0;
      let there = here + stride;
      if (isDone[there]) continue;
      let cost = spent[here] + tolls.of(there) * (isSlanted ? Math.SQRT2 : 1);
      if (isWet[there]) cost += isSlanted ? FORBIDDEN : SPAN_COST;
      while (cost < FORBIDDEN && isWet[there]) {
        there += stride;
        cost += tolls.of(there);
      }
      if (cost >= spent[there] || isDone[there]) continue;
      spent[there] = cost;
      cameFrom[there] = here;
      frontier.push(
        there,
        cost + STEP_GUESS * magnitude(goalX - columnOf(window, there), goalY - rowOf(window, there)),
      );
    }
  }
  if (spent[goal] === FORBIDDEN) return null;
  const route: number[] = [];
  for (let node = goal; node >= 0; node = cameFrom[node]) route.push(sameTile(node, window, country.sheet));
  return route.reverse();
}

const sameTile = (tile: number, from: Bounds, to: Bounds): number =>
  tileAt(to, columnOf(from, tile), rowOf(from, tile));
