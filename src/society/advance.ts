import { TICKS_PER_DAY } from '../story/clock.ts';
import { type Aim, isOppressed, PEACEFUL_AIMS } from './aims.ts';
import { attempt, perform } from './attempt.ts';
import { dares } from './choice.ts';
import type { SocietyContent } from './content.ts';
import { brood, stakeIn } from './feelings.ts';
import { harden } from './growth.ts';
import { HOSTILE_AIMS } from './malice.ts';
import { type Realm, realmOf } from './realm.ts';
import { urgeToTell } from './sensation.ts';
import type { Errand, Hooks, Locale, Person, Society } from './society.ts';
import { aggrieve, careOf, foremost, knownTie, tieOf } from './ties.ts';
import { moveTo, setOut, uproot } from './travel.ts';

const ROUNDS_PER_WEEK = 14;
const DAYS_OF_PATIENCE = 6;
const DAYS_TO_RECOVER = 6;
const DAYS_OF_TRACES = 30;
/** Each week under a holder who has it in for them. */
const HARDSHIP = 1;
const CHANCE_OF_LEAVING = 0.12;

const AIMS = new Map<string, Aim>(Object.entries({ ...PEACEFUL_AIMS, ...HOSTILE_AIMS }));

/** Goes where an errand leads, and tries it there. A person is looked for at their home. */
function pursue(realm: Realm, hooks: Hooks, person: Person, errand: Errand, here: Locale): void {
  const target = errand.target === undefined ? undefined : realm.person(errand.target);
  const waiting = person.errand;
  person.errand = null;
  if (target?.dead) return;
  const place = errand.place ?? (target?.at === here.id ? here.id : (target?.home ?? here.id));
  if (place === here.id && (errand.place !== undefined || target?.at === here.id)) {
    attempt(realm, hooks, person, errand, here);
    return;
  }
  const givesUp = waiting?.givesUp ?? realm.tickAfter(DAYS_OF_PATIENCE);
  if (realm.society.tick < givesUp && (place === here.id || setOut(realm, person, place)))
    person.errand = waiting ?? Object.assign(errand, { givesUp });
}

/** To kin or a friend who lives elsewhere, or else along any road to a town. */
function visit(realm: Realm, person: Person, here: Locale): void {
  const dear = realm.dice.chance(0.4)
    ? foremost(realm, person, (tie) =>
        careOf(tie) > 0.5 && realm.person(tie.other).home !== here.id ? 1 : 0,
      )
    : undefined;
  const towns = here.roads.filter(({ to }) => realm.place(to).homeland !== null);
  if (dear) setOut(realm, person, realm.person(dear.other).home);
  else if (towns.length > 0) setOut(realm, person, realm.dice.pick(towns).to);
}

/** Whether they come upon the marks of something that they had not heard of. */
function noticesTraces(realm: Realm, hooks: Hooks, person: Person, here: Locale): boolean {
  if (here.traces.length === 0) return false;
  if (realm.daysSince(here.traces[0]) > DAYS_OF_TRACES) here.traces.shift();
  const about = here.traces.find((event) => !person.beliefs[event]);
  if (about === undefined || !realm.dice.chance(0.02 + stakeIn(realm, person, realm.entry(about))))
    return false;
  const deed = { verb: 'discover', args: [person.id, `event_${about}`, here.id] };
  perform(realm, hooks, deed, realm.entry(about).unseen ? { about, blames: null } : { about });
  return true;
}

/** Those out of favour with the holder of their town grow bitter, and some leave. */
function endure(realm: Realm, person: Person): void {
  const home = realm.place(person.home);
  const { holder, seizedIn } = home;
  if (holder === null || !isOppressed(realm, person, home)) return;
  harden(person);
  if (seizedIn !== null && person.beliefs[seizedIn]) {
    const held = knownTie(person, holder)?.grievances.find(({ event }) => event === seizedIn);
    const tie = tieOf(realm, person, holder);
    aggrieve(tie, seizedIn, HARDSHIP);
    const renewed = tie.grievances.find(({ event }) => event === seizedIn);
    if (renewed && held) renewed.weight = Math.min(5, held.weight + HARDSHIP);
  }
  if (realm.dice.chance(CHANCE_OF_LEAVING)) uproot(realm, person, seizedIn);
}

function takeTurn(realm: Realm, hooks: Hooks, person: Person): void {
  const { society } = realm;
  if (person.dead) return;
  const isNewWeek = (society.round + society.next) % ROUNDS_PER_WEEK === 0;
  if (isNewWeek) brood(realm, person);
  if (person.control !== 'free' || person.confined) return;
  if (isNewWeek) endure(realm, person);
  if (person.journey && person.journey.arrives <= society.tick) moveTo(realm, person, person.journey.to);
  if (person.at === null) return;
  if (person.hurtBy !== null && realm.daysLivedSince(person.hurtBy) < DAYS_TO_RECOVER) return;
  person.hurtBy = null;

  const here = realm.place(person.at);
  society.decisions++;
  if (here.destroyed) {
    person.errand = null;
    setOut(realm, person, person.home);
    return;
  }
  if (noticesTraces(realm, hooks, person, here)) return;
  if (person.errand) {
    pursue(realm, hooks, person, person.errand, here);
    return;
  }
  const pursuit = urgeToTell(realm, person, here) ?? realm.leanings.choose(society.next, realm.dice.next());
  if (pursuit === 'work') setOut(realm, person, person.home);
  if (pursuit === 'visit') visit(realm, person, here);
  const aim = AIMS.get(pursuit)?.(realm, person, here);
  if (!aim) return;
  const errand = Object.assign(aim, { pursuit });
  if (dares(realm, person, errand)) pursue(realm, hooks, person, errand, here);
}

/** Runs every turn that is due before a tick. However the time is cut up, the outcome is the same. */
export function advance(
  society: Society,
  content: SocietyContent,
  untilTick: number,
  hooks: Hooks = {},
): void {
  if (!Number.isFinite(untilTick)) throw new RangeError('Give a tick to advance to.');
  const { people, pace } = society;
  const realm = realmOf(society, content);
  while (people.length > 0) {
    // Turns are spread evenly through the round.
    const due =
      pace.since + Math.floor(((society.round + society.next / people.length) * TICKS_PER_DAY) / pace.rounds);
    if (due >= untilTick) break;
    society.tick = Math.max(society.tick, due);
    takeTurn(realm, hooks, people[society.next]);
    society.next = (society.next + 1) % people.length;
    if (society.next === 0) society.round++;
  }
  society.tick = Math.max(society.tick, untilTick);
}

/** From now on everyone takes this many turns a day, as they must for a player to see anything happen. */
export function quicken(society: Society, rounds: number): void {
  const { tick, pace, people } = society;
  for (const tie of people.flatMap(({ ties }) => ties)) {
    if (tie.quietUntil !== null && tie.quietUntil > tick)
      tie.quietUntil = tick + Math.round(((tie.quietUntil - tick) * pace.rounds) / rounds);
  }
  Object.assign(society, { pace: { rounds, since: tick }, round: 0, next: 0 });
}
