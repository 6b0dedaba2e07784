import { centreOf, contains, tileAt } from '../core/grid.ts';
import { distance, lerp, type Point } from '../core/maths.ts';
import { findPath } from '../core/path.ts';
import { isTrue } from '../story/facts.ts';
import type { Door, Gate, Spot, World } from '../world/world.ts';
import type { Game } from './game.ts';
import { isBlockAt } from './setpieces/obstacles.ts';

/** Half the width of a walker, in tiles. */
const GIRTH = 0.3;
/** Tiles to search for a spot that is a step or two away. */
const SHORT_WAY = 16;

export const isShut = (game: Game, gate: Gate): boolean =>
  !isTrue(game.state.facts, 'unlocked', gate.place, gate.key);

/** Whether something that can move or open is in the way. */
function isBlocked(game: Game, area: number, x: number, y: number): boolean {
  for (const gate of game.world.gates) {
    if (gate.area === area && contains(gate.tiles, x, y) && isShut(game, gate)) return true;
  }
  return isBlockAt(game, area, x, y);
}

export function isOpenGround(game: Game, area: number, x: number, y: number): boolean {
  const tiles = game.world.areas[area];
  return tiles.solid[tileAt(tiles, x, y)] === 0 && !isBlocked(game, area, x, y);
}

export function hasRoom(game: Game, area: number, x: number, y: number): boolean {
  return (
    isOpenGround(game, area, x - GIRTH, y - GIRTH) &&
    isOpenGround(game, area, x + GIRTH, y - GIRTH) &&
    isOpenGround(game, area, x - GIRTH, y + GIRTH) &&
    isOpenGround(game, area, x + GIRTH, y + GIRTH)
  );
}

/** Whether nothing solid lies on the straight line between two spots. */
export function inSight(game: Game, from: Spot, to: Spot): boolean {
  if (from.area !== to.area) return false;
  const samples = Math.ceil(distance(from, to) * 2);
  for (let sample = 1; sample < samples; sample++) {
    const share = sample / samples;
    if (!isOpenGround(game, from.area, lerp(from.x, to.x, share), lerp(from.y, to.y, share))) return false;
  }
  return true;
}

const doorways = new WeakMap<World, Map<number, Door>[]>();

/** The doors of an area, by tile. */
function doorsIn({ world }: Game, area: number): Map<number, Door> {
  let byArea = doorways.get(world);
  if (!byArea) {
    byArea = world.areas.map(() => new Map());
    for (const door of world.doors)
      byArea[door.at.area].set(tileAt(world.areas[door.at.area], door.at.x, door.at.y), door);
    doorways.set(world, byArea);
  }
  return byArea[area];
}

export const doorAt = (game: Game, area: number, x: number, y: number): Door | undefined =>
  doorsIn(game, area).get(tileAt(game.world.areas[area], x, y));

/** Tile centres that lead to a point in the same area, last step first, or null. It crosses no door. */
export function routeTo(
  game: Game,
  from: Spot,
  to: Point,
  budget?: number,
  avoids?: (centre: Point) => boolean,
): Point[] | null {
  const tiles = game.world.areas[from.area];
  const goal = tileAt(tiles, to.x, to.y);
  const doors = doorsIn(game, from.area);
  const costOf = (tile: number): number => {
    if (tiles.solid[tile] !== 0 || (tile !== goal && doors.has(tile))) return Number.POSITIVE_INFINITY;
    const centre = centreOf(tiles, tile);
    return isBlocked(game, from.area, centre.x, centre.y) || avoids?.(centre) ? Number.POSITIVE_INFINITY : 1;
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
