import FlatQueue from 'flatqueue';
import type { SocietyContent } from './content.ts';
import type { Realm } from './realm.ts';
import { realmOf } from './realm.ts';
import type { Locale, Person, Society } from './society.ts';

/** The nearest place by road that is wanted, the starting place included, and the ticks that it takes. */
export function nearest(
  realm: Realm,
  from: string,
  isWanted: (place: Locale) => boolean,
): { place: Locale; ticks: number } | undefined {
  const reached = new Set<string>();
  const frontier = new FlatQueue<string>();
  frontier.push(from, 0);
  while (frontier.length > 0) {
    const ticks = frontier.peekValue() as number;
    const place = realm.place(frontier.pop() as string);
    if (reached.has(place.id)) continue;
    if (isWanted(place)) return { place, ticks };
    reached.add(place.id);
    for (const road of place.roads) frontier.push(road.to, ticks + road.ticks);
  }
  return undefined;
}

/** Infinity where no road leads. */
function ticksBetween(realm: Realm, from: string, to: string): number {
  const routes = realm.routes.get(from) ?? new Map<string, number>();
  let ticks = routes.get(to);
  if (ticks === undefined) {
    ticks = nearest(realm, from, ({ id }) => id === to)?.ticks ?? Number.POSITIVE_INFINITY;
    realm.routes.set(from, routes.set(to, ticks));
  }
  return ticks;
}

/** Puts someone in a place at once, or with null in none. */
export function moveTo(realm: Realm, person: Person, place: string | null): void {
  person.journey = null;
  if (person.at === place) return;
  if (person.at !== null) {
    const { present } = realm.place(person.at);
    present.splice(present.indexOf(person.id), 1);
  }
  person.at = place;
  if (place !== null) realm.place(place).present.push(person.id);
}

/** Whether they set out. Nobody goes to a ruin, or where no road leads. */
export function setOut(realm: Realm, person: Person, to: string): boolean {
  const from = person.at;
  if (from === null || from === to || realm.place(to).destroyed) return false;
  const ticks = ticksBetween(realm, from, to);
  if (ticks === Number.POSITIVE_INFINITY) return false;
  moveTo(realm, person, null);
  person.journey = { from, to, arrives: realm.society.tick + ticks };
  return true;
}

/** Finds someone a new home in the nearest town that will do. */
export function uproot(realm: Realm, person: Person, event: number | null): void {
  const { home } = person;
  const refuge = nearest(
    realm,
    home,
    (place) => place.id !== home && place.homeland !== null && !place.destroyed,
  );
  if (!refuge) return;
  person.home = refuge.place.id;
  person.uprootedBy = event;
}

/** Says where someone is whom the caller moves, such as the player. Null is on the road. */
export function locate(
  society: Society,
  content: SocietyContent,
  person: string,
  place: string | null,
): void {
  const realm = realmOf(society, content);
  if (place !== null) realm.place(place);
  if (realm.lives(person)) moveTo(realm, realm.person(person), place);
}
