import type { ChronicleEntry } from '../story/chronicle.ts';
import { placeOf } from '../story/story.ts';
import { meaningOf, rowOf } from './content.ts';
import type { Realm } from './realm.ts';
import type { Belief, Person, Tie } from './society.ts';
import { aggrieve, alliesOf, careOf, knownTie, stir, tieOf } from './ties.ts';

/** How much of a deed's harm or kindness colours the opinion of someone whom it does not touch. */
const PUBLIC_SHARE = 0.4;
/** How much of a deed's harm is felt when it was tried and failed. */
const ATTEMPT_SHARE = 0.5;
/** The most of the rivalry toward a killer that falls on one of the killer's allies. */
const ALLY_SHARE = 0.6;
/** Smaller stirrings are not worth keeping a tie for. */
const LEAST_FELT = 0.4;
/** With this much at stake, nobody asks whether a harm was deserved. */
const DEAR = 0.5;
/** The least harm that puts its doer beyond pity. */
const CRIME = 7;
const JEALOUS_LOVE = 3;
const WEEKLY_COOLING = 0.22;
const WEEKLY_WEAR = 0.08;

const temperOf = ({ content }: Realm, person: Person): number =>
  rowOf(content.personalities, person.personality).temper;

/** From 0 to 1: how far an event touches someone. */
export function stakeIn(realm: Realm, person: Person, entry: ChronicleEntry): number {
  const target = entry.foils ? entry.args[0] : realm.targetOf(entry);
  if (target === person.id) return 1;
  const { friends, locals } = meaningOf(realm.content, entry.verb);
  const forFriend = target === undefined ? 0 : careOf(knownTie(person, target)) * friends;
  return Math.max(forFriend, person.home === placeOf(entry) ? locals : 0);
}

/** Whether someone thinks that the hero's victim had it coming: a tale's foe, or one whom they know for a killer or the like. */
export function excuses(realm: Realm, person: Person, entry: ChronicleEntry): boolean {
  if (realm.people.get(entry.args[0])?.control !== 'player' || stakeIn(realm, person, entry) >= DEAR)
    return false;
  const victim = realm.targetOf(entry);
  const isCrime = ({ event, doer }: Belief): boolean =>
    doer === victim && event < entry.id && meaningOf(realm.content, realm.entry(event).verb).harm >= CRIME;
  return entry.deserved ?? Object.values(person.beliefs).some(isCrime);
}

function blameAlly(
  realm: Realm,
  person: Person,
  { other, trust }: Tie,
  killing: number,
  anger: number,
): void {
  const share = (anger * ALLY_SHARE * trust) / 10;
  if (other !== person.id && share >= LEAST_FELT) aggrieve(tieOf(realm, person, other), killing, share);
}

function resent(realm: Realm, person: Person, entry: ChronicleEntry, doer: string, harm: number): void {
  const stake = stakeIn(realm, person, entry);
  const distrust = harm * (stake * 0.6 + (PUBLIC_SHARE * (100 - person.ideology)) / 100);
  if (distrust < LEAST_FELT) return;
  const tie = tieOf(realm, person, doer);
  stir(tie, 'trust', -distrust);
  stir(tie, 'love', -harm * stake * 0.6);
  // The wrongs of one's own kin and friends are easier to excuse.
  const anger = harm * stake * temperOf(realm, person) * (stake < 1 ? 1 - careOf(tie) * 0.7 : 1);
  if (anger < LEAST_FELT) return;
  aggrieve(tie, entry.id, anger);
  if (entry.verb !== 'kill') return;
  for (const alliance of alliesOf(realm, realm.person(doer)))
    if (person.beliefs[alliance.boundIn]) blameAlly(realm, person, alliance, entry.id, anger);
}

/** Someone hears of an alliance with one whom they already hold to be a killer. */
function learnOfAlliance(realm: Realm, person: Person, { args }: ChronicleEntry): void {
  for (const [killer, ally] of [args, [args[1], args[0]]]) {
    const killing = knownTie(person, killer)?.grievances.find(
      ({ event }) => realm.entry(event).verb === 'kill' && person.beliefs[event]?.doer === killer,
    );
    const alliance = killing && knownTie(realm.person(killer), ally);
    if (alliance && realm.lives(ally)) blameAlly(realm, person, alliance, killing.event, killing.weight);
  }
}

function thank(realm: Realm, person: Person, entry: ChronicleEntry, doer: string, kindness: number): void {
  const stake = stakeIn(realm, person, entry);
  if (kindness * (stake + PUBLIC_SHARE) < LEAST_FELT) return;
  const tie = tieOf(realm, person, doer);
  stir(tie, 'trust', kindness * Math.max(stake, PUBLIC_SHARE));
  stir(tie, 'rivalry', -kindness * stake * 0.7);
  if (stake < 1 || kindness < 1) return;
  stir(tie, 'love', kindness * 0.3);
  tie.kindness = entry.id;
  person.ideology = Math.max(1, person.ideology - 1);
}

function envy(realm: Realm, person: Person, entry: ChronicleEntry, jealousy: number): void {
  const pair = entry.args.slice(0, 2);
  if (pair.includes(person.id)) return;
  for (const [index, id] of pair.entries()) {
    const longing = knownTie(person, id);
    const rival = pair[1 - index];
    if (!longing || longing.love < JEALOUS_LOVE || longing.attraction <= 0 || !realm.lives(rival)) continue;
    if (longing.kin === null || longing.kin === 'spouse')
      aggrieve(tieOf(realm, person, rival), entry.id, longing.love * jealousy * temperOf(realm, person));
  }
}

/** Someone comes to believe that `doer` did a thing, and feels accordingly. */
export function react(realm: Realm, person: Person, entry: ChronicleEntry, doer: string): void {
  const { harm, kindness, jealousy } = meaningOf(realm.content, entry.foils ?? entry.verb);
  if (entry.verb === 'ally') learnOfAlliance(realm, person, entry);
  // The one to blame for a fight is the one who started it.
  const answerable = entry.foils ? entry.args[1] : doer;
  if (answerable === person.id || !realm.lives(answerable)) return;
  if (harm > 0 && !excuses(realm, person, entry))
    resent(realm, person, entry, answerable, entry.foils ? harm * ATTEMPT_SHARE : harm);
  if (kindness > 0) thank(realm, person, entry, answerable, kindness);
  if (jealousy > 0) envy(realm, person, entry, jealousy);
}

/** Takes back what was held against anyone for an event that turns out to have been another's doing. */
export function absolve(realm: Realm, person: Person, entry: ChronicleEntry, accused: string): void {
  for (const tie of person.ties) {
    const held = tie.grievances.find(({ event }) => event === entry.id);
    if (held) stir(tie, 'rivalry', -held.weight);
    if (held) tie.grievances.splice(tie.grievances.indexOf(held), 1);
    if (tie.other === accused)
      stir(
        tie,
        'trust',
        meaningOf(realm.content, entry.verb).harm * (stakeIn(realm, person, entry) * 0.6 + 0.2),
      );
  }
}

/** A week passes: rivalry wears down trust, and slowly cools. */
export function brood(realm: Realm, person: Person): void {
  const cooling = WEEKLY_COOLING / Math.max(0.2, temperOf(realm, person));
  for (const tie of person.ties) {
    if (tie.rivalry === 0) continue;
    stir(tie, 'trust', -tie.rivalry * WEEKLY_WEAR);
    stir(tie, 'rivalry', realm.lives(tie.other) ? -cooling : -tie.rivalry);
    if (tie.rivalry === 0) tie.grievances = [];
  }
}
