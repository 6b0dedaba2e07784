import { meaningOf, type Pursuit } from './content.ts';
import type { Realm } from './realm.ts';
import type { Locale, Person } from './society.ts';

const LEAST_NEWS = 6;
const DAYS_OF_TALK = 2;
const CHANCE_OF_TELLING = 0.7;
/** Only in the first hours after hearing it does anyone set off to carry it to the next town. */
const DAYS_OF_EXCITEMENT = 0.15;
const CHANCE_OF_CARRYING = 0.25;

/** What the hero or the plot has just done is the talk of the land, and comes before anyone's own affairs. */
export function urgeToTell(realm: Realm, person: Person, here: Locale): Pursuit | undefined {
  const event = person.news.find((each) => {
    if (realm.daysSince(each) >= DAYS_OF_TALK) return false;
    const { verb, args } = realm.entry(each);
    return realm.people.get(args[0])?.control !== 'free' && meaningOf(realm.content, verb).news >= LEAST_NEWS;
  });
  if (event === undefined) return undefined;
  const isExcited = realm.daysSince(person.beliefs[event].through) < DAYS_OF_EXCITEMENT;
  if (isExcited && here.id === person.home && realm.dice.chance(CHANCE_OF_CARRYING)) return 'visit';
  const hasListener = here.present.some(
    (id) => realm.person(id).control === 'free' && !realm.person(id).beliefs[event],
  );
  return hasListener && realm.dice.chance(CHANCE_OF_TELLING) ? 'gossip' : undefined;
}
