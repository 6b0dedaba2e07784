import { type Bounds, forEachBeside } from '../../core/grid.ts';
import type { Random } from '../../core/random.ts';
import { type Board, cellsOf } from './piece.ts';

export function neighboursOf(board: Bounds, cell: number): number[] {
  const neighbours: number[] = [];
  forEachBeside(board, cell, (beside) => neighbours.push(beside));
  return neighbours;
}

export const lengthOfTrail = ({ width, height, walls }: Board): number => width * height - walls.length;

const southernEdge = (board: Bounds): number[] => cellsOf(board).slice(-board.width);

function extend(
  trail: readonly number[],
  length: number,
  onward: (cell: number) => number[],
): number[] | null {
  if (trail.length === length) return [...trail];
  for (const next of onward(trail[trail.length - 1])) {
    const whole = trail.includes(next) ? null : extend([...trail, next], length, onward);
    if (whole) return whole;
  }
  return null;
}

/** A walk over every cell once that begins with `trail`, or else on the southern edge. Null if there is none. */
export function solveTrail(board: Board, trail: readonly number[] = []): number[] | null {
  const isOpen = (cell: number): boolean => !board.walls.includes(cell);
  const onward = cellsOf(board).map((cell) => neighboursOf(board, cell).filter(isOpen));
  const beginnings =
    trail.length > 0
      ? [trail]
      : southernEdge(board)
          .filter(isOpen)
          .map((cell) => [cell]);
  for (const beginning of beginnings) {
    const whole = extend(beginning, lengthOfTrail(board), (cell) => onward[cell]);
    if (whole) return whole;
  }
  return null;
}

/** Walks at random, and walls up whatever the walk missed. */
export function wallsForTrail(board: Bounds, least: number, random: Random): number[] {
  const start = random.pick(southernEdge(board));
  const walk = extend([start], least, (cell) => random.shuffled(neighboursOf(board, cell))) ?? [];
  return cellsOf(board).filter((cell) => !walk.includes(cell));
}
