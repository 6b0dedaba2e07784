import { type Bounds, flood, tileAt } from '../../core/grid.ts';
import type { Random } from '../../core/random.ts';
import type { InteriorStyle } from '../designer.ts';
import { type Land, pickPrefab } from '../land.ts';
import { indexOfMark, type Prefab } from '../prefab.ts';
import { isPassable, Terrain } from '../terrain.ts';
import {
  addProp,
  blankSheet,
  boundsAround,
  columnOf,
  Flag,
  forEachTile,
  grown,
  rowOf,
  type Sheet,
  setTerrain,
  someTile,
  standing,
} from './sheet.ts';
import { type Marker, type Stamping, stamp, tilesMarked } from './stamp.ts';
import { wearAwayLedge } from './tidy.ts';

/** Three tiles of a wall's face, and its top. */
const WALL_HEIGHT = 4;
const MARGIN = 6;
const PASSAGE_WIDTH = 3;

export interface Interior {
  sheet: Sheet;
  /** The hall's marks, then each chamber's. */
  rooms: Marker[][];
  /** The row of tiles that bars the way to each chamber. */
  gates: Bounds[];
  /** The doormat. */
  exit: number;
}

export interface InteriorOrder {
  style: InteriorStyle;
  area: number;
  region: number;
  chambers: number;
}

/** A hall with a chain of chambers to its north. `plans` chooses the rooms, so that one more chamber leaves the rest as they were. */
export function buildInterior(
  land: Land,
  { style, area, region, chambers }: InteriorOrder,
  plans: Random,
  stamping: Stamping,
): Interior {
  const { random } = stamping;
  const chamberNames = plans.shuffled(style.chambers);
  const prefabs = [
    pickPrefab(land, style.halls, plans),
    ...Array.from({ length: chambers }, (_, index) =>
      pickPrefab(land, [chamberNames[index % chamberNames.length]], plans),
    ),
  ];
  const extents = stack(prefabs);
  const sheet = blankSheet(area, region, grown(boundsAround(extents), MARGIN), Terrain[style.walls]);
  const rooms = prefabs.map((prefab, index) =>
    stamp(sheet, prefab, extents[index].left, extents[index].top, stamping),
  );
  const gates = rooms.slice(1).map((room, index) => {
    const [from, to] = [tilesMarked(rooms[index], 'north')[0], tilesMarked(room, 'south')[0]];
    return digPassage(sheet, from, to, Terrain[style.floor]);
  });

  const exit = tilesMarked(rooms[0], 'south')[0] + sheet.width;
  setTerrain(sheet, exit, Terrain[style.floor]);
  sheet.flags[exit] |= Flag.barred;
  addProp(sheet, standing(land.props, style.mat, columnOf(sheet, exit), rowOf(sheet, exit)), random, false);
  finishWalls(sheet, style, exit);
  return { sheet, rooms, gates, exit };
}

/** Where each room lies, with its south mark in line with the north mark of the one before. */
function stack(prefabs: readonly Prefab[]): Bounds[] {
  let [passage, bottom] = [0, 0];
  return prefabs.map((prefab) => {
    const { width, height } = prefab;
    const extent = {
      left: passage - (indexOfMark(prefab, 'south') % width),
      top: bottom - height,
      width,
      height,
    };
    passage = extent.left + (indexOfMark(prefab, 'north') % width);
    bottom = extent.top - WALL_HEIGHT;
    return extent;
  });
}

/** Returns the passage's southernmost row, which its gate bars. */
function digPassage(sheet: Sheet, from: number, to: number, floor: number): Bounds {
  const gate = {
    left: columnOf(sheet, from) - 1,
    top: rowOf(sheet, from) - 1,
    width: PASSAGE_WIDTH,
    height: 1,
  };
  const top = rowOf(sheet, to) + 1;
  forEachTile(sheet, { ...gate, top, height: gate.top + 1 - top }, (tile, _x, y) => {
    setTerrain(sheet, tile, floor);
    if (y === gate.top) sheet.flags[tile] |= Flag.barred;
  });
  // Whatever hung on that stretch of wall goes with it.
  sheet.props = sheet.props.filter(({ x, y }) => tileAt(gate, x, y - 0.5) < 0);
  return gate;
}

function finishWalls(sheet: Sheet, style: InteriorStyle, exit: number): void {
  if (style.walls === 'cliff') {
    forEachTile(sheet, grown(sheet, -MARGIN), (tile) => wearAwayLedge(sheet, tile, Terrain[style.floor]));
  }
  const reached = flood(sheet, [exit], (tile) => !sheet.solid[tile]);
  const isFloor = (tile: number): boolean => isPassable(sheet.terrain[tile]);
  forEachTile(sheet, sheet, (tile, x, y) => {
    if (reached[tile] < 0) sheet.solid[tile] = 1;
    if (sheet.terrain[tile] !== Terrain.wall) return;
    const walledIn = { left: x - 1, top: y - 1, width: 3, height: WALL_HEIGHT + 2 };
    if (!someTile(sheet, walledIn, isFloor)) sheet.terrain[tile] = Terrain.void;
  });
}
