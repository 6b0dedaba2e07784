import { leastBy } from '../../core/maths.ts';
import { meaningOf } from '../../society/content.ts';
import { type Find, Sifter } from '../../society/patterns.ts';
import { deedsOf, knowsRightly, retell } from '../../society/retelling.ts';
import type { Hooks } from '../../society/society.ts';
import { tellPattern } from '../../society/telling.ts';
import type { ChronicleEntry } from '../../story/chronicle.ts';
import type { Game } from '../game.ts';
import { isRight, knowledgeOf } from './knowledge.ts';
import { realmIn, societyOf } from './society.ts';

/** One of the society's patterns, in words. */
export interface Saga extends Find {
  title: string;
  text: string;
}

const sifters = new WeakMap<ChronicleEntry[], Sifter>();

function findsIn(game: Game): readonly Find[] {
  const { chronicle } = game.state;
  const sifter = sifters.get(chronicle) ?? new Sifter(game.pack.society.patterns);
  sifters.set(chronicle, sifter);
  return sifter.findsIn(realmIn(game));
}

const inWords = (game: Game, find: Find): Saga => ({
  ...find,
  ...tellPattern(societyOf(game), game.pack.society, find),
});

function playerKnows(game: Game, event: number): boolean {
  const known = knowledgeOf(game).get(event);
  return known !== undefined && isRight(known);
}

const deedsIn = (game: Game, find: Find): number[] => deedsOf(realmIn(game), find);

function knows(game: Game, person: string, event: number): boolean {
  const realm = realmIn(game);
  return knowsRightly(realm, realm.person(person), event);
}

const knowsAll = (game: Game, person: string, find: Find): boolean =>
  deedsIn(game, find).every((event) => knows(game, person, event));

/** The patterns of which the player knows every deed, and who really did it. */
export const knownSagas = (game: Game): Saga[] =>
  findsIn(game)
    .filter((find) => deedsIn(game, find).every((event) => playerKnows(game, event)))
    .map((find) => inWords(game, find));

export const keyOfSaga = ({ pattern, events }: Find): string => `saga# ${pattern} ${events.join(' ')}`;

/** The patterns of which someone knows every deed and who really did it, their own included, the latest first. */
export const sagasKnownTo = (game: Game, person: string): Saga[] =>
  findsIn(game)
    .filter((find) => knowsAll(game, person, find))
    .map((find) => inWords(game, find))
    .reverse();

/** The kind and the events of each story that the hero has been told. */
const sagasTold = ({ state }: Game): Pick<Find, 'pattern' | 'events'>[] =>
  state.broached
    .filter((key) => key.startsWith('saga# '))
    .map((key) => key.split(' '))
    .map(([, pattern, ...events]) => ({ pattern, events: events.map(Number) }));

const timesTold = (game: Game, { pattern }: Find): number =>
  sagasTold(game).filter((told) => told.pattern === pattern).length;

export const nextWordingOf = (game: Game, find: Find): string =>
  tellPattern(societyOf(game), game.pack.society, find, timesTold(game, find)).text;

/** Whether the hero has heard it, or another of its kind that has an event or a stolen thing in common with it. */
export function isOldStory(game: Game, { pattern, events }: Find): boolean {
  const realm = realmIn(game);
  const mattersIn = (some: number[]): (string | number)[] =>
    some.map((event) => realm.argumentOf(realm.entry(event), 'item') ?? event);
  return sagasTold(game).some(
    (told) =>
      told.pattern === pattern && mattersIn(told.events).some((each) => mattersIn(events).includes(each)),
  );
}

const gravityOf = (game: Game, { events }: Find): number =>
  Math.max(...events.map((event) => meaningOf(game.pack.society, realmIn(game).entry(event).verb).harm));

/**
 * The gravest pattern about other people that someone can bring up: they know all of it, or part of what the hero
 * knows whole. No kind is told again while the land has a story of a kind that has been told less.
 */
export function sagaToTell(game: Game, teller: string): Saga | undefined {
  const tellerKnows = (event: number): boolean => knows(game, teller, event);
  const untold = findsIn(game).filter((each) => !isOldStory(game, each));
  const fewest = Math.min(...untold.map((each) => timesTold(game, each)));
  const tellable = untold
    .filter((each) => timesTold(game, each) === fewest && !Object.values(each.people).includes(teller))
    .filter((each) => {
      const deeds = deedsIn(game, each);
      return (
        deeds.every(tellerKnows) ||
        (deeds.some(tellerKnows) && deeds.every((event) => playerKnows(game, event)))
      );
    });
  const find = leastBy(tellable.reverse(), (each) => -gravityOf(game, each));
  return find && inWords(game, find);
}

/** The locals tell one another the patterns that they know. */
export const spreadSagas = (game: Game, hooks: Hooks): void =>
  retell(societyOf(game), game.pack.society, findsIn(game), hooks);

/** The latest pattern that an event is part of, if someone knows all of it. */
export function sagaBehind(game: Game, person: string, event: number | null): Saga | undefined {
  if (event === null) return undefined;
  const find = findsIn(game).findLast((each) => each.events.includes(event) && knowsAll(game, person, each));
  return find && inWords(game, find);
}
