import { type Bounds, forEachBeside } from '../../core/grid.ts';
import type { Random } from '../../core/random.ts';
import { cellsOf, maskOf } from './piece.ts';

/** The lit plates after one is trodden on: it and its neighbours change. */
export function pressed(board: Bounds, lit: readonly number[], plate: number): number[] {
  const changed = [plate];
  forEachBeside(board, plate, (beside) => changed.push(beside));
  return cellsOf(board).filter((cell) => lit.includes(cell) !== changed.includes(cell));
}

/** The fewest plates to tread on, in any order, to light them all. Null if it cannot be done. */
export function solvePlates(board: Bounds, lit: readonly number[]): number[] | null {
  const cells = cellsOf(board);
  const changes = cells.map((cell) => maskOf(pressed(board, [], cell)));
  const ways = new Map<number, number[]>([[maskOf(lit), []]]);
  const allLit = maskOf(cells);
  for (const [mask, way] of ways) {
    if (mask === allLit) return way;
    for (const cell of cells)
      if (!ways.has(mask ^ changes[cell])) ways.set(mask ^ changes[cell], [...way, cell]);
  }
  return null;
}

/** The plates that begin lit. It works back from the end, so there is always a way. */
export function scramblePlates(board: Bounds, least: number, random: Random): number[] {
  const cells = cellsOf(board);
  const presses = random.shuffled(cells).slice(0, least + random.below(2));
  return presses.reduce((lit, plate) => pressed(board, lit, plate), cells);
}
