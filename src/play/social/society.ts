import { type Realm, realmOf } from '../../society/realm.ts';
import type { Society } from '../../society/society.ts';
import type { ChronicleEntry } from '../../story/chronicle.ts';
import type { Game } from '../game.ts';
import type { GameState } from '../state.ts';

/** The game's society. It shares the game's facts and chronicle, which a save holds only once. */
export function societyOf({ state }: Pick<Game, 'state'>): Society {
  const society = state.society as Society;
  if (society.facts === state.facts && society.chronicle === state.chronicle) return society;
  const unsaved = { enumerable: false, configurable: true };
  return Object.defineProperties(society, {
    facts: { ...unsaved, value: state.facts },
    chronicle: { ...unsaved, value: state.chronicle },
  });
}

export const realmIn = (game: Game): Realm => realmOf(societyOf(game), game.pack.society);

/** The entries that the plot and the hero have made, without the daily life around them. */
export const annalsOf = ({ annals, chronicle }: GameState): ChronicleEntry[] =>
  annals.map((id) => chronicle[id - 1]);
