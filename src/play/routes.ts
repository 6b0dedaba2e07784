import { centreOf, tileAt } from '../core/grid.ts';
import { distance, type Point } from '../core/maths.ts';
import { findPath } from '../core/path.ts';
import type { Spot } from '../world/world.ts';
import { doorAt, doorsIn, isBlocked, isOpenGround } from './footing.ts';
import type { Game } from './game.ts';

/** Tiles to search for a spot that is a step or two away. */
const SHORT_WAY = 16;

/** Tile centres that lead to a point in the same area, last step first, or null. It crosses no door. */
export function routeTo(
  game: Game,
  from: Spot,
  to: Point,
  budget?: number,
  avoids?: (centre: Point) => boolean,
): Point[] | null {
  const { area } = from;
  const tiles = game.world.areas[area];
  const goal = tileAt(tiles, to.x, to.y);
  const doors = doorsIn(game, area);
  const costOf = (tile: number): number => {
    if (tiles.solid[tile] !== 0 || (tile !== goal && doors.has(tile))) return Number.POSITIVE_INFINITY;
    const { x, y } = centreOf(tiles, tile);
    return isBlocked(game, area, x, y) || avoids?.({ x, y }) ? Number.POSITIVE_INFINITY : 1;
  };
  const path = findPath(tiles, tileAt(tiles, from.x, from.y), goal, costOf, budget);
  return path?.reverse().map((tile) => centreOf(tiles, tile)) ?? null;
}

/** Where to walk to get to a spot: the spot itself, or the first door on the way to its area. */
export function waypointTo(game: Game, from: Spot, to: Spot): Spot {
  if (from.area === to.area) return to;
  const waypoints = new Map([[to.area, to]]);
  for (const area of waypoints.keys()) {
    if (waypoints.has(from.area)) break;
    for (const door of game.world.doors) {
      if (door.to.area === area && !waypoints.has(door.at.area)) waypoints.set(door.at.area, door.at);
    }
  }
  return waypoints.get(from.area) ?? to;
}

/** Side by side reads best on the screen, then one above the other. */
const PLACES_BESIDE = [
  [2, 0],
  [1, 0],
  [2, 1],
  [2, -1],
  [1, 1],
  [0, 2],
  [1, -1],
  [0, 1],
  [0, -2],
  [0, -1],
];

/** Free ground next to a spot, on the side of `toward` if there is a choice, and clear of `taken`. */
export function spotBeside(game: Game, anchor: Spot, toward: Point, taken: readonly Spot[] = []): Spot {
  const nearSide = toward.x < anchor.x ? -1 : 1;
  for (const [across, down] of PLACES_BESIDE) {
    for (const side of [nearSide, -nearSide]) {
      const x = Math.floor(anchor.x) + across * side + 0.5;
      const y = Math.floor(anchor.y) + down + 0.5;
      const spot = { area: anchor.area, x, y };
      const isFree = !doorAt(game, spot.area, x, y) && taken.every((other) => distance(other, spot) > 0.9);
      if (isFree && isOpenGround(game, spot.area, x, y) && routeTo(game, anchor, spot, SHORT_WAY))
        return spot;
    }
  }
  return { area: anchor.area, x: anchor.x, y: anchor.y };
}
