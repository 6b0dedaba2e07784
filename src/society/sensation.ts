import type { ChronicleEntry } from '../story/chronicle.ts';
import { TICKS_PER_DAY } from '../story/clock.ts';
import { meaningOf, type Pursuit } from './content.ts';
import type { Realm } from './realm.ts';
import type { Locale, Person } from './society.ts';

const LEAST_NEWS = 6;
const DAYS_OF_TALK = 2;
const CHANCE_OF_TELLING = 0.7;
/** Only in the first hours after hearing it does anyone set off to carry it to the next town. */
const DAYS_OF_EXCITEMENT = 0.15;
const CHANCE_OF_CARRYING = 0.25;

const isSensation = (realm: Realm, { verb, args }: ChronicleEntry): boolean =>
  meaningOf(realm.content, verb).news >= LEAST_NEWS && realm.people.get(args[0])?.control !== 'free';

/** Most of the time there is nothing of the kind, and nobody's news need be looked through. */
function isLandAstir(realm: Realm): boolean {
  const { sensation, society } = realm;
  while (sensation.read < society.chronicle.length) {
    const entry = society.chronicle[sensation.read++];
    if (isSensation(realm, entry)) sensation.tick = Math.max(sensation.tick, entry.tick);
  }
  return society.tick - sensation.tick < DAYS_OF_TALK * TICKS_PER_DAY;
}

/** What the hero or the plot has just done is the talk of the land, and comes before anyone's own affairs. */
export function urgeToTell(realm: Realm, person: Person, here: Locale): Pursuit | undefined {
  if (!isLandAstir(realm)) return undefined;
  const event = person.news.find(
    (each) => realm.daysSince(each) < DAYS_OF_TALK && isSensation(realm, realm.entry(each)),
  );
  if (event === undefined) return undefined;
  const isExcited = realm.daysSince(person.beliefs[event].through) < DAYS_OF_EXCITEMENT;
  if (isExcited && here.id === person.home && realm.dice.chance(CHANCE_OF_CARRYING)) return 'visit';
  const hasListener = here.present.some(
    (id) => realm.person(id).control === 'free' && !realm.person(id).beliefs[event],
  );
  return hasListener && realm.dice.chance(CHANCE_OF_TELLING) ? 'gossip' : undefined;
}
