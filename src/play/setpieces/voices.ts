import { filled, inTurn } from '../../world/setpieces/piece.ts';
import type { Action } from '../action.ts';
import type { GameEvent } from '../events.ts';
import { heroOf } from '../game.ts';
import type { Choice, Speech } from '../state.ts';
import { keeperOf, waveOf } from './foes.ts';
import { atHeart, type Site } from './site.ts';

const ALL_QUOTED = /^"([^"]*)"$/;

/** A line that stops the clock. It is the narrator's, unless it is all in quotes and the kind has a speaker. */
export function tell(site: Site, text: string, choices?: Choice[]): void {
  const { game, kind, piece } = site;
  const speech: Speech = { speaker: null, text, mood: 'calm', ...(choices && { choices }) };
  const spoken = ALL_QUOTED.exec(text)?.[1];
  if (spoken && kind.speaker) {
    speech.text = spoken;
    speech.guest = { name: kind.speaker, look: keeperOf(site) ?? waveOf(site, [piece.spot])[0].look };
  }
  game.state.speech.push(speech);
}

const lineOf = ({ game, piece, kind }: Site, occasion: string, skip = 0): string =>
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
  if (site.kind.lines[occasion]) tell(site, lineOf(site, occasion));
}

export const reading = (site: Site): Action =>
  atHeart(site, 'use', () => {
    site.progress.read = true;
    narrate(site, 'rules');
  });
