import { type Bounds, centreOf, flood, SIDES, tileAt } from '../../core/grid.ts';
import type { Point } from '../../core/maths.ts';
import type { Random } from '../../core/random.ts';
import { type Board, cellsOf, entryOf, maskOf, type Puzzle } from './piece.ts';
import { neighboursOf } from './trail.ts';

const BLOCKS = 2;
const WALLS = 3;

export interface Push {
  /** Where the pusher stands. */
  from: number;
  block: number;
  to: number;
}

/** The cell next to another, or -1 off the board. */
export function cellBeyond(board: Bounds, cell: number, side: Point): number {
  const { x, y } = centreOf(board, cell);
  return tileAt(board, x + side.x, y + side.y);
}

/** The cells that a walk from `start` reaches, where sets of cells are masks. */
function reachOf(start: number, free: number, { width }: Bounds, westernEdge: number): number {
  let [reach, before] = [start, 0];
  while (reach !== before) {
    before = reach;
    const across = ((reach << 1) & ~westernEdge) | ((reach & ~westernEdge) >> 1);
    reach |= (across | (reach << width) | (reach >> width)) & free;
  }
  return reach;
}

/** The cells from which a block alone could be pushed to a mark. `beyond` gives each side's open neighbours. */
function hopefulCells(goal: readonly number[], beyond: readonly number[][]): Set<number> {
  const hopeful = new Set(goal);
  for (const cell of hopeful) {
    for (const side of beyond) if (side[cell] >= 0 && side[side[cell]] >= 0) hopeful.add(side[cell]);
  }
  return hopeful;
}

/** The fewest pushes that put a block on every mark, or null if none will. */
export function solveBlocks(
  board: Board & Pick<Puzzle, 'goal'>,
  start: readonly number[],
  pusher: number,
): Push[] | null {
  const cells = cellsOf(board);
  const open = (cell: number): number => (board.walls.includes(cell) ? -1 : cell);
  const beyond = SIDES.map((side) => cells.map((cell) => open(cellBeyond(board, cell, side))));
  const hopeful = hopefulCells(board.goal, beyond);
  if (!start.every((block) => hopeful.has(block))) return null;

  const floor = maskOf(cells) & ~maskOf(board.walls);
  const westernEdge = maskOf(cells.filter((cell) => cell % board.width === 0));
  /** For each way that the blocks have stood, where the pusher has been. */
  const seen = new Map<number, number>();
  const queue = [{ blocks: start, at: pusher, pushes: [] as Push[] }];
  for (const { blocks, at, pushes } of queue) {
    if (blocks.every((block) => board.goal.includes(block))) return pushes;
    const standing = maskOf(blocks);
    const been = seen.get(standing) ?? 0;
    if (been & (1 << at)) continue;
    const reach = reachOf(1 << at, floor & ~standing, board, westernEdge);
    seen.set(standing, been | reach);
    for (const block of blocks) {
      for (let side = 0; side < SIDES.length; side++) {
        const from = beyond[(side + 2) % SIDES.length][block];
        const to = beyond[side][block];
        if (from < 0 || !(reach & (1 << from)) || !hopeful.has(to) || blocks.includes(to)) continue;
        const moved = blocks.map((other) => (other === block ? to : other));
        queue.push({ blocks: moved, at: block, pushes: [...pushes, { from, block, to }] });
      }
    }
  }
  return null;
}

/** Walls, blocks and marks at random, or null if the walls shut a cell off. It may have no solution. */
export function strewBlocks(board: Bounds, random: Random): Pick<Puzzle, 'walls' | 'start' | 'goal'> | null {
  const cells = random.shuffled(cellsOf(board).filter((cell) => cell !== entryOf(board)));
  const start = cells.filter((cell) => neighboursOf(board, cell).length === SIDES.length).slice(0, BLOCKS);
  const rest = cells.filter((cell) => !start.includes(cell));
  const [walls, goal] = [rest.slice(0, WALLS), rest.slice(WALLS, WALLS + BLOCKS)];
  const shutOff = flood(board, [entryOf(board)], (cell) => !walls.includes(cell)).filter(
    (steps) => steps < 0,
  );
  return shutOff.length === WALLS ? { walls, start, goal } : null;
}
