import { tellingOf } from '../director/task/telling.ts';
import { argumentsOf } from '../story/facts.ts';
import type { Mood, Staging } from '../story/staging.ts';
import type { Deed, Named, Story } from '../story/story.ts';
import { placeOf } from '../story/story.ts';
import { type Subjects, word } from '../story/wording.ts';
import { directorOf, type Game } from './game.ts';
import { sayOneOf } from './talk/saying.ts';

type Names = Pick<Story, 'cast' | 'places' | 'items' | 'secrets'>;

export const named = <T extends Named>(things: readonly T[], id: string | undefined): T | undefined =>
  things.find((thing) => thing.id === id);

export const heroSubjects = ({ story }: Game): Subjects => ({ hero: named(story.cast, story.hero) });

/** Everyone and everything that this chapter or an earlier one has named, the latest first. */
export function namesKnown({ story, state }: Game): Names {
  const now = {
    cast: state.plot.cast,
    places: state.plot.places,
    items: story.items,
    secrets: story.secrets,
  };
  if (state.chapters.length === 0) return now;
  const chapters = [now, ...state.chapters.toReversed()];
  return {
    cast: chapters.flatMap(({ cast }) => cast),
    places: chapters.flatMap(({ places }) => places),
    items: chapters.flatMap(({ items }) => items),
    secrets: chapters.flatMap(({ secrets }) => secrets),
  };
}

/** `poison the king with the apple`, for a verb that has no words of its own. */
function spelledOut({ cast, items, secrets }: Names, deed: Deed): string {
  const everything = [...cast, ...items, ...secrets];
  const [object, ...rest] = deed.args.slice(1, -1).map((id) => named(everything, id)?.phrase);
  return [deed.verb.replaceAll('-', ' '), object, rest.length > 0 && `with ${rest.join(' and ')}`]
    .filter(Boolean)
    .join(' ');
}

/** What the slots of a deed's lines stand for, but for the hero. */
export function subjectsAmong(names: Names, { prepositions }: Staging, deed: Deed): Subjects {
  const among = <T extends Named>(things: readonly T[]): T[] =>
    deed.args.flatMap((id) => named(things, id) ?? []);
  const [who, other] = among(names.cast);
  const place = named(names.places, placeOf(deed));
  return {
    who,
    other,
    item: among(names.items).at(0),
    secret: among(names.secrets).at(0),
    place,
    there: place && { phrase: `${prepositions[place.environment] ?? 'at'} ${place.phrase}` },
    deed: { phrase: spelledOut(names, deed) },
  };
}

export function subjectsOf(game: Game, deed: Deed): Subjects {
  const { adaptation } = directorOf(game);
  return {
    ...heroSubjects(game),
    ...subjectsAmong(namesKnown(game), game.pack.staging, deed),
    ...(adaptation && tellingOf(adaptation, deed, game.state.plot.cast)),
  };
}

export function say(game: Game, speaker: string | null, text: string, mood: Mood = 'calm'): void {
  game.state.speech.push({ speaker, text, mood });
}

/** The narrator makes one of the stock remarks. */
export function remark(game: Game, occasion: keyof Staging['remarks'], subjects: Subjects = {}): void {
  sayOneOf(game, null, game.pack.staging.remarks[occasion], subjects);
}

/** The first entry whose `when` is true of a character. */
export function firstTrueOf<T extends { when?: string }>(
  game: Game,
  character: string,
  entries: T[],
): T | undefined {
  return entries.find(({ when }) => {
    if (when === undefined) return true;
    const [predicate, ...pattern] = word(when, {
      who: { phrase: character },
      hero: { phrase: game.story.hero },
    }).split(' ');
    return argumentsOf(game.state.facts, predicate).some((args) =>
      pattern.every((wanted, index) => wanted === '*' || wanted === args[index]),
    );
  });
}
