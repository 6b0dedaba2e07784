import type { ChronicleEntry } from '../story/chronicle.ts';
import { TICKS_PER_DAY } from '../story/clock.ts';
import { placeOf } from '../story/story.ts';
import { namedIn } from './beliefs.ts';
import type { PatternStep, ROLES, SocietyContent } from './content.ts';
import { type Realm, realmOf } from './realm.ts';
import type { Society } from './society.ts';

type Role = (typeof ROLES)[number];

/** A run of events that has the shape of a story. */
export interface Find {
  pattern: string;
  people: Partial<Record<Role, string>>;
  events: number[];
}

type Match = Omit<Find, 'pattern'>;

/** A pattern whose steps are further apart than this is a coincidence. */
const MOST_DAYS_APART = 365;

/** Entries by what leads to them: a person who takes part, or an earlier entry. */
type Leads = Map<string | number, ChronicleEntry[]>;

function leadsAmong(realm: Realm, entries: readonly ChronicleEntry[]): Leads {
  const leads: Leads = new Map();
  for (const entry of entries) {
    for (const lead of new Set([entry.args[0], realm.targetOf(entry), entry.about, ...entry.causes])) {
      if (lead === undefined) continue;
      if (!leads.has(lead)) leads.set(lead, []);
      leads.get(lead)?.push(entry);
    }
  }
  return leads;
}

/** The match with one more step, if the entry fits it. Different roles are different people. */
function extended(realm: Realm, match: Match, step: PatternStep, entry: ChronicleEntry): Match | undefined {
  const { events } = match;
  const last = events.length > 0 ? realm.entry(events[events.length - 1]) : undefined;
  if (!step.does.includes(entry.verb) || entry.foils) return undefined;
  if (last && (entry.id <= last.id || entry.tick - last.tick > MOST_DAYS_APART * TICKS_PER_DAY))
    return undefined;
  if ((step.lie && !entry.lie) || (step.unseen && !entry.unseen)) return undefined;
  if (step.because && !entry.causes.includes(events[step.because - 1])) return undefined;
  if (step.about && entry.about !== events[step.about - 1]) return undefined;
  const shared = (each: ChronicleEntry): string | undefined =>
    step.same === 'place' ? placeOf(each) : realm.argumentOf(each, 'item');
  if (step.same && last && shared(entry) !== shared(realm.entry(events[0]))) return undefined;

  const people = { ...match.people };
  const cast = (role: Role | undefined, id: string | null | undefined): boolean => {
    if (role === undefined) return true;
    if (!id || (people[role] === undefined ? Object.values(people).includes(id) : people[role] !== id))
      return false;
    people[role] = id;
    return true;
  };
  const named = entry.about === undefined ? null : namedIn(realm, entry);
  const fits =
    cast(step.by, entry.args[0]) && cast(step.to, realm.targetOf(entry)) && cast(step.blames, named);
  return fits ? { people, events: [...events, entry.id] } : undefined;
}

function leadFor(
  { people, events }: Match,
  { because, about, by, to }: PatternStep,
): string | number | undefined {
  const earlier = because ?? about;
  return earlier ? events[earlier - 1] : ((by && people[by]) ?? (to && people[to]));
}

/** Every pattern in the chronicle, once for each set of people, in the order in which they were completed. */
export function findPatterns(society: Society, content: SocietyContent): Find[] {
  const realm = realmOf(society, content);
  const finds: Find[] = [];
  const byVerb = new Map<string, ChronicleEntry[]>();
  for (const entry of society.chronicle) {
    if (!byVerb.has(entry.verb)) byVerb.set(entry.verb, []);
    byVerb.get(entry.verb)?.push(entry);
  }
  const entriesOf = (verbs: readonly string[]): ChronicleEntry[] =>
    ([] as ChronicleEntry[])
      .concat(...[...new Set(verbs)].map((verb) => byVerb.get(verb) ?? []))
      .sort((one, other) => one.id - other.id);
  for (const [pattern, { steps }] of content.patterns) {
    const entriesFor = steps.map(({ does }) => entriesOf(does));
    if (entriesFor.some(({ length }) => length === 0)) continue;
    // Most patterns come to nothing before their later steps are looked at.
    const leads: Leads[] = [];
    const leadsAt = (index: number): Leads => {
      leads[index] ??= leadsAmong(realm, entriesFor[index]);
      return leads[index];
    };
    const seen = new Set<string>();
    const grow = (match: Match): void => {
      const index = match.events.length;
      if (index === steps.length) {
        const key = Object.values(match.people).sort().join(' ');
        if (!seen.has(key)) finds.push({ pattern, ...match });
        seen.add(key);
        return;
      }
      const lead = leadFor(match, steps[index]);
      for (const entry of lead === undefined ? entriesFor[index] : (leadsAt(index).get(lead) ?? [])) {
        const longer = extended(realm, match, steps[index], entry);
        if (longer) grow(longer);
      }
    };
    grow({ people: {}, events: [] });
  }
  const endOf = ({ events }: Find): number => events[events.length - 1];
  return finds.sort((one, other) => endOf(one) - endOf(other));
}
