import { tileAt } from '../../core/grid.ts';
import { Flag, type Sheet, spotOf } from '../tiling/sheet.ts';
import { type Area, type Local, OUTDOORS, regionAt, type Spot, type Treasure, type World } from '../world.ts';
import type { Survey } from './budget.ts';
import type { Venue } from './venues.ts';

export const isSameSpot = (one: Spot, other: Spot): boolean =>
  one.area === other.area && one.x === other.x && one.y === other.y;

/** A spot of an earlier world, in the areas of one grown from it. Interiors keep their places but not their order, and a house that is gone is area -1. */
export function carriedOver(spot: Spot, earlier: World, areas: readonly Area[]): Spot {
  const { region, house } = earlier.areas[spot.area];
  const isSame = (area: Area): boolean =>
    area.region === region && area.house?.x === house?.x && area.house?.y === house?.y;
  return { ...spot, area: areas.findIndex(isSame) };
}

/** What a grown world keeps of the one that it grew from. */
export class Heritage {
  constructor(
    private readonly earlier: World,
    private readonly sheets: readonly Sheet[],
    private readonly venues: readonly Venue[],
  ) {}

  /** The same people in the same order. One whose post is gone moves within their region. */
  locals({ free }: Survey): Local[] {
    const spots = this.earlier.locals.map(({ spot }) => carriedOver(spot, this.earlier, this.sheets));
    return this.earlier.locals.map((local, index) => {
      const region = regionAt(this.earlier, local.spot);
      const { posts, outdoorStage } = this.venues[region];
      if (!posts.some(({ spot }) => isSameSpot(spot, spots[index]))) {
        const choices = [
          ...posts.map(({ spot }) => spot),
          ...(outdoorStage?.marks ?? []),
          ...free[region].map((tile) => spotOf(this.sheets[OUTDOORS], tile)),
        ];
        spots[index] = choices.find((spot) => !spots.some((other) => isSameSpot(spot, other))) ?? choices[0];
        this.take(spots[index]);
      }
      return { ...local, spot: spots[index] };
    });
  }

  /** The old chests that still have their footing, then those of `fresh` that are in new land or behind a new gate. */
  treasures(fresh: readonly Treasure[], regionOf: (spot: Spot) => number): Treasure[] {
    const kept = this.earlier.treasures
      .map((chest) => ({ ...chest, spot: carriedOver(chest.spot, this.earlier, this.sheets) }))
      .filter(({ spot }) => spot.area >= 0 && this.sheets[spot.area].solid[this.tileOf(spot)] === 0);
    for (const { spot } of kept) this.take(spot);
    const isNew = ({ spot }: Treasure): boolean => {
      const region = regionOf(spot);
      if (region >= this.earlier.graph.regions.length) return true;
      const isHoard = this.venues[region].hoards.some((hoard) => isSameSpot(hoard, spot));
      return isHoard && !kept.some((chest) => isSameSpot(chest.spot, spot));
    };
    return [...kept, ...fresh.filter(isNew)];
  }

  private tileOf({ area, x, y }: Spot): number {
    return tileAt(this.sheets[area], x, y);
  }

  private take(spot: Spot): void {
    this.sheets[spot.area].flags[this.tileOf(spot)] |= Flag.taken;
  }
}
