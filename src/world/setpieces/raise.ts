import { type Bounds, tileAt } from '../../core/grid.ts';
import type { Prefab } from '../prefab.ts';
import { Terrain } from '../terrain.ts';
import type { Country } from '../tiling/country.ts';
import { keepWay } from '../tiling/enclose.ts';
import { Flag, forEachTile, grown, type Sheet, setTerrain, someTile } from '../tiling/sheet.ts';
import { type Stamping, stamp } from '../tiling/stamp.ts';
import { OUTDOORS, type Spot } from '../world.ts';
import type { PieceKind } from './kinds.ts';
import { northOf, type SetPiece } from './piece.ts';

/** Where a plan's parts lie, with its north-west corner on a tile. */
export function partsOf({ tiles, width }: Prefab, left: number, top: number): Record<string, Spot[]> {
  const parts: Record<string, Spot[]> = {};
  for (const [index, tile] of tiles.entries()) {
    if (!tile?.part) continue;
    parts[tile.part] ??= [];
    parts[tile.part].push({
      area: OUTDOORS,
      x: left + (index % width) + 0.5,
      y: top + Math.floor(index / width) + 0.5,
    });
  }
  return parts;
}

/** Keeps a way open from the edge of a room to the roads. Says whether there is one. */
export function joinRoom(sheet: Sheet, room: Bounds, hub: number): boolean {
  let doorstep = -1;
  someTile(sheet, grown(room, 1), (tile) => {
    if (!sheet.solid[tile]) doorstep = tile;
    return doorstep >= 0;
  });
  return doorstep >= 0 && keepWay(sheet, doorstep, hub);
}

const hasStandingCells = ({ mechanism }: PieceKind): boolean =>
  mechanism === 'order' || mechanism === 'search';

/** Where the things stand that play draws, and that nobody walks through. */
export function obstaclesOf({ spot, parts, puzzle }: SetPiece, kind: PieceKind): Spot[] {
  const cells = hasStandingCells(kind) ? parts.cell : puzzle.walls.map((wall) => parts.cell[wall]);
  return kind.fixture || kind.figures.length > 0 ? [northOf(spot), ...cells] : cells;
}

/** Builds a piece, with an open ring round it so that it is in nobody's way. */
export function raisePiece(
  { sheet, land }: Country,
  piece: SetPiece,
  plan: Prefab,
  stamping: Stamping,
): void {
  const { bounds } = piece;
  forEachTile(sheet, grown(bounds, 1), (tile) => {
    if (sheet.solid[tile]) setTerrain(sheet, tile, Terrain.ground);
    sheet.flags[tile] |= Flag.kept;
  });
  stamp(sheet, plan, bounds.left, bounds.top, stamping);
  forEachTile(sheet, bounds, (tile) => {
    sheet.flags[tile] |= Flag.planned | Flag.barred;
  });
  for (const { x, y } of obstaclesOf(piece, land.setPieces.kinds[piece.kind]))
    sheet.solid[tileAt(sheet, x, y)] = 1;
}
