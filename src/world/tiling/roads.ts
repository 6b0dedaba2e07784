import { tileAt } from '../../core/grid.ts';
import { Terrain } from '../terrain.ts';
import type { Country } from './country.ts';
import type { Plot } from './layout.ts';
import { type Noise, noiseOf } from './noise.ts';
import { findRoute, tilesOfBlock } from './route.ts';
import { Flag, rowOf, type Sheet, setTerrain, walkFrom } from './sheet.ts';
import { isWay } from './stamp.ts';

export class Roads {
  private readonly rough: Noise;

  constructor(private readonly country: Country) {
    this.rough = noiseOf(country.seed, 'roughness', 10);
  }

  /** Lays a road that stays within two plots, or one given twice. */
  lay(plots: readonly [Plot, Plot], from: number, to: number): void {
    const route = findRoute(this.country, plots, from, to, this.rough);
    if (!route) throw new Error(`No road fits in ${plots.map((plot) => plot.region.id).join(' and ')}.`);
    this.build(route, Terrain.road);
  }

  /** Lays a way that the world can do without. With ground as its surface, it only clears and bridges. */
  layIfItFits(plot: Plot, from: number, to: number, surface: number): void {
    const route = findRoute(this.country, [plot, plot], from, to, this.rough);
    if (route) this.build(route, surface);
  }

  private build(route: readonly number[], surface: number): void {
    const { sheet } = this.country;
    for (const [index, block] of route.entries()) {
      if (index > 0) span(sheet, route[index - 1], block);
      for (const tile of tilesOfBlock(block, sheet.width)) {
        const isLawn = sheet.terrain[tile] === Terrain.ground && !(sheet.flags[tile] & Flag.taken);
        const isSettled = (sheet.flags[tile] & Flag.planned && !isLawn) || isWay(sheet.terrain[tile]);
        if (!isSettled && (surface === Terrain.road || sheet.solid[tile])) setTerrain(sheet, tile, surface);
        sheet.flags[tile] |= Flag.kept;
      }
    }
  }
}

/** Planks the tiles between two blocks of a route, if they are apart. */
function span(sheet: Sheet, one: number, other: number): void {
  const [first, last] = [Math.min(one, other), Math.max(one, other)];
  const isAcross = rowOf(sheet, first) === rowOf(sheet, last);
  const [along, beside] = isAcross ? [1, sheet.width] : [sheet.width, 1];
  for (let tile = first + 2 * along; tile < last; tile += along) {
    for (const plank of [tile, tile + beside]) {
      setTerrain(sheet, plank, Terrain.planks);
      sheet.flags[plank] |= Flag.kept;
    }
  }
}

/** Whether a road could start on a block of a plot's own open land. */
export const fitsRoad = ({ sheet, owner }: Country, plot: Plot, block: number): boolean =>
  tilesOfBlock(block, sheet.width).every((tile) => !sheet.solid[tile] && owner[tile] === plot.index);

const MOST_DETOUR = 14;

/** Where the roads of a plot with no prefab meet: its site, or dry land nearby if a river took that. */
export function crossroadsOf(country: Country, plot: Plot): number {
  const { sheet, owner } = country;
  const site = tileAt(sheet, plot.site.left, plot.site.top);
  const isRoomy = (block: number): boolean =>
    [-1, 1, -sheet.width, sheet.width].every((offset) => fitsRoad(country, plot, block + offset));
  if (isRoomy(site)) return site;
  const nearby = walkFrom(sheet, site, (tile) => owner[tile] === plot.index, MOST_DETOUR);
  return [...nearby.keys()].find(isRoomy) ?? site;
}
