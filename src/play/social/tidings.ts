import { meaningOf } from '../../society/content.ts';
import type { Realm } from '../../society/realm.ts';
import { knowsRightly, recount } from '../../society/retelling.ts';
import type { Hooks, Locale, Person } from '../../society/society.ts';
import { moveTo, nearest, setOut } from '../../society/travel.ts';
import type { ChronicleEntry } from '../../story/chronicle.ts';
import { isFree } from '../condition.ts';
import type { Game } from '../game.ts';
import { isClaimed } from '../quests/claims.ts';
import { ticksIn } from '../state.ts';
import { isFoe } from './judgement.ts';
import { annalsOf, realmIn } from './society.ts';

/** A deed worth this much as news is run with. */
const GREAT_NEWS = 8;
const TICKS_OF_HASTE = ticksIn(150);
/** How many times faster than a visitor the bearer of such news goes. */
const HASTE = 4;
const MOST_BEARERS = 6;

function greatDeeds(game: Game): ChronicleEntry[] {
  const { state, story, pack } = game;
  return annalsOf(state).filter(
    ({ verb, args, tick }) =>
      args[0] === story.hero &&
      state.tick - tick < TICKS_OF_HASTE &&
      meaningOf(pack.society, verb).news >= GREAT_NEWS,
  );
}

const peopleAt = (realm: Realm, { present }: Locale): Person[] => present.map((id) => realm.person(id));

const hasYetToHear = ({ control, beliefs }: Person, event: number): boolean =>
  control === 'free' && !beliefs[event];

/** Each who knows tells one who does not. The hero's friends in the tale tell it too, but stay where the plot has them. */
function tellAround(game: Game, hooks: Hooks, place: Locale, event: number): void {
  const realm = realmIn(game);
  const company = peopleAt(realm, place);
  const listeners = company.filter((person) => hasYetToHear(person, event));
  const tellers = company.filter(
    (person) => person.control !== 'player' && knowsRightly(realm, person, event) && !isFoe(game, person.id),
  );
  for (const [index, teller] of tellers.slice(0, listeners.length).entries())
    recount(realm, hooks, teller, listeners[index], [event]);
}

/** Someone runs to the nearest place where nobody has heard, if nobody is on the way there. */
function runWith(realm: Realm, bearer: Person, event: number): void {
  const { society } = realm;
  const knows = (person: Person): boolean => person.control === 'free' && knowsRightly(realm, person, event);
  const bound = society.people.filter(knows).flatMap(({ journey }) => journey?.to ?? []);
  const goal = nearest(realm, bearer.at as string, (place) => {
    const company = peopleAt(realm, place);
    return (
      !bound.includes(place.id) && !company.some(knows) && company.some((each) => hasYetToHear(each, event))
    );
  });
  if (!goal || !setOut(realm, bearer, goal.place.id) || !bearer.journey) return;
  Object.assign(bearer.journey, { arrives: society.tick + Math.ceil(goal.ticks / HASTE), bears: event });
}

/** Whoever can be spared: a visitor before anyone who lives there, and never the last who knows. */
function bearerFrom(game: Game, place: Locale, event: number): Person | undefined {
  const realm = realmIn(game);
  const knowers = peopleAt(realm, place).filter(
    (person) => person.control === 'free' && knowsRightly(realm, person, event),
  );
  const spare = knowers.filter(({ id }) => isFree(game, id) && !isClaimed(game, id));
  return knowers.length < 2 ? undefined : (spare.find(({ home }) => home !== place.id) ?? spare.at(-1));
}

/** A great deed of the hero's goes from mouth to mouth and from town to town, faster than the hero can walk. */
export function spreadTidings(game: Game, { forbids }: Hooks): void {
  // It is called across the street, so nobody waits to be walked up to.
  const hooks = { forbids };
  for (const { id: event } of greatDeeds(game)) {
    const realm = realmIn(game);
    const { people, places } = realm.society;
    // A bearer does not wait for their turn to arrive.
    for (const person of people) {
      const { journey } = person;
      if (journey?.bears && journey.arrives <= game.state.tick) moveTo(realm, person, journey.to);
    }
    for (const place of places) {
      if (place.present.length < 2) continue;
      tellAround(game, hooks, place, event);
      const bearer = bearerFrom(game, place, event);
      if (bearer && people.filter(({ journey }) => journey?.bears).length < MOST_BEARERS)
        runWith(realm, bearer, event);
    }
  }
}
