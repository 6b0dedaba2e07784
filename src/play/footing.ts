import { contains, tileAt } from '../core/grid.ts';
import { distance, lerp } from '../core/maths.ts';
import { remembered } from '../core/remembered.ts';
import { isTrue } from '../story/facts.ts';
import type { Door, Gate, Spot, World } from '../world/world.ts';
import type { Game } from './game.ts';
import { isBlockAt } from './setpieces/obstacles.ts';

/** Half the width of a walker, in tiles. */
const GIRTH = 0.3;

export const isShut = (game: Game, gate: Gate): boolean =>
  !isTrue(game.state.facts, 'unlocked', gate.place, gate.key);

/** Whether something that can move or open is in the way. */
export function isBlocked(game: Game, area: number, x: number, y: number): boolean {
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

const doorwaysOf = remembered(({ areas, doors }: World): Map<number, Door>[] => {
  const byArea = areas.map(() => new Map<number, Door>());
  for (const door of doors) byArea[door.at.area].set(tileAt(areas[door.at.area], door.at.x, door.at.y), door);
  return byArea;
});

/** The doors of an area, by tile. */
export const doorsIn = ({ world }: Game, area: number): Map<number, Door> => doorwaysOf(world)[area];

export const doorAt = (game: Game, area: number, x: number, y: number): Door | undefined =>
  doorsIn(game, area).get(tileAt(game.world.areas[area], x, y));
