import type { Point } from '../../core/maths.ts';
import type { Random } from '../../core/random.ts';
import { solveBlocks, strewBlocks } from './blocks.ts';
import { EMBLEMS, type MechanismName, type PieceKind } from './kinds.ts';
import { hintsFor } from './order.ts';
import { cellsOf, entryOf, filled, type Puzzle } from './piece.ts';
import { scramblePlates, solvePlates } from './plates.ts';
import { lengthOfTrail, neighboursOf, solveTrail, wallsForTrail } from './trail.ts';

type Parts = Record<string, readonly Point[]>;

/** One try at a puzzle. It gives null unless a solver has proved it, and found it long enough. */
type Deviser = (blank: Puzzle, kind: PieceKind, random: Random, parts: Parts) => Puzzle | null;

const TRIES = 2000;
const PACES = ['one pace', 'two paces', 'three paces', 'four paces', 'five paces'];

const DEVISERS: Partial<Record<MechanismName, Deviser>> = {
  plates(blank, { least }, random) {
    const start = scramblePlates(blank, least, random);
    return (solvePlates(blank, start)?.length ?? 0) >= least ? { ...blank, start } : null;
  },
  trail(blank, { least }, random) {
    const puzzle = { ...blank, walls: wallsForTrail(blank, least, random) };
    // With walls only round the edge, going to and fro would do it.
    const hasIsland = puzzle.walls.some(
      (wall) => neighboursOf(blank, wall).filter((cell) => !puzzle.walls.includes(cell)).length === 4,
    );
    return hasIsland && lengthOfTrail(puzzle) >= least && solveTrail(puzzle) ? puzzle : null;
  },
  blocks(blank, { least }, random) {
    const strewn = strewBlocks(blank, random);
    if (!strewn) return null;
    const puzzle = { ...blank, ...strewn };
    return (solveBlocks(puzzle, puzzle.start, entryOf(puzzle))?.length ?? 0) >= least ? puzzle : null;
  },
  order(blank, { lines }, random, { cell }) {
    const goal = random.shuffled([...cell.keys()]);
    if (goal.every((brazier, place) => brazier === place)) return null;
    const hints = hintsFor(goal, random).map(({ says, one, other }) =>
      filled(random.pick(lines[says]), { one: EMBLEMS[one], other: EMBLEMS[other] }),
    );
    return { ...blank, goal, clue: hints.join(' ') };
  },
  search: (blank, _kind, random, { cell }) => ({
    ...blank,
    goal: random.shuffled([...cell.keys()]).slice(0, 2),
  }),
  dig(blank, { least, landmarks }, random, { cell, landmark }) {
    const [from, cache] = [random.below(landmark.length), random.below(cell.length)];
    const [east, south] = [cell[cache].x - landmark[from].x, cell[cache].y - landmark[from].y];
    const [across, down] = [east, south].map((paces) => PACES[Math.abs(paces) - 1]);
    if (!across || !down || Math.abs(east) + Math.abs(south) < least) return null;
    const clue = `From ${landmarks[from]}, ${down} ${south > 0 ? 'south' : 'north'} and ${across} ${east > 0 ? 'east' : 'west'}.`;
    return { ...blank, goal: [cache], clue };
  },
};

/** The grid that a plan's cells make, or null if they make none. */
export function gridOf(cells: readonly Point[]): Puzzle | null {
  const [width, height] = [new Set(cells.map(({ x }) => x)).size, new Set(cells.map(({ y }) => y)).size];
  const grid = { ...NO_PUZZLE, width, height };
  return cellsOf(grid).length === cells.length ? grid : null;
}

const NO_PUZZLE: Puzzle = { left: 0, top: 0, width: 0, height: 0, walls: [], start: [], goal: [], clue: '' };

/** A proved puzzle for a kind on a plan, or null if the plan allows none as long as the kind asks. */
export function devisePuzzle(kind: PieceKind, parts: Parts, random: Random): Puzzle | null {
  const blank = gridOf(parts.cell ?? []) ?? NO_PUZZLE;
  const deviser = DEVISERS[kind.mechanism];
  if (!deviser) return blank;
  for (let attempt = 0; attempt < TRIES; attempt++) {
    const puzzle = deviser(blank, kind, random, parts);
    if (puzzle) return puzzle;
  }
  return null;
}
