export interface Point {
  x: number;
  y: number;
}

export const clamp = (value: number, least: number, most: number): number =>
  Math.min(most, Math.max(least, value));

export const lerp = (from: number, to: number, share: number): number => from + (to - from) * share;

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** `Math.hypot` differs between engines; `Math.sqrt` is exact. */
export const magnitude = (x: number, y: number): number => Math.sqrt(x * x + y * y);

export const distance = (from: Point, to: Point): number => magnitude(to.x - from.x, to.y - from.y);

/** The direction from one point to another, of length 1, or of length 0 when they coincide. */
export function heading(from: Point, to: Point): Point {
  const length = distance(from, to) || 1;
  return { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
}

/** The first item with the lowest score. */
export function leastBy<T>(items: Iterable<T>, scoreOf: (item: T) => number): T | undefined {
  let best: T | undefined;
  let bestScore = Number.POSITIVE_INFINITY;
  for (const item of items) {
    const score = scoreOf(item);
    if (best === undefined || score < bestScore) {
      best = item;
      bestScore = score;
    }
  }
  return best;
}

/** The sine of half the angle between two of the eight ways. */
const HALF_A_POINT = 0.38;

/** The nearest of the eight ways, with north up the screen. */
export function compassPoint(from: Point, to: Point): string {
  const { x, y } = heading(from, to);
  const leaning = (share: number, below: string, above: string): string[] =>
    Math.abs(share) < HALF_A_POINT ? [] : [share < 0 ? below : above];
  return [...leaning(y, 'north', 'south'), ...leaning(x, 'west', 'east')].join('-');
}
