import { isSure } from '../../society/beliefs.ts';
import { meaningOf, rowOf } from '../../society/content.ts';
import { type Account, beliefsOf, motivesOf } from '../../society/questions.ts';
import type { ChronicleEntry } from '../../story/chronicle.ts';
import { word } from '../../story/wording.ts';
import { type Game, randomFor } from '../game.ts';
import { say } from '../lines.ts';
import { lineFor, type Occasion, tellHero } from './hearsay.ts';
import { isRight, type Known, knowledgeOf, knownEntries, realmIn } from './knowledge.ts';
import { societyOf } from './society.ts';
import { askedOf, subjectIn } from './voice.ts';

const MOST_QUESTIONS = 3;
const MOST_REASONS = 2;

export interface Question {
  event: number;
  label: string;
}

const keyOf = (person: string, event: number): string => `${person} why ${event}`;

export const wasAsked = (game: Game, person: string, event: number): boolean =>
  game.state.broached.includes(keyOf(person, event));

/** What moved the doer of a deed, as far as someone knows: all of it if it was their own. */
function reasonsKnownTo(game: Game, person: string, entry: ChronicleEntry): Account[] {
  const realm = realmIn(game);
  const { beliefs } = realm.person(person);
  return motivesOf(realm, entry).filter(({ event }) => entry.args[0] === person || beliefs[event]);
}

/**
 * Whoever is blamed for a wrong can be asked about it, rightly or not, and so can anyone with a reason to add.
 * Only its doer is asked about any other deed.
 */
export function canBeAsked(game: Game, person: string, known: Known): boolean {
  const { entry, doer } = known;
  const { hero } = game.story;
  if (person === hero || doer === hero || entry.foils || wasAsked(game, person, entry.id)) return false;
  const isWrong = meaningOf(game.pack.society, entry.verb).harm > 0;
  if (doer === person && isWrong) return true;
  if (doer !== person && !isWrong) return false;
  const isNew = ({ event }: Account): boolean => !knowledgeOf(game).has(event);
  return isRight(known) && reasonsKnownTo(game, person, entry).some(isNew);
}

/** The latest events that the hero could ask someone about. Of two that read alike, the later comes first. */
export function questionsFor(game: Game, person: string): Question[] {
  const events = new Map<string, number>();
  for (const known of knownEntries(game).reverse()) {
    if (events.size === MOST_QUESTIONS) break;
    if (!canBeAsked(game, person, known)) continue;
    const label = word(game.pack.staging.prompts.why, { deed: askedOf(game, person, known) });
    if (!events.has(label)) events.set(label, known.entry.id);
  }
  return [...events].map(([label, event]) => ({ event, label })).reverse();
}

/** Someone who is wrongly blamed says so, and names the true doer if they are sure of it. */
function deny(game: Game, person: string, event: number): void {
  say(game, person, lineFor(game, 'denial', person), 'angry');
  const own = beliefsOf(societyOf(game), game.pack.society, person).find((each) => each.event === event);
  if (!own || !isSure(own)) return;
  say(game, person, lineFor(game, 'correction', person, own));
  tellHero(game, person, own);
}

function occasionFor(game: Game, person: string, entry: ChronicleEntry, reason: Account): Occasion {
  if (entry.args[0] !== person) return 'surmise';
  const cause = realmIn(game).entry(reason.event);
  const isGrudge = [entry, cause].every(
    ({ verb, foils }) => meaningOf(game.pack.society, foils ?? verb).harm > 0,
  );
  return isGrudge && (reason.doer !== person || cause.foils) ? 'because' : 'consequence';
}

function ownUp(game: Game, person: string, event: number): void {
  const { pack } = game;
  const { wants } = rowOf(pack.society.desires, realmIn(game).person(person).desire);
  const line = randomFor(game, 'desire', person, event).pick(pack.staging.hearsay.desire);
  say(game, person, word(line, { who: subjectIn(game, person), told: { phrase: wants } }));
}

/** Someone gives the reasons for a deed, and the player learns of the events behind it. */
export function askWhy(game: Game, person: string, event: number): void {
  const known = knowledgeOf(game);
  const entry = realmIn(game).entry(event);
  game.state.broached.push(keyOf(person, event));
  if (known.get(event)?.doer === person && entry.args[0] !== person) {
    deny(game, person, event);
    return;
  }
  const reasons = reasonsKnownTo(game, person, entry)
    .sort((one, other) => Number(known.has(one.event)) - Number(known.has(other.event)))
    .slice(0, MOST_REASONS);
  if (reasons.length === 0) ownUp(game, person, event);
  for (const [index, reason] of reasons.entries()) {
    const occasion = index > 0 ? 'besides' : occasionFor(game, person, entry, reason);
    say(game, person, lineFor(game, occasion, person, { ...reason, teller: null }));
    tellHero(game, person, reason);
  }
}
