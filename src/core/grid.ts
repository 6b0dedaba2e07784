import type { Point } from './maths.ts';

/** A rectangle of tiles in signed world coordinates. Its layers are arrays in reading order. */
export interface Bounds {
  left: number;
  top: number;
  width: number;
  height: number;
}

export const SIDES: readonly Point[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

export function contains(bounds: Bounds, x: number, y: number): boolean {
  return (
    x >= bounds.left && y >= bounds.top && x < bounds.left + bounds.width && y < bounds.top + bounds.height
  );
}

/** The index of the tile under a position, or -1 outside the bounds. */
export function tileAt(bounds: Bounds, x: number, y: number): number {
  if (!contains(bounds, x, y)) return -1;
  return (Math.floor(y) - bounds.top) * bounds.width + Math.floor(x) - bounds.left;
}

export function centreOf(bounds: Bounds, tile: number): Point {
  return {
    x: bounds.left + (tile % bounds.width) + 0.5,
    y: bounds.top + Math.floor(tile / bounds.width) + 0.5,
  };
}

/** Calls `visit` for each of the up to four tiles that share a side with `tile`. */
export function forEachBeside(bounds: Bounds, tile: number, visit: (beside: number) => void): void {
  const { width, height } = bounds;
  const column = tile % width;
  if (column < width - 1) visit(tile + 1);
  if (tile < width * (height - 1)) visit(tile + width);
  if (column > 0) visit(tile - 1);
  if (tile >= width) visit(tile - width);
}

/** Steps from the nearest of `starts` to every tile, or -1 where no walk leads. */
export function flood(
  bounds: Bounds,
  starts: Iterable<number>,
  canEnter: (tile: number) => boolean,
): Int32Array {
  const steps = new Int32Array(bounds.width * bounds.height).fill(-1);
  const queue = new Int32Array(steps.length);
  let queued = 0;
  let stepsSoFar = 0;
  const enter = (tile: number): void => {
    steps[tile] = stepsSoFar;
    queue[queued++] = tile;
  };
  const tryToEnter = (tile: number): void => {
    if (steps[tile] < 0 && canEnter(tile)) enter(tile);
  };
  for (const start of starts) if (steps[start] < 0) enter(start);
  for (let next = 0; next < queued; next++) {
    stepsSoFar = steps[queue[next]] + 1;
    forEachBeside(bounds, queue[next], tryToEnter);
  }
  return steps;
}
