import { type Account, beliefsOf } from '../../society/questions.ts';
import type { ChronicleEntry } from '../../story/chronicle.ts';
import type { Game } from '../game.ts';
import { societyOf } from './society.ts';

/** An event as the player knows it, which may be wrongly. */
export interface Known extends Pick<Account, 'doer' | 'source' | 'teller'> {
  entry: ChronicleEntry;
}

/** What the hero has done, seen or been told, and what the tale has shown from afar, in the order that it happened. */
export function knownEntries(game: Game): Known[] {
  const { state, story, pack } = game;
  const known = new Map<number, Known>();
  for (const { event, doer, source, teller } of beliefsOf(societyOf(game), pack.society, story.hero))
    known.set(event, { entry: state.chronicle[event - 1], doer, source, teller });
  for (const id of state.annals) {
    const entry = state.chronicle[id - 1];
    const [doer] = entry.args;
    known.set(id, { entry, doer, source: doer === story.hero ? 'did' : 'saw', teller: null });
  }
  return [...known.values()].sort((one, other) => one.entry.id - other.entry.id);
}
