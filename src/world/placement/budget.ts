import { lerp, sum } from '../../core/maths.ts';
import type { Country } from '../tiling/country.ts';
import { forEachLandTile } from '../tiling/country.ts';
import { Flag } from '../tiling/sheet.ts';

const UNFREE = Flag.planned | Flag.kept | Flag.hidden | Flag.taken | Flag.barred;

export interface Survey {
  /** How many outdoor tiles can be walked on. */
  walkable: number;
  /** For each plot, the tiles that are in plain sight and off the roads and prefabs. */
  free: number[][];
}

export function survey(country: Country): Survey {
  const { sheet, owner, plots } = country;
  const found: Survey = { walkable: 0, free: plots.map(() => []) };
  forEachLandTile(country, (tile) => {
    if (sheet.solid[tile]) return;
    found.walkable++;
    if (!(sheet.flags[tile] & UNFREE)) found.free[owner[tile]].push(tile);
  });
  return found;
}

/** How many things a world gets, from their density to a thousand tiles at a preference of 0 and of 1. */
export function budgetFor(
  [least, most]: readonly [number, number],
  preference: number,
  { walkable }: Survey,
): number {
  return Math.round((lerp(least, most, preference) * walkable) / 1000);
}

/** Splits a whole number in proportion to weights, with nothing lost to rounding. */
export function shareOut(total: number, weights: readonly number[]): number[] {
  const whole = sum(weights);
  let [weighed, given] = [0, 0];
  return weights.map((weight) => {
    weighed += weight;
    const share = whole > 0 ? Math.round((total * weighed) / whole) - given : 0;
    given += share;
    return share;
  });
}
