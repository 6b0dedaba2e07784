import type { Point } from '../../core/maths.ts';
import type { Blessing } from '../../world/setpieces/kinds.ts';
import type { SetPiece } from '../../world/setpieces/piece.ts';
import type { Spot, World } from '../../world/world.ts';

export interface Race {
  /** The rings that the hero has yet to pass, next first. */
  rings: Spot[];
  wisp: Point;
  /** The rest of the wisp's way, last step first. */
  route: Point[];
}

/** How far the hero has got with one set piece. */
export interface Progress {
  /** Whether it is on the map, and whether the hero has been there. */
  found: boolean;
  greeted: boolean;
  done: boolean;
  /** Whether its rules have been read. */
  read: boolean;
  /** `won` is when only the prize is left to claim. */
  phase: 'waiting' | 'roused' | 'won';
  /** The waves that have been beaten, or the races lost. */
  rounds: number;
  foes: string[];
  /** The cells that are lit, dug or searched, or that hold blocks. */
  cells: number[];
  /** The cell that the hero is on, or -1. */
  underfoot: number;
  /** Ticks for which the hero has leant on a block, or been in a sentry's sight. */
  strain: number;
  race: Race | null;
}

export interface Discoveries {
  /** One for each of the world's set pieces. */
  pieces: Progress[];
  /** The indexes of those that the hero is near enough to be playing. */
  live: number[];
  /** The chronicle's entries that have been recalled to the hero. */
  recalled: number[];
  blessing: (Blessing & { until: number }) | null;
}

/** What a reply at a set piece does. */
export interface PieceEffect {
  piece: number;
  reply: number;
}

type Cue =
  | 'found'
  | 'plate'
  | 'push'
  | 'lit'
  | 'dig'
  | 'search'
  | 'ring'
  | 'wrong'
  | 'reset'
  | 'alarm'
  | 'blessed'
  | 'charted'
  | 'rested'
  | 'solved';

export interface PieceEvent {
  type: 'set-piece';
  cue: Cue;
  piece: number;
  spot: Spot;
}

const untouched = ({ puzzle }: SetPiece): Progress => ({
  found: false,
  greeted: false,
  done: false,
  read: false,
  phase: 'waiting',
  rounds: 0,
  foes: [],
  cells: [...puzzle.start],
  underfoot: -1,
  strain: 0,
  race: null,
});

export const noDiscoveries = (world: World): Discoveries => ({
  pieces: world.setPieces.map(untouched),
  live: [],
  recalled: [],
  blessing: null,
});

/** What a new chapter keeps. A piece that was left half done begins again. */
export function carriedDiscoveries(before: Discoveries, earlier: World, world: World): Discoveries {
  const pieces = world.setPieces.map((piece) => {
    const progress = before.pieces[earlier.setPieces.findIndex(({ id }) => id === piece.id)];
    return progress?.done
      ? { ...progress, foes: [] }
      : { ...untouched(piece), found: progress?.found ?? false };
  });
  return structuredClone({ ...before, pieces, live: [] });
}
