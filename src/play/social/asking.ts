import { meaningOf, rowOf } from '../../society/content.ts';
import { type Account, motivesOf } from '../../society/questions.ts';
import { realmOf } from '../../society/realm.ts';
import type { ChronicleEntry } from '../../story/chronicle.ts';
import { word } from '../../story/wording.ts';
import { type Game, randomFor } from '../game.ts';
import { say } from '../lines.ts';
import { lineFor, tellHero } from './hearsay.ts';
import { knownEntries } from './knowledge.ts';
import { societyOf } from './society.ts';
import { subjectIn, toldBy } from './voice.ts';

const MOST_QUESTIONS = 3;

export interface Question {
  event: number;
  label: string;
}

const keyOf = (person: string, event: number): string => `${person} why ${event}`;

/** What moved the doer of a deed, as far as someone knows: all of it if it was their own. */
function reasonsKnownTo(game: Game, person: string, entry: ChronicleEntry): Account[] {
  const realm = realmOf(societyOf(game), game.pack.society);
  const { beliefs } = realm.person(person);
  return motivesOf(realm, entry).filter(({ event }) => entry.args[0] === person || beliefs[event]);
}

/** The wrongs that the player knows of and could ask someone about: their own, and those whose cause they know. */
export function questionsFor(game: Game, person: string): Question[] {
  const { state, story, pack } = game;
  const canExplain = (entry: ChronicleEntry): boolean =>
    entry.args[0] === person || reasonsKnownTo(game, person, entry).length > 0;
  return knownEntries(game)
    .filter(({ entry, doer }) => doer === entry.args[0] && doer !== story.hero && !entry.foils)
    .filter(({ entry }) => meaningOf(pack.society, entry.verb).harm > 0)
    .filter(({ entry }) => !state.broached.includes(keyOf(person, entry.id)) && canExplain(entry))
    .slice(-MOST_QUESTIONS)
    .map(({ entry, doer }) => ({
      event: entry.id,
      label: word(pack.staging.prompts.why, { deed: toldBy(game, story.hero, { event: entry.id, doer }) }),
    }));
}

/** Someone gives the reasons for a deed, and the player learns of the events behind it. */
export function askWhy(game: Game, person: string, event: number): void {
  const { state, pack } = game;
  const society = societyOf(game);
  const entry = society.chronicle[event - 1];
  const isOwn = entry.args[0] === person;
  const reasons = reasonsKnownTo(game, person, entry).slice(0, 2);
  state.broached.push(keyOf(person, event));
  for (const [index, reason] of reasons.entries()) {
    const occasion = index > 0 ? 'besides' : isOwn ? 'because' : 'surmise';
    say(game, person, lineFor(game, occasion, person, { ...reason, teller: null }));
    tellHero(game, person, reason);
  }
  if (reasons.length > 0) return;
  const { wants } = rowOf(pack.society.desires, realmOf(society, pack.society).person(person).desire);
  const line = randomFor(game, 'desire', person).pick(pack.staging.hearsay.desire);
  say(game, person, word(line, { who: subjectIn(game, person), told: { phrase: wants } }));
}
