import { type Clue, isSpoken } from '../../mystery/case.ts';
import { voiceFor } from '../../mystery/reasoning.ts';
import { isWithinReach } from '../../mystery/solver.ts';
import { noteFeelings } from '../../mystery/verdict.ts';
import type { Voice } from '../../mystery/voice.ts';
import { enter } from '../../society/record.ts';
import type { Spot } from '../../world/world.ts';
import type { GameEvent } from '../events.ts';
import type { Game } from '../game.ts';
import { say } from '../lines.ts';
import { realmIn } from '../social/society.ts';
import { hauntsIn, settlementOf } from './circle.ts';
import type { Inquiry } from './state.ts';

export const foundIn = ({ file, found }: Inquiry): Clue[] => found.map((id) => file.clues[id - 1]);

/** Those of some clues that are there to be had, and have not been. */
export function unfoundIn(inquiry: Inquiry, among: readonly Clue[] = inquiry.file.clues): Clue[] {
  const known = foundIn(inquiry);
  return among.filter((clue) => !known.includes(clue) && isWithinReach(inquiry.file, known, clue));
}

export const voiceIn = (game: Game, { file }: Inquiry): Voice =>
  voiceFor(game.pack.mystery, realmIn(game), file, game.state.tick, game.state.speech.length);

export const spotOfHaunt = (game: Game, { file }: Inquiry, haunt: string): Spot =>
  hauntsIn(game, settlementOf(game, file.victim)).get(haunt) as Spot;

/** The hero hears or sees a clue. A grievance goes into the journal too, like any other news. */
export function learnClue(game: Game, inquiry: Inquiry, clue: Clue, events: GameEvent[]): void {
  inquiry.found.push(clue.id);
  for (const line of clue.lines) say(game, isSpoken(clue) ? clue.source : null, line, clue.mood);
  if (clue.aside) say(game, null, clue.aside);
  noteFeelings(game.state.casework.dossier, [clue]);
  if (clue.kind === 'ground')
    enter(
      realmIn(game),
      { verb: 'gossip', args: [clue.source, game.story.hero, inquiry.file.place] },
      { about: clue.event },
      [],
    );
  events.push({ type: 'case', news: 'clue' });
}
