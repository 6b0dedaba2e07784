import type { Bounds } from '../../core/grid.ts';
import type { Land } from '../land.ts';
import { Terrain } from '../terrain.ts';
import { OUTDOORS } from '../world.ts';
import { CELL, type Layout, MOST_WARP, type Plot, squareOf } from './layout.ts';
import { blankSheet, forEachTile, grown, type Sheet, whole } from './sheet.ts';

/** A cell that may hold land, and the plots in it and around it. */
export interface District {
  square: Bounds;
  plot: Plot | undefined;
  near: Plot[];
}

/** The outdoors while it is being built. */
export interface Country extends Layout {
  seed: string;
  land: Land;
  sheet: Sheet;
  /** Work is done on these alone, so that open sea costs nothing. */
  districts: District[];
  /** Each tile's plot, or -1 in the wilderness. */
  owner: Int16Array;
  /** The plot whose look each tile takes, or -1 for the sea and its beaches. */
  likeness: Int16Array;
}

export function emptyCountry(layout: Layout, land: Land, seed: string): Country {
  const { plots, cells, plotInCell, warp } = layout;
  const districts: District[] = [];
  forEachTile(cells, cells, (_cell, x, y) => {
    const near = [-1, 0, 1].flatMap((down) =>
      [-1, 0, 1].flatMap((across) => plotInCell(x + across, y + down) ?? []),
    );
    if (near.length > 0) districts.push({ square: squareOf({ x, y }), plot: plotInCell(x, y), near });
  });
  const bounds = {
    left: cells.left * CELL,
    top: cells.top * CELL,
    width: cells.width * CELL,
    height: cells.height * CELL,
  };
  const sheet = blankSheet(OUTDOORS, null, bounds, Terrain.water);
  const perTile = (): Int16Array => new Int16Array(sheet.terrain.length).fill(-1);
  return {
    plots,
    cells,
    plotInCell,
    warp,
    seed,
    land,
    sheet,
    districts,
    owner: perTile(),
    likeness: perTile(),
  };
}

/** A rectangle that holds all of a plot's land. */
export const extentOf = (plot: Plot): Bounds => grown(plot.square, MOST_WARP);

/** Visits the tiles that are not sea or outer beach, district by district. */
export function forEachLandTile(
  { sheet, likeness, districts }: Country,
  visit: (tile: number, x: number, y: number) => void,
): void {
  for (const { square } of districts) {
    const [left, top] = [whole(square.left), whole(square.top)];
    for (let y = top; y < top + CELL; y++) {
      const row = (y - sheet.top) * sheet.width - sheet.left;
      for (let x = left; x < left + CELL; x++) if (likeness[row + x] >= 0) visit(row + x, x, y);
    }
  }
}
