import { type Find, findPatterns } from '../../society/patterns.ts';
import { tellPattern } from '../../society/telling.ts';
import type { Game } from '../game.ts';
import { isRight, knowledgeOf, realmIn } from './knowledge.ts';
import { societyOf } from './society.ts';

/** One of the society's patterns, in words. */
export interface Saga extends Find {
  title: string;
  text: string;
}

const findsIn = (game: Game): Find[] => findPatterns(societyOf(game), game.pack.society);

const inWords = (game: Game, find: Find): Saga => ({
  ...find,
  ...tellPattern(societyOf(game), game.pack.society, find),
});

function playerKnows(game: Game, event: number): boolean {
  const known = knowledgeOf(game).get(event);
  return known !== undefined && isRight(known);
}

/** The patterns of which the player knows every event, and who really did it. */
export const knownSagas = (game: Game): Saga[] =>
  findsIn(game)
    .filter(({ events }) => events.every((event) => playerKnows(game, event)))
    .map((find) => inWords(game, find));

export const keyOfSaga = ({ pattern, events }: Find): string => `saga# ${pattern} ${events.join(' ')}`;

/** A pattern about other people that someone can bring up: they know all of it, or part of what the hero knows whole. */
export function sagaToTell(game: Game, teller: string): Saga | undefined {
  const realm = realmIn(game);
  const { beliefs } = realm.person(teller);
  const tellerKnows = (event: number): boolean => beliefs[event]?.doer === realm.entry(event).args[0];
  const find = findsIn(game)
    .filter((each) => !Object.values(each.people).includes(teller))
    .filter((each) => !game.state.broached.includes(keyOfSaga(each)))
    .find(
      ({ events }) =>
        events.every(tellerKnows) ||
        (events.some(tellerKnows) && events.every((event) => playerKnows(game, event))),
    );
  return find && inWords(game, find);
}
