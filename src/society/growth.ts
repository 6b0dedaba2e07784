import { clamp } from '../core/maths.ts';
import type { ChronicleEntry } from '../story/chronicle.ts';
import { meaningOf, PURSUITS, type Pursuit, rowOf } from './content.ts';
import type { Realm } from './realm.ts';
import type { Person } from './society.ts';

const SUCCESS = 1.04;
const SETBACK = 0.85;
const PUNISHMENT = 0.6;
/** The least harm that makes someone take stock. */
const SOBERING_HARM = 3;
const CHANGE_OF_HEART = 20;

/** The pursuits that end in a verb of another name. */
const PURSUIT_OF_VERB = new Map<string, Pursuit>([
  ['marry', 'court'],
  ['take', 'search'],
]);

const pursuitOf = ({ verb, lie, foils }: ChronicleEntry): Pursuit | undefined =>
  foils ? undefined : lie ? 'lie' : (PURSUIT_OF_VERB.get(verb) ?? PURSUITS.find((each) => each === verb));

function reinforce(realm: Realm, person: Person, pursuit: Pursuit, factor: number): void {
  const index = PURSUITS.indexOf(pursuit);
  const habit = Math.round(clamp(person.habits[index] * factor, 0.3, 1.6) * 100) / 100;
  if (habit === person.habits[index]) return;
  person.habits[index] = habit;
  realm.leanings.reconsider(person);
}

/** Being kept from what they want hardens people. */
export function harden(person: Person): void {
  if (person.arc.resolution === null) person.ideology = Math.min(99, person.ideology + 1);
}

/** A try that fails is less likely to be made again. */
export function thwart(realm: Realm, person: Person, pursuit: Pursuit): void {
  reinforce(realm, person, pursuit, SETBACK);
  harden(person);
}

/** What doing a deed teaches its doer. After a reckoning, it may be the one that meets their need. */
export function learnByDoing(realm: Realm, doer: Person, entry: ChronicleEntry): void {
  const pursuit = pursuitOf(entry);
  const { arc } = doer;
  if (!pursuit) return;
  reinforce(realm, doer, pursuit, SUCCESS);
  // A courtship counts only once it comes to a wedding.
  if (arc.reckoning === null || arc.resolution !== null || entry.verb === 'court') return;
  if (!rowOf(realm.content.needs, doer.need).metBy.includes(pursuit)) return;
  arc.resolution = entry.id;
  realm.leanings.reconsider(doer);
  doer.ideology = Math.max(1, doer.ideology - CHANGE_OF_HEART);
}

/** What being repaid for their own deeds teaches someone. If a flaw led to one, this is its reckoning. */
export function learnBySuffering(realm: Realm, victim: Person, entry: ChronicleEntry): void {
  const { harm } = meaningOf(realm.content, entry.verb);
  if (harm < SOBERING_HARM || entry.unseen) return;
  const { arc } = victim;
  for (const cause of entry.causes) {
    const own = realm.entry(cause);
    const pursuit = own.args[0] === victim.id ? pursuitOf(own) : undefined;
    if (!pursuit) continue;
    reinforce(realm, victim, pursuit, PUNISHMENT);
    if (arc.reckoning !== null || !rowOf(realm.content.flaws, victim.flaw).lapses.includes(pursuit)) continue;
    arc.lapse = own.id;
    arc.reckoning = entry.id;
    realm.leanings.reconsider(victim);
  }
}
