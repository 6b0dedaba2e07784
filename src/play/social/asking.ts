import { isSure } from '../../society/beliefs.ts';
import { meaningOf, rowOf } from '../../society/content.ts';
import { type Account, beliefsOf, motivesOf, moverOf } from '../../society/questions.ts';
import { knowsRightly } from '../../society/retelling.ts';
import type { ChronicleEntry } from '../../story/chronicle.ts';
import { type Subjects, word } from '../../story/wording.ts';
import type { Game } from '../game.ts';
import { say } from '../lines.ts';
import { sayOneOf } from '../talk/saying.ts';
import { lineFor, type Occasion, tellHero } from './hearsay.ts';
import { isFoe } from './judgement.ts';
import { isRight, type Known, knowledgeOf, knownEntries } from './knowledge.ts';
import { isReason } from './reasons.ts';
import { realmIn, societyOf } from './society.ts';
import { motiveToAskAbout, villainOf } from './villainy.ts';
import { askedOf, subjectIn, toldBy } from './voice.ts';

const MOST_QUESTIONS = 3;
const MOST_REASONS = 2;

export interface Question {
  event: number;
  label: string;
}

const keyOf = (person: string, event: number): string => `${person} why ${event}`;

const wasAsked = (game: Game, person: string, event: number): boolean =>
  game.state.broached.includes(keyOf(person, event));

const accountHeldBy = (game: Game, person: string, event: number): Account | undefined =>
  beliefsOf(societyOf(game), game.pack.society, person).find((each) => each.event === event);

/** What moved the doer of a deed, as far as someone knows: all of it if it was their own. */
function reasonsKnownTo(game: Game, person: string, entry: ChronicleEntry): Account[] {
  const realm = realmIn(game);
  const { beliefs } = realm.person(person);
  // A foe is not in on the village's talk.
  const knows = (event: number): boolean =>
    beliefs[event] !== undefined && !(beliefs[event].source === 'told' && isFoe(game, person));
  return motivesOf(realm, entry).filter(
    ({ event }) => isReason(game, entry, event) && (moverOf(entry) === person || knows(event)),
  );
}

/** Whether someone with nothing to answer for saw a deed, or found out who did it. */
function canSettle(game: Game, person: string, { entry, doer, denial }: Known): boolean {
  const belief = realmIn(game).person(person).beliefs[entry.id];
  return belief !== undefined && isSure(belief) && ![doer, entry.args[0], denial?.blames].includes(person);
}

/**
 * Whoever is blamed for a wrong can be asked about it, rightly or not, and so can anyone with a reason to add.
 * Only its doer is asked about any other deed, and only a witness about one that is denied.
 */
export function canBeAsked(game: Game, person: string, known: Known): boolean {
  const { entry, denial } = known;
  const { hero } = game.story;
  const doer = entry.foils ? moverOf(entry) : known.doer;
  if (person === hero || doer === hero) return false;
  if (denial) return canSettle(game, person, known);
  if (wasAsked(game, person, entry.id)) return false;
  const isWrong = meaningOf(game.pack.society, entry.verb).harm > 0;
  if (doer === person && isWrong) return true;
  if (doer !== person && !isWrong) return false;
  const isNew = ({ event }: Account): boolean => !knowledgeOf(game).has(event);
  return isRight(known) && reasonsKnownTo(game, person, entry).some(isNew);
}

type Labeller = (prompt: string, subjects: Subjects) => string;

/** What drove the villain, for the villain or anyone else who knows. */
function questionOfMotive(game: Game, person: string, labelOf: Labeller): Question[] {
  const event = motiveToAskAbout(game);
  const realm = realmIn(game);
  if (event === undefined || !knowsRightly(realm, realm.person(person), event)) return [];
  return [{ event, label: labelOf(game.pack.staging.prompts.motive, { who: villainOf(game) }) }];
}

/** What the hero could ask someone: of the villain's motive, and of the events most lately learned of. */
export function questionsFor(game: Game, person: string, { byName = false } = {}): Question[] {
  const labelOf: Labeller = (prompt, subjects) =>
    word(byName ? prompt : prompt.replace(' {other}', ''), { ...subjects, other: subjectIn(game, person) });
  const { why, whether } = game.pack.staging.prompts;
  const events = new Map<string, number>();
  for (const known of knownEntries(game).sort((one, other) => other.learnedIn - one.learnedIn)) {
    if (events.size === MOST_QUESTIONS) break;
    if (!canBeAsked(game, person, known)) continue;
    const label = labelOf(known.denial ? whether : why, { deed: askedOf(game, person, known, byName) });
    if (!events.has(label)) events.set(label, known.entry.id);
  }
  const questions = [...events].map(([label, event]) => ({ event, label })).reverse();
  return [...questions, ...questionOfMotive(game, person, labelOf)];
}

/** The innocent name the true doer if they are sure of it, and the guilty name a rival if they have one. */
function deny(game: Game, person: string, entry: ChronicleEntry): void {
  const realm = realmIn(game);
  const isGuilty = entry.args[0] === person;
  const own = accountHeldBy(game, person, entry.id);
  const scapegoat = realm
    .person(person)
    .ties.find(
      ({ other, rivalry }) => rivalry > 0 && other !== game.story.hero && !entry.args.includes(other),
    );
  const doer = (isGuilty ? scapegoat?.other : own && isSure(own) ? own.doer : null) ?? null;
  const claim = { event: entry.id, doer, teller: null, mistaken: isGuilty };
  say(game, person, lineFor(game, 'denial', person), 'angry');
  if (doer !== null) say(game, person, lineFor(game, 'correction', person, claim));
  tellHero(game, person, claim, { lie: isGuilty });
}

/** Someone says what they know of an event, and the player learns of it. */
function relate(game: Game, person: string, occasion: Occasion, account: Account): void {
  say(game, person, lineFor(game, occasion, person, { ...account, teller: null }));
  tellHero(game, person, account);
}

function occasionFor(game: Game, person: string, entry: ChronicleEntry, reason: Account): Occasion {
  const realm = realmIn(game);
  const cause = realm.entry(reason.event);
  const isGrudge = [entry, cause].every(
    ({ verb, foils }) => meaningOf(game.pack.society, foils ?? verb).harm > 0,
  );
  const victim = entry.foils ? entry.args[0] : realm.targetOf(entry);
  const isMisplaced = isGrudge && !cause.foils && ![victim, moverOf(entry), null].includes(reason.doer);
  if (moverOf(entry) !== person) return isMisplaced ? 'spillover' : 'surmise';
  if (isMisplaced) return 'embittered';
  return isGrudge && (reason.doer !== person || cause.foils) ? 'because' : 'consequence';
}

function ownUp(game: Game, person: string): void {
  const { pack } = game;
  const { wants } = rowOf(pack.society.desires, realmIn(game).person(person).desire);
  sayOneOf(game, person, pack.staging.hearsay.desire, { told: { phrase: wants } });
}

/** Someone gives the reasons for a deed, and the player learns of the events behind it. */
function explain(game: Game, person: string, entry: ChronicleEntry): void {
  const known = knowledgeOf(game);
  game.state.broached.push(keyOf(person, entry.id));
  const readAlike = (one: Account, other: Account): boolean =>
    toldBy(game, person, one).phrase === toldBy(game, person, other).phrase;
  const reasons = reasonsKnownTo(game, person, entry)
    .sort((one, other) => Number(known.has(one.event)) - Number(known.has(other.event)))
    .filter((reason, index, all) => all.findIndex((each) => readAlike(each, reason)) === index)
    .slice(0, MOST_REASONS);
  if (reasons.length === 0) ownUp(game, person);
  for (const [index, reason] of reasons.entries())
    relate(game, person, index > 0 ? 'besides' : occasionFor(game, person, entry, reason), reason);
}

/** Someone answers one of their `questionsFor`. Nobody owns up to what was done unseen until it is proved. */
export function askWhy(game: Game, person: string, event: number): void {
  const known = knowledgeOf(game).get(event);
  const entry = realmIn(game).entry(event);
  const own = (): Account => accountHeldBy(game, person, event) as Account;
  if (!known) relate(game, person, person === game.story.villain ? 'because' : 'surmise', own());
  else if (known.denial) relate(game, person, own().source === 'found' ? 'discovery' : 'testimony', own());
  else if (known.doer === person && (!isRight(known) || (entry.unseen && !known.isProved)))
    deny(game, person, entry);
  else explain(game, person, entry);
}
