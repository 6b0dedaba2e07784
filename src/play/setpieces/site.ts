import type { Random } from '../../core/random.ts';
import type { PieceKind } from '../../world/setpieces/kinds.ts';
import { northOf, type SetPiece } from '../../world/setpieces/piece.ts';
import type { Spot } from '../../world/world.ts';
import type { Action } from '../action.ts';
import type { GameEvent } from '../events.ts';
import { type Game, randomFor } from '../game.ts';
import type { PieceEvent, Progress } from './progress.ts';

/** A set piece in a game. */
export interface Site {
  game: Game;
  index: number;
  piece: SetPiece;
  kind: PieceKind;
  progress: Progress;
}

/** How one sort of set piece plays. */
export interface Mechanism {
  /** Each tick while the hero is near and it is not done. */
  tick?(site: Site, events: GameEvent[]): void;
  /** What can be done until it is done, wherever the hero is. */
  actions(site: Site): Action[];
  afterwards?(site: Site): Action[];
}

export function siteOf(game: Game, index: number): Site {
  const piece = game.world.setPieces[index];
  const kind = game.pack.land.setPieces.kinds[piece.kind];
  return { game, index, piece, kind, progress: game.state.discoveries.pieces[index] };
}

export const liveSites = (game: Game): Site[] =>
  game.state.discoveries.live.map((index) => siteOf(game, index));

export function cue(
  { index, piece }: Site,
  what: PieceEvent['cue'],
  events: GameEvent[],
  spot: Spot = piece.spot,
): void {
  events.push({ type: 'set-piece', cue: what, piece: index, spot });
}

/** Something done to what stands at the heart of a piece. */
export const atHeart = ({ piece, kind }: Site, prompt: string, begin: Action['begin']): Action => ({
  label: kind.prompts[prompt],
  spot: northOf(piece.spot),
  begin,
});

export const chanceAt = ({ game, piece }: Site, ...occasion: (string | number)[]): Random =>
  randomFor(game, 'set piece', piece.id, ...occasion);
