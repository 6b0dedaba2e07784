import { centreOf } from '../../core/grid.ts';
import { distance, leastBy, lerp } from '../../core/maths.ts';
import { Random } from '../../core/random.ts';
import type { Country } from '../tiling/country.ts';
import { Flag, type Sheet, spotOf } from '../tiling/sheet.ts';
import type { Spot, Treasure } from '../world.ts';
import { budgetFor, type Survey, shareOut } from './budget.ts';
import type { Venue } from './venues.ts';

/** Below this preference, a side path's landmark is its own reward. */
const INDIFFERENT = 0.1;
const ISLAND_WEIGHT = 0.3;
const LEAST_RICHES = 0.2;
const NOOKS_TRIED = 24;
const APART = 9;
/** Coins in a chest in the poorest land and in the richest. */
const COINS = { poorest: 5, richest: 16 };
const HOARD_FACTOR = 3;

export function placeTreasures(
  country: Country,
  venues: readonly Venue[],
  found: Survey,
  preference: number,
): Treasure[] {
  const { sheet, seed, land } = country;
  const hoards = venues.map(({ plot, hoards }) =>
    plot.region.kind === 'bridge' && preference < INDIFFERENT ? [] : hoards,
  );
  const left = Math.max(
    0,
    budgetFor(land.designer.density.treasures, preference, found) - hoards.flat().length,
  );
  const weights = venues.map(
    ({ plot: { index, region, environment } }) =>
      found.free[index].length *
      (LEAST_RICHES + environment.riches) *
      (region.kind === 'island' ? ISLAND_WEIGHT : 1),
  );
  const shares = shareOut(left, weights);

  return venues.flatMap(({ plot, caches }) => {
    const random = new Random(seed, 'treasures', plot.region.id);
    const worth = lerp(COINS.poorest, COINS.richest, plot.environment.riches);
    const chest = (spot: Spot, factor: number): Treasure => ({
      coins: Math.round(worth * factor * random.between(0.6, 1.4)),
      spot,
    });
    const spots = random.shuffled(caches).slice(0, shares[plot.index]);
    while (spots.length < shares[plot.index]) {
      const nook = findNook(sheet, found.free[plot.index], spots, random);
      if (nook === undefined) break;
      sheet.flags[nook] |= Flag.taken;
      spots.push(spotOf(sheet, nook));
    }
    return [
      ...hoards[plot.index].map((spot) => chest(spot, HOARD_FACTOR)),
      ...spots.map((spot) => chest(spot, 1)),
    ];
  });
}

/** A tile that is hemmed in, away from the road and from other chests. */
function findNook(
  sheet: Sheet,
  tiles: readonly number[],
  others: readonly Spot[],
  random: Random,
): number | undefined {
  const free = tiles.filter((tile) => !(sheet.flags[tile] & Flag.taken));
  if (free.length === 0) return undefined;
  const strides = [1, -1, sheet.width, -sheet.width];
  const exposure = (tile: number): number => {
    const around = [1, 2, 3].flatMap((reach) => strides.map((stride) => tile + reach * stride));
    const open = around.filter((other) => !sheet.solid[other]).length;
    const onRoad = around.filter((other) => sheet.flags[other] & Flag.kept).length;
    const isCrowded = others.some((other) => distance(other, centreOf(sheet, tile)) < APART);
    return open + onRoad + (isCrowded ? around.length : 0);
  };
  return leastBy(
    Array.from({ length: NOOKS_TRIED }, () => random.pick(free)),
    exposure,
  );
}
