import type { ChronicleEntry } from '../story/chronicle.ts';
import { meaningOf } from './content.ts';
import { absolve, react, stakeIn } from './feelings.ts';
import type { Realm } from './realm.ts';
import type { Belief, Person } from './society.ts';
import { aggrieve, knownTie, stir, tieOf } from './ties.ts';

const MOST_NEWS = 5;
const MOST_DOUBTS = 3;
/** News stays fresh for this many days for each point of its worth. */
const DAYS_FRESH = 6;
/** Below this, nothing that a teller says is believed. */
const LEAST_TRUST = -6;
const SLANDER = 5;

export const isSure = ({ source, doer }: Belief): boolean => source !== 'told' && doer !== null;

/** How well worth telling an event still is. */
export const freshnessOf = (realm: Realm, event: number): number =>
  meaningOf(realm.content, realm.entry(event).foils ?? realm.entry(event).verb).news -
  realm.daysSince(event) / DAYS_FRESH;

function keepAsNews(realm: Realm, person: Person, event: number): void {
  const { news } = person;
  const freshness = freshnessOf(realm, event);
  if (freshness <= 0 || news.includes(event)) return;
  const staler = news.findIndex((each) => freshnessOf(realm, each) < freshness);
  news.splice(staler < 0 ? news.length : staler, 0, event);
  if (news.length > MOST_NEWS) news.pop();
}

/** Holds a telling against its teller. */
function takeOffence(realm: Realm, person: Person, telling: ChronicleEntry): void {
  const [teller] = telling.args;
  if (!realm.lives(teller)) return;
  person.beliefs[telling.id] ??= { event: telling.id, doer: teller, source: 'suffered', through: telling.id };
  const tie = tieOf(realm, person, teller);
  aggrieve(tie, telling.id, SLANDER);
  stir(tie, 'trust', -SLANDER);
}

/** Someone takes up a belief, in place of any that they had about that event. */
export function believe(realm: Realm, person: Person, belief: Belief): void {
  const entry = realm.entry(belief.event);
  const before = person.beliefs[entry.id];
  const { news, harm } = meaningOf(realm.content, entry.verb);
  if (before) belief.before = before;
  if (news > 0) person.beliefs[entry.id] = belief;
  if (news > 0 && (belief.source !== 'did' || harm === 0 || entry.foils)) keepAsNews(realm, person, entry.id);

  if (entry.unseen) {
    person.doubts = person.doubts.filter((event) => event !== entry.id);
    if (!isSure(belief) && stakeIn(realm, person, entry) > 0.3)
      person.doubts = [entry.id, ...person.doubts].slice(0, MOST_DOUBTS);
  }
  if (before?.doer === belief.doer) return;
  if (before?.doer) {
    absolve(realm, person, entry, before.doer);
    const telling = realm.entry(before.through);
    if (telling.lie && isSure(belief)) takeOffence(realm, person, telling);
  }
  if (belief.doer !== null) react(realm, person, entry, belief.doer);
}

/** Whom a telling or a discovery names as the doer. */
export const namedIn = (realm: Realm, { blames, about }: ChronicleEntry): string | null =>
  blames === undefined ? realm.entry(about as number).args[0] : blames;

const trustOf = (person: Person, other: string): number => knownTie(person, other)?.trust ?? 0;

/** Someone hears a telling, and believes it unless they know better or have it from a better source. */
export function hear(realm: Realm, person: Person, telling: ChronicleEntry, event: number): void {
  const [teller] = telling.args;
  const doer = namedIn(realm, telling);
  const held = person.beliefs[event];
  if (doer === person.id && realm.entry(event).args[0] !== person.id) {
    if (!held) believe(realm, person, { event, doer: null, source: 'told', through: telling.id });
    takeOffence(realm, person, telling);
    return;
  }
  if (held && (isSure(held) || doer === null || doer === held.doer)) return;
  if (held?.doer && trustOf(person, teller) <= trustOf(person, realm.entry(held.through).args[0])) return;
  // From a teller whom they despise, they take only that it happened.
  const credited = trustOf(person, teller) < LEAST_TRUST ? null : doer;
  if (!held || credited !== null)
    believe(realm, person, { event, doer: credited, source: 'told', through: telling.id });
}

/** The best that a teller has for a listener: something new to them, or a name that they lack. */
export function newsFor(realm: Realm, teller: Person, listener?: Person): Belief | undefined {
  for (const event of teller.news) {
    if (freshnessOf(realm, event) <= 0) return undefined;
    const belief = teller.beliefs[event];
    const held = listener?.beliefs[event];
    const corrects = held && belief.doer !== null && held.doer !== belief.doer && !isSure(held);
    if (!held || (corrects && (held.doer === null || isSure(belief)))) return belief;
  }
  return undefined;
}
