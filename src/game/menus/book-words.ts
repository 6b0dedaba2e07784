import { findActor, type Game } from '../../play/game.ts';
import { placeOfRegion } from '../../play/places.ts';
import { isFoe } from '../../play/social/judgement.ts';
import type { Recollection } from '../../play/social/recollection.ts';
import { realmIn } from '../../play/social/society.ts';
import { lairOf } from '../../play/social/villainy.ts';
import { subjectIn } from '../../play/social/voice.ts';
import { knownFoesOf } from '../../play/talk/speaker.ts';
import type { Opinion } from '../../society/questions.ts';
import { capitalised } from '../../story/names.ts';
import { regionAt } from '../../world/world.ts';

/** Within a sentence: `the witch`, `you`. */
export const phraseOf = (game: Game, person: string): string =>
  person === game.story.hero ? 'you' : subjectIn(game, person).phrase;

/** As a label: `Witch`, `You`. */
export const nameOf = (game: Game, person: string): string =>
  person === game.story.hero
    ? 'You'
    : capitalised(findActor(game, person)?.name ?? subjectIn(game, person).phrase);

const SOURCES = {
  did: 'You did it',
  suffered: 'You were there',
  saw: 'You saw it',
  found: 'You found it out',
  shown: 'The tale told of it',
};

export const sourceOf = (game: Game, { source, teller }: Recollection): string =>
  source === 'told' ? `From ${phraseOf(game, teller as string)}` : SOURCES[source];

/** What follows a name: `trusts you and is fond of you`. */
export function regardOf({ trust, love, rivalry, allied }: Omit<Opinion, 'accounts'>): string {
  const firstOf = (...grades: [isMet: boolean, words: string][]): string[] =>
    grades
      .find(([isMet]) => isMet)
      ?.slice(1, 2)
      .map(String) ?? [];
  const warm = [
    ...firstOf([allied, 'has sworn to stand by you']),
    ...firstOf([love >= 6, 'loves you'], [love >= 2, 'is fond of you']),
    ...firstOf([trust >= 7, 'would trust you with anything'], [trust >= 3, 'trusts you']),
  ];
  const cold = [
    ...firstOf(
      [rivalry >= 7, 'hates you'],
      [rivalry >= 3, 'bears you a grudge'],
      [rivalry >= 1 || love <= -2, 'has taken against you'],
    ),
    ...firstOf([trust <= -6, 'does not believe a word that you say'], [trust <= -2, 'is wary of you']),
  ];
  const sides = [warm, cold].filter((side) => side.length > 0).map((side) => side.join(' and '));
  return sides.join(', but ') || 'has no strong feelings about you';
}

/** `Smith, of Larkham`. The tale's own people have no trade, and their homes are for the hero to find. */
export function stationOf(game: Game, person: string, dead: ReadonlySet<string>): string {
  const { world, state, story } = game;
  const actor = findActor(game, person);
  if (person === story.hero) return capitalised(actor?.name ?? '');
  const who = realmIn(game).person(person);
  const { trade } = who;
  // A foe may open the tale in somebody else's town. One of an earlier tale has no lair to name.
  const isOldFoe = isFoe(game, person) && !state.plot.foes.includes(person);
  const home = isOldFoe ? undefined : knownFoesOf(game).includes(person) ? lairOf(game, who) : who.home;
  const isLocal = actor?.role === 'local';
  // Where a local was settled, since a move is news that the player may not have had.
  const settled = world.locals.find((_, index) => `local#${index}` === person);
  const region = settled
    ? regionAt(world, settled.spot)
    : (state.visited.find((each) => placeOfRegion(game, each).id === home) ?? -1);
  const parts = [
    dead.has(person) && 'dead',
    isLocal && trade,
    region >= 0 && `of ${placeOfRegion(game, region).phrase}`,
  ];
  return capitalised(parts.filter(Boolean).join(', '));
}
