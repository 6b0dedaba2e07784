import { type Bounds, centreOf } from '../../core/grid.ts';
import { distance, type Point } from '../../core/maths.ts';
import { Terrain } from '../terrain.ts';
import type { Country } from '../tiling/country.ts';
import { gapTo, type Plot } from '../tiling/layout.ts';
import { Flag, forEachTile, grown, whole } from '../tiling/sheet.ts';
import { isWay } from '../tiling/stamp.ts';

const SPOKEN_FOR = Flag.planned | Flag.seam | Flag.barred | Flag.taken | Flag.breached;
/** What it counts against a room to clear a tile, where a tile further from the road counts 1. */
const CLEARING: Partial<Record<number, number>> = {
  [Terrain.thicket]: 0.06,
  [Terrain.cliff]: 0.15,
  [Terrain.water]: 1,
};
/** Beside a road, a room that counts more than this would be out of sight or spoil the land. */
const WORST_WAYSIDE = 9;
/** Between the middles of two pieces, in tiles. */
const SPACING = 17;

/** Where a piece is wanted. */
export interface Wish {
  plot: Plot;
  /** It should be near one of these. */
  lures: readonly Point[];
  /** Whether any room is better than none. */
  isNeeded: boolean;
  others: readonly Point[];
}

export function roadsIn({ sheet, owner }: Country, plot: Plot): Point[] {
  const roads: Point[] = [];
  forEachTile(sheet, plot.square, (tile, x, y) => {
    if (owner[tile] === plot.index && (x + y) % 3 === 0 && isWay(sheet.terrain[tile]))
      roads.push(centreOf(sheet, tile));
  });
  return roads;
}

/** Adds up a value over any rectangle within `window`, at a cost that does not depend on its size. */
function totalsOver(
  sheet: Bounds,
  window: Bounds,
  valueAt: (tile: number) => number,
): (part: Bounds) => number {
  const stride = window.width + 1;
  const totals = new Float64Array(stride * (window.height + 1));
  const origin = whole(window.top * stride + window.left);
  const corner = (x: number, y: number): number => y * stride + x - origin;
  forEachTile(sheet, window, (tile, x, y) => {
    const at = corner(x, y);
    totals[at + stride + 1] = valueAt(tile) + totals[at + stride] + totals[at + 1] - totals[at];
  });
  return ({ left, top, width, height }) => {
    const [north, south] = [corner(left, top), corner(left, top + height)];
    return totals[south + width] - totals[south] - totals[north + width] + totals[north];
  };
}

/** What it would count to clear a room in a plot and a ring round it, or Infinity if the land is not to be had. */
export function surveyRooms({ sheet, owner }: Country, plot: Plot): (room: Bounds) => number {
  const { flags, terrain } = sheet;
  const window = grown(plot.square, 1);
  const used = totalsOver(sheet, window, (tile) => flags[tile] & (Flag.kept | Flag.hidden));
  const barred = totalsOver(
    sheet,
    window,
    (tile) => Number(owner[tile] !== plot.index) | (flags[tile] & SPOKEN_FOR),
  );
  const clearing = totalsOver(sheet, window, (tile) => CLEARING[terrain[tile]] ?? 0);
  return (room) => {
    const ringed = grown(room, 1);
    return used(room) > 0 || barred(ringed) > 0 ? Number.POSITIVE_INFINITY : clearing(ringed);
  };
}

/** The rooms of a size that would do, best first. */
export function roomsFor(country: Country, wish: Wish, width: number, height: number): Bounds[] {
  const { plot, lures, isNeeded, others } = wish;
  const { square } = plot;
  const costOfRoom = surveyRooms(country, plot);
  const [stride, worst] = isNeeded ? [1, Number.POSITIVE_INFINITY] : [2, WORST_WAYSIDE];
  const rooms: { room: Bounds; cost: number }[] = [];
  for (let top = square.top; top + height <= square.top + square.height; top += stride) {
    for (let left = square.left; left + width <= square.left + square.width; left += stride) {
      const room = { left, top, width, height };
      const clearing = costOfRoom(room);
      if (clearing >= worst) continue;
      const middle = { x: left + width / 2, y: top + height / 2 };
      if (!isNeeded && others.some((other) => distance(other, middle) < SPACING)) continue;
      const cost = clearing + Math.min(...lures.map(({ x, y }) => gapTo(room, x, y)));
      if (cost < worst) rooms.push({ room, cost });
    }
  }
  return rooms.sort((one, other) => one.cost - other.cost).map(({ room }) => room);
}
