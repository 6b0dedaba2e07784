import { tileAt } from '../../core/grid.ts';
import type { Random } from '../../core/random.ts';
import type { Environment } from '../designer.ts';
import type { Mark, Prefab } from '../prefab.ts';
import type { PropKinds } from '../props.ts';
import { Terrain } from '../terrain.ts';
import type { Noise } from './noise.ts';
import { addProp, Flag, type Sheet, setTerrain, standing, VARIANTS } from './sheet.ts';

/** A prefab's mark, where it came to lie. */
export interface Marker {
  mark: Mark;
  tile: number;
  trade?: string;
}

export interface Stamping {
  props: PropKinds;
  environment: Environment;
  random: Random;
  /** Decides between a tile's two terrains. */
  ragged: Noise;
}

export const isWay = (terrain: number): boolean =>
  terrain === Terrain.road || terrain === Terrain.paving || terrain === Terrain.planks;

/** Draws a prefab with its north-west corner on a tile. */
export function stamp(sheet: Sheet, prefab: Prefab, left: number, top: number, stamping: Stamping): Marker[] {
  const { props, environment, random, ragged } = stamping;
  const markers: Marker[] = [];
  for (const [index, planned] of prefab.tiles.entries()) {
    if (!planned) continue;
    const [x, y] = [left + (index % prefab.width), top + Math.floor(index / prefab.width)];
    const tile = tileAt(sheet, x, y);
    const { terrain, or, mark, trade } = planned;
    setTerrain(sheet, tile, or !== terrain && ragged(x, y) > 0 ? or : terrain);
    sheet.flags[tile] |= Flag.planned;
    if (mark || isWay(terrain)) sheet.flags[tile] |= Flag.kept;
    if (mark === 'door' || mark === 'gate') sheet.flags[tile] |= Flag.barred;
    if (mark === 'local' || mark === 'chest') sheet.flags[tile] |= Flag.taken;
    if (mark) markers.push({ mark, tile, trade });
  }
  const sharedVariant = random.below(VARIANTS);
  for (const piece of prefab.pieces) {
    if (!random.chance(piece.chance)) continue;
    const kind = random.pick(Array.isArray(piece.props) ? piece.props : environment[piece.props]);

    const variant = piece.matching ? sharedVariant : undefined;
    addProp(sheet, standing(props, kind, left + piece.left, top + piece.top, variant), random, piece.loose);
  }
  return markers;
}

export const tilesMarked = (markers: readonly Marker[], mark: Mark): number[] =>
  markers.filter((marker) => marker.mark === mark).map((marker) => marker.tile);

/** The prefab with plain floor where its door was. */
export function withoutDoor(prefab: Prefab): Prefab {
  const isDoor = (x: number, y: number): boolean => prefab.tiles[y * prefab.width + x]?.mark === 'door';
  return {
    ...prefab,
    tiles: prefab.tiles.map((tile) => (tile?.mark === 'door' ? { ...tile, mark: undefined } : tile)),
    pieces: prefab.pieces.filter((piece) => !isDoor(piece.left, piece.top)),
  };
}
