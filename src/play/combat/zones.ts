import { heading, magnitude, type Point } from '../../core/maths.ts';
import type { Random } from '../../core/random.ts';
import type { Spot } from '../../world/world.ts';
import { doorAt, inSight, isOpenGround } from '../footing.ts';
import type { Game } from '../game.ts';
import { routeTo } from '../routes.ts';
import type { Zone } from './state.ts';

/** The cosine of the angle from the middle of a fan to its edge. */
const FAN_EDGE = 0.45;
/** A blow at arm's length lands whichever way the striker faces. */
const POINT_BLANK = 0.6;
const PROBE = 0.25;
const SPOT_TRIES = 14;
const SPOT_BUDGET = 120;

export const dot = (one: Point, other: Point): number => one.x * other.x + one.y * other.y;

export const sidewaysOf = ({ x, y }: Point, side = 1): Point => ({ x: -y * side, y: x * side });

export const along = (from: Spot, toward: Point, length: number): Spot => ({
  area: from.area,
  x: from.x + toward.x * length,
  y: from.y + toward.y * length,
});

/** A direction, turned by some tiles sideways for each tile ahead. */
export const veered = ({ x, y }: Point, veer: number): Point =>
  heading({ x: 0, y: 0 }, { x: x - y * veer, y: y + x * veer });

export const circleAt = ({ area, x, y }: Spot, size: number): Zone => ({
  area,
  x,
  y,
  shape: 'circle',
  toward: { x: 1, y: 0 },
  size,
  width: 0,
});

export const laneFrom = ({ area, x, y }: Spot, toward: Point, size: number, width: number): Zone => ({
  area,
  x,
  y,
  shape: 'lane',
  toward,
  size,
  width,
});

export function covers(zone: Zone, spot: Spot, margin = 0): boolean {
  if (zone.area !== spot.area) return false;
  const offset = { x: spot.x - zone.x, y: spot.y - zone.y };
  const ahead = dot(offset, zone.toward);
  if (zone.shape === 'lane') {
    const aside = Math.abs(dot(offset, sidewaysOf(zone.toward)));
    return ahead >= -margin && ahead <= zone.size + margin && aside <= zone.width / 2 + margin;
  }
  const gap = magnitude(offset.x, offset.y);
  if (gap > zone.size + margin) return false;
  return zone.shape === 'circle' || gap < POINT_BLANK || ahead + margin >= gap * FAN_EDGE;
}

/** How far something can go in a straight line, up to `most`. */
export function clearWay(game: Game, from: Spot, toward: Point, most: number): number {
  for (let length = PROBE; length < most; length += PROBE) {
    const { area, x, y } = along(from, toward, length);
    if (!isOpenGround(game, area, x, y)) return length;
  }
  return most;
}

/** Open ground about `range` from a spot, that can be seen and walked to from it. */
export function spotAbout(game: Game, centre: Spot, range: number, random: Random): Spot | undefined {
  for (let tries = 0; tries < SPOT_TRIES; tries++) {
    const toward = heading({ x: 0, y: 0 }, { x: random.between(-1, 1), y: random.between(-1, 1) });
    const { area, ...rough } = along(centre, toward, range);
    const spot = { area, x: Math.floor(rough.x) + 0.5, y: Math.floor(rough.y) + 0.5 };
    const isOpen = isOpenGround(game, area, spot.x, spot.y) && !doorAt(game, area, spot.x, spot.y);
    if (isOpen && inSight(game, centre, spot) && routeTo(game, centre, spot, SPOT_BUDGET)) return spot;
  }
  return undefined;
}
