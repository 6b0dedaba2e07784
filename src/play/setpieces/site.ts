import { learn } from '../../player/learning.ts';
import type { PieceKind } from '../../world/setpieces/kinds.ts';
import { filled, inTurn, northOf, type SetPiece } from '../../world/setpieces/piece.ts';
import type { Spot } from '../../world/world.ts';
import { type Game, heroOf, randomFor } from '../game.ts';
import { award, PRIZES, type Prize } from '../growth/rewards.ts';
import { say } from '../lines.ts';
import type { GameEvent } from '../state.ts';
import type { PieceEvent, Progress } from './progress.ts';

/** A set piece in a game. */
export interface Site {
  game: Game;
  index: number;
  piece: SetPiece;
  kind: PieceKind;
  progress: Progress;
}

/** Something that the action button does at a set piece. */
export interface Action {
  label: string;
  spot: Spot;
  begin(events: GameEvent[]): void;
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

export const lineOf = ({ game, piece, kind }: Site, occasion: string, skip = 0): string =>
  filled(inTurn(game.world.seed, kind.lines[occasion], { ...piece, turn: piece.turn + skip }), {
    clue: piece.puzzle.clue,
  });

/** The hero thinks aloud, if the kind has words for the occasion. The clock goes on. */
export function mutter(
  site: Site,
  occasion: string,
  events: GameEvent[],
  slots: Record<string, string> = {},
): void {
  if (!site.kind.lines[occasion]) return;
  const { rounds, cells } = site.progress;
  const text = filled(lineOf(site, occasion, rounds + cells.length), slots);
  events.push({ type: 'bark', actor: heroOf(site.game).id, text });
}

export function narrate(site: Site, occasion: string): void {
  if (site.kind.lines[occasion]) say(site.game, null, lineOf(site, occasion));
}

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

export const reading = (site: Site): Action =>
  atHeart(site, 'use', () => {
    site.progress.read = true;
    narrate(site, 'rules');
  });

export const chanceAt = (
  { game, piece }: Site,
  ...occasion: (string | number)[]
): ReturnType<typeof randomFor> => randomFor(game, 'set piece', piece.id, ...occasion);

interface Outcome {
  /** Null for none. */
  prize?: Prize | null;
  spot?: Spot;
  styles?: PieceKind['styles'];
  line?: string;
}

export function finish(site: Site, events: GameEvent[], outcome: Outcome = {}): void {
  const { game, piece, kind, progress } = site;
  const { prize = kind.prize, styles = kind.styles, line = 'done' } = outcome;
  const spot = outcome.spot ?? piece.parts.prize?.[0] ?? northOf(piece.spot);
  progress.done = true;
  progress.found = true;
  learn(game.state.player, styles, game.pack.director.learning.reply);
  cue(site, prize ? 'solved' : 'wrong', events, spot);
  if (prize) award(game, PRIZES[PRIZES.indexOf(prize) + Number(piece.isRemote)] ?? prize, spot, events);
  narrate(site, 'thanks');
  mutter(site, line, events);
}
