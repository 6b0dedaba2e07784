import { contains } from '../../core/grid.ts';
import { OUTDOORS } from '../../world/world.ts';
import type { Game } from '../game.ts';

/** Whether a block that can be pushed stands on a tile. Solved, the blocks sink, so that they shut nobody in. */
export function isBlockAt({ world, state, pack }: Game, area: number, x: number, y: number): boolean {
  if (area !== OUTDOORS) return false;
  const { live, pieces } = state.discoveries;
  for (const index of live) {
    const { done, cells } = pieces[index];
    if (done || cells.length === 0) continue;
    const { bounds, kind, parts } = world.setPieces[index];
    if (!contains(bounds, x, y) || pack.land.setPieces.kinds[kind].mechanism !== 'blocks') continue;
    return cells.some(
      (cell) => parts.cell[cell].x === Math.floor(x) + 0.5 && parts.cell[cell].y === Math.floor(y) + 0.5,
    );
  }
  return false;
}
