import type { ChronicleEntry } from '../story/chronicle.ts';
import { newsFor } from './beliefs.ts';
import type { SocietyContent } from './content.ts';
import { type Realm, realmOf } from './realm.ts';
import type { Belief, Society, Tie } from './society.ts';
import { firstImpression, grievancesOf, knownTie } from './ties.ts';

/** A belief, with what only the chronicle can say of it. */
export interface Account extends Omit<Belief, 'before'> {
  holder: string;
  teller: string | null;
  /** Whether it names the wrong doer. */
  mistaken: boolean;
  /** If so, the entry in which somebody made that up. */
  lie: number | null;
}

/** The actor of `effect` was moved by what `account` says. */
export interface Reason {
  effect: number;
  account: Account;
}

export interface Opinion extends Pick<Tie, 'attraction' | 'trust' | 'love' | 'rivalry' | 'kin' | 'allied'> {
  /** What they believe that the other has done, and anything else that they hold against them. */
  accounts: Account[];
}

/** What someone believed of an event just before another. */
function beliefBefore(realm: Realm, holder: string, event: number, moment: number): Belief | undefined {
  let belief = realm.people.get(holder)?.beliefs[event];
  while (belief && belief.through >= moment) belief = belief.before;
  if (belief) return belief;
  // Small deeds are not kept as beliefs, but whoever was there knew of them.
  const { args, witnesses } = realm.entry(event);
  if (!args.includes(holder) && !witnesses.includes(holder)) return undefined;
  return { event, doer: args[0], source: args[0] === holder ? 'did' : 'saw', through: event };
}

/** Follows a rumour back from teller to teller. */
function lieBehind(realm: Realm, belief: Belief): number | null {
  for (let link: Belief | undefined = belief; link?.source === 'told'; ) {
    const telling: ChronicleEntry = realm.entry(link.through);
    if (telling.lie) return telling.id;
    link = beliefBefore(realm, telling.args[0], belief.event, telling.id);
  }
  return null;
}

function accountOf(realm: Realm, holder: string, belief: Belief): Account {
  const { event, doer, source, through } = belief;
  const mistaken = doer !== null && doer !== realm.entry(event).args[0];
  const teller = source === 'told' ? realm.entry(through).args[0] : null;
  return {
    holder,
    event,
    doer,
    source,
    through,
    teller,
    mistaken,
    lie: mistaken ? lieBehind(realm, belief) : null,
  };
}

/** All that someone believes, the oldest event first. */
export function beliefsOf(society: Society, content: SocietyContent, holder: string): Account[] {
  const realm = realmOf(society, content);
  return Object.values(realm.person(holder).beliefs).map((belief) => accountOf(realm, holder, belief));
}

/** Who began an event. A foiled attack is the attacker's doing. */
export const moverOf = ({ args, foils }: ChronicleEntry): string => args[foils ? 1 : 0];

/** The causes of an entry that whoever began it knew, as they then understood them. */
export function motivesOf(realm: Realm, entry: ChronicleEntry): Account[] {
  const actor = moverOf(entry);
  return (entry.motives ?? entry.causes).flatMap((cause) => {
    const belief = beliefBefore(realm, actor, cause, entry.id);
    return belief ? [accountOf(realm, actor, belief)] : [];
  });
}

/** Why an event happened, then why each of its causes did, and so on back. A lie counts as a cause. */
export function why(society: Society, content: SocietyContent, event: number): Reason[] {
  const realm = realmOf(society, content);
  const reasons: Reason[] = [];
  const effects = new Set(realm.entry(event) ? [event] : []);
  for (const effect of effects) {
    for (const account of motivesOf(realm, realm.entry(effect))) {
      reasons.push({ effect, account });
      effects.add(account.lie ?? account.event);
    }
  }
  return reasons;
}

/** What one person thinks of another, and why. Asked about the player, this is their reputation. */
export function opinionOf(society: Society, content: SocietyContent, holder: string, other: string): Opinion {
  const realm = realmOf(society, content);
  const person = realm.person(holder);
  const tie = knownTie(person, other) ?? firstImpression(realm, person, realm.person(other));
  const { attraction, trust, love, rivalry, kin, allied } = tie;
  const grievances = grievancesOf(tie);
  const accounts = Object.values(person.beliefs)
    .filter(({ event, doer }) => doer === other || grievances.includes(event))
    .map((belief) => accountOf(realm, holder, belief));
  return { attraction, trust, love, rivalry, kin, allied, accounts };
}

/** What someone would gossip about now: to anyone, or to one listener, who has yet to hear it. */
export function gossipOf(
  society: Society,
  content: SocietyContent,
  teller: string,
  listener?: string,
): Account | undefined {
  const realm = realmOf(society, content);
  const news = newsFor(
    realm,
    realm.person(teller),
    listener === undefined ? undefined : realm.person(listener),
  );
  return news && accountOf(realm, teller, news);
}
