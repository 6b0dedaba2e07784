import { clamp, distance, heading, magnitude, type Point } from '../core/maths.ts';
import type { Spot } from '../world/world.ts';
import { face } from './actors.ts';
import { hasRoom } from './footing.ts';
import type { Game } from './game.ts';
import { routeTo } from './routes.ts';
import { type Actor, TICKS_PER_SECOND } from './state.ts';

/** Tiles a second. */
export const HERO_SPEED = 5.5;

/** Short enough that no shove carries anyone through a one-tile wall. */
const LONGEST_STRIDE = 0.25;
/** How near a route's next tile counts as being there. Cutting corners makes the walk look natural. */
const CUT_CORNER = 0.6;

function tryStep(game: Game, actor: Actor, across: number, down: number): boolean {
  if (!hasRoom(game, actor.area, actor.x + across, actor.y + down)) return false;
  actor.x += across;
  actor.y += down;
  return true;
}

/** Moves toward the middle of the tile across the way ahead, if the way ahead is open from there. */
function roundCorner(game: Game, actor: Actor, across: number, down: number): void {
  const stride = magnitude(across, down);
  const middleX = Math.floor(actor.x) + 0.5;
  const middleY = Math.floor(actor.y) + 0.5;
  if (Math.abs(across) > Math.abs(down)) {
    const isOpen = hasRoom(game, actor.area, actor.x + across, middleY);
    if (isOpen) tryStep(game, actor, 0, clamp(middleY - actor.y, -stride, stride));
  } else if (hasRoom(game, actor.area, middleX, actor.y + down)) {
    tryStep(game, actor, clamp(middleX - actor.x, -stride, stride), 0);
  }
}

/** Moves an actor as far as the ground allows, sliding along walls and round corners. */
export function shove(game: Game, actor: Actor, direction: Point, length: number): void {
  const strides = Math.ceil(length / LONGEST_STRIDE);
  const across = (direction.x * length) / strides;
  const down = (direction.y * length) / strides;
  for (let stride = 0; stride < strides; stride++) {
    if (tryStep(game, actor, across, down)) continue;
    const movedAcross = tryStep(game, actor, across, 0);
    const movedDown = tryStep(game, actor, 0, down);
    if (!(Math.abs(across) > Math.abs(down) ? movedAcross : movedDown))
      roundCorner(game, actor, across, down);
  }
}

/** One tick's walk in a direction of length 1. */
export function walk(game: Game, actor: Actor, direction: Point, speed: number): void {
  actor.facing = direction;
  actor.pose = 'walking';
  shove(game, actor, direction, speed / TICKS_PER_SECOND);
}

/** Drops the steps that a walker has come to, and gives the next, if any is left. */
export function nextOnRoute(walker: Point, route: Point[]): Point | undefined {
  while (route.length > 1 && distance(walker, route[route.length - 1]) < CUT_CORNER) route.pop();
  if (route.length === 1 && distance(walker, route[0]) < 0.01) route.pop();
  return route.at(-1);
}

/** One tick along the actor's route. Says whether it is still on the way. */
export function followRoute(game: Game, actor: Actor, speed: number): boolean {
  const next = nextOnRoute(actor, actor.route);
  if (!next) return false;
  walk(game, actor, heading(actor, next), Math.min(speed, distance(actor, next) * TICKS_PER_SECOND));
  return true;
}

/** Sets an actor off toward a spot in its own area, or just turns it that way if no route is found. */
export function setOff(game: Game, actor: Actor, to: Spot, budget?: number): void {
  const route = routeTo(game, actor, to, budget);
  // The first step is the tile that it stands on, which would make it turn back each time it sets off.
  actor.route = route && route.length > 1 ? route.slice(0, -1) : [];
  if (!route) face(actor, to);
}
