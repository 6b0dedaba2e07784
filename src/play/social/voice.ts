import { bondOf, clauseOf, pronounFor, subjectFor } from '../../society/sentences.ts';
import type { Naming } from '../../society/wordings.ts';
import { stagingOf } from '../../story/staging.ts';
import { type Subject, word } from '../../story/wording.ts';
import type { Game } from '../game.ts';
import { subjectsOf } from '../lines.ts';
import type { Known } from './knowledge.ts';
import { realmIn } from './society.ts';

export const subjectIn = (game: Game, id: string): Subject => subjectFor(realmIn(game), id);

/** A wrong to somebody else is no motive until the tie is told: `Corvin's sister Ada`, `my sister Ada` or `your sister Ada`. */
export function namedInMotive(
  game: Game,
  event: number,
  id: string,
  speaker?: string,
  listener?: string,
): Subject {
  const realm = realmIn(game);
  const subject = subjectFor(realm, id);
  const villain = realm.people.get(game.story.villain ?? '');
  if (villain?.motive !== event || realm.targetOf(realm.entry(event)) !== id) return subject;
  const bond = bondOf(realm, villain, id, event);
  const whose = villain.id === speaker ? 'my' : villain.id === listener ? 'your' : `${villain.phrase}'s`;
  return bond ? { ...subject, phrase: `${whose} ${bond} ${subject.phrase}` } : subject;
}

/** An event as someone tells it, by default to the hero: `you killed my friend`, with the doer whom they take it to have. */
export function toldBy(
  game: Game,
  speaker: string,
  { event, doer }: { event: number; doer: string | null },
  listener = game.story.hero,
  justNamed: string | null = null,
): Subject {
  const realm = realmIn(game);
  const naming: Naming = (id, isSubject) => {
    const subject = subjectFor(realm, id);
    if (id === speaker) return { ...subject, phrase: isSubject ? 'I' : 'me' };
    if (id === listener) return { ...subject, phrase: 'you' };
    return id === justNamed
      ? pronounFor(subject, isSubject)
      : namedInMotive(game, event, id, speaker, listener);
  };
  return { phrase: clauseOf(realm, realm.entry(event), naming, doer) };
}

/** An event in which the hero is `you`, and the person `facing` the hero, if any, is `she` or `him`. */
function inHeroTerms(
  game: Game,
  event: number,
  doer: string | null,
  facing?: string,
  isNamed = false,
): Subject {
  const realm = realmIn(game);
  const entry = realm.entry(event);
  const naming: Naming = (id, isSubject) => {
    const who = subjectFor(realm, id);
    // Unless they have just been named, `they` would read as some others.
    if (id === facing && (isNamed || who.pronouns !== 'they')) return pronounFor(who, isSubject);
    return id === game.story.hero ? { ...who, phrase: 'you' } : namedInMotive(game, event, id);
  };
  const { annals, chapters } = game.state;
  const isOfThisTale = event > (chapters.at(-1)?.lastEntry ?? 0) && annals.includes(event);
  if (game.pack.society.verbs.has(entry.verb) || !isOfThisTale)
    return { phrase: clauseOf(realm, entry, naming, doer, { placeless: facing !== undefined }) };
  // Only the tale has words for a verb of the story's own.
  const template = stagingOf(game.pack.staging, entry.verb)
    .chronicle.replace(/^\{\w/, (start) => start.toLowerCase())
    .replace(/\.$/, '');
  return { phrase: word(template, { ...subjectsOf(game, entry), who: naming(entry.args[0], true) }) };
}

/** An event as the journal has it: `Odo stole the lamp from you in Larkham`. */
export const recalled = (game: Game, { event, doer }: { event: number; doer: string | null }): Subject =>
  inHeroTerms(game, event, doer);

/** An event as the hero would put it to someone: `he stole the lamp from you`. */
export const askedOf = (game: Game, person: string, { entry, doer }: Known, isNamed = false): Subject =>
  inHeroTerms(game, entry.id, doer, person, isNamed);
