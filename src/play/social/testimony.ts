import { isSure, namedIn } from '../../society/beliefs.ts';
import type { Realm } from '../../society/realm.ts';
import type { ChronicleEntry } from '../../story/chronicle.ts';

/** What the tellings of one event, in the order that they were heard, amount to. */
export interface Testimony {
  /** A confession, or the word of one who saw it or found it out and had not been blamed for it. */
  proof?: ChronicleEntry;
  /** An accusation, and the answer of the accused. Neither proves anything. */
  dispute?: { accusation: ChronicleEntry; denial: ChronicleEntry };
}

function isFirstHand(realm: Realm, telling: ChronicleEntry, entry: ChronicleEntry): boolean {
  const [teller] = telling.args;
  const belief = realm.people.get(teller)?.beliefs[entry.id];
  const wasSure = belief !== undefined && isSure(belief) && belief.through < telling.id;
  return wasSure || teller === entry.args[0] || entry.witnesses.includes(teller);
}

export function weighTellings(
  realm: Realm,
  entry: ChronicleEntry,
  tellings: readonly ChronicleEntry[],
): Testimony {
  let dispute: Testimony['dispute'];
  for (const telling of tellings) {
    const [teller] = telling.args;
    const named = namedIn(realm, telling);
    const accusation = tellings.find(
      (earlier) => earlier.id < telling.id && namedIn(realm, earlier) === teller,
    );
    if (accusation && named !== teller) dispute ??= { accusation, denial: telling };
    else if (named === entry.args[0] && isFirstHand(realm, telling, entry)) return { proof: telling };
  }
  return { dispute };
}
