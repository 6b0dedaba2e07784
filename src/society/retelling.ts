import { perform } from './attempt.ts';
import type { SocietyContent } from './content.ts';
import type { Find } from './patterns.ts';
import { type Realm, realmOf } from './realm.ts';
import type { Hooks, Person, Society } from './society.ts';

/** The deeds of a pattern. A lie or a discovery in it is known by knowing the truth of what it was about. */
export const deedsOf = (realm: Realm, { events }: Find): number[] =>
  events.filter((event) => realm.entry(event).about === undefined);

export const knowsRightly = (realm: Realm, { beliefs }: Person, event: number): boolean =>
  beliefs[event]?.doer === realm.entry(event).args[0];

/** Nobody gives away what they did unseen. */
const canTell = (realm: Realm, teller: Person, event: number): boolean =>
  knowsRightly(realm, teller, event) &&
  !(realm.entry(event).unseen && teller.beliefs[event].source === 'did');

/** Someone tells another of some events, in order, where the teller stands. */
export function recount(
  realm: Realm,
  hooks: Hooks,
  teller: Person,
  listener: Person,
  events: readonly number[],
): void {
  const deed = { verb: 'gossip', args: [teller.id, listener.id, teller.at ?? teller.home] };
  for (const about of events.filter((event) => !knowsRightly(realm, listener, event)))
    perform(realm, hooks, deed, { causes: [about], about });
}

/** News goes stale, but a good story does not. In each place, the latest that someone there has yet to hear is told. */
export function retell(
  society: Society,
  content: SocietyContent,
  finds: readonly Find[],
  hooks: Hooks,
): void {
  const realm = realmOf(society, content);
  const stories = finds.map((find) => deedsOf(realm, find)).reverse();
  for (const { present } of society.places) {
    const company = present.map((id) => realm.person(id)).filter(({ control }) => control === 'free');
    if (company.length < 2) continue;
    for (const events of stories) {
      const teller = company.find((person) => events.every((event) => canTell(realm, person, event)));
      const listener = teller && company.find(({ beliefs }) => events.some((event) => !beliefs[event]));
      if (!listener) continue;
      recount(realm, hooks, teller, listener, events);
      break;
    }
  }
}
