import type { Bounds } from '../../core/grid.ts';
import { hashText } from '../../core/hash.ts';
import type { Point } from '../../core/maths.ts';

/** The same as a world's spot, which cannot be named from here: a world holds set pieces. */
type Spot = Point & { area: number };

/** A grid of cells, counted in reading order. */
export interface Board extends Bounds {
  /** Cells that cannot be entered. */
  walls: number[];
}

export interface Puzzle extends Board {
  /** The plates that begin lit, or the cells on which blocks begin. */
  start: number[];
  /** The marks for blocks, the order of braziers, or the cells in which things are hidden. */
  goal: number[];
  /** What an inscription says of it. */
  clue: string;
}

/** Something to do, off the road. */
export interface SetPiece {
  /** The same in every chapter. */
  id: string;
  /** From `assets/world/set-pieces.yaml`. */
  kind: string;
  name: string;
  /** How many of its kind came before it. It takes the next of each of the kind's wordings. */
  turn: number;
  region: number;
  /** Whether it ends a side path, and so has the better prize. */
  isRemote: boolean;
  bounds: Bounds;
  /** Where to stand to use it. What is used is on the tile to the north. */
  spot: Spot;
  /** The tiles that its plan gives each part, in reading order. */
  parts: Record<string, Spot[]>;
  puzzle: Puzzle;
}

export const cellsOf = ({ width, height }: Bounds): number[] => [...Array(width * height).keys()];

/** A set of up to 30 cells as the bits of a number, which a solver can search quickly. */
export const maskOf = (cells: readonly number[]): number =>
  cells.reduce((mask, cell) => mask | (1 << cell), 0);

export const northOf = (spot: Spot): Spot => ({ ...spot, y: spot.y - 1 });

export const southOf = (spot: Spot): Spot => ({ ...spot, y: spot.y + 1 });

/** The cell in the middle of the southern edge, by which a walled board is entered. */
export const entryOf = ({ width, height }: Bounds): number => width * (height - 1) + (width >> 1);

/** Fills `{one}` and the like. */
export const filled = (line: string, slots: Record<string, string>): string =>
  line.replace(/\{(\w+)\}/g, (written, slot: string) => slots[slot] ?? written);

/** Each world starts somewhere else in a kind's list of plans, names or wordings, and goes on from there. */
export const inTurn = <T>(
  seed: string,
  choices: readonly T[],
  { kind, turn }: Pick<SetPiece, 'kind' | 'turn'>,
): T => choices[((hashText(`${seed} ${kind}`) >>> 0) + turn) % choices.length];

/** Everywhere that the hero or a foe must be able to stand. What stands on a cell is used from the south. */
export function footholdsOf({ spot, parts, puzzle }: SetPiece, isSolid: (spot: Spot) => boolean): Spot[] {
  const { cell = [], post = [], watch = [] } = parts;
  const cells = cell.filter((_, index) => !puzzle.walls.includes(index));
  return [spot, ...post, ...watch, ...cells.map((each) => (isSolid(each) ? southOf(each) : each))];
}
