import type { ChronicleEntry } from '../story/chronicle.ts';
import { TICKS_PER_DAY } from '../story/clock.ts';
import { placeOf } from '../story/story.ts';
import { namedIn } from './beliefs.ts';
import { type PatternStep, type ROLES, rowOf, type SocietyContent } from './content.ts';
import { type Realm, realmOf } from './realm.ts';
import type { Society } from './society.ts';

type Role = (typeof ROLES)[number];

/** A run of events that has the shape of a story. */
export interface Find {
  pattern: string;
  people: Partial<Record<Role, string>>;
  events: number[];
}

/** A pattern whose steps are further apart than this is a coincidence. */
const MOST_DAYS_APART = 365;

/** The match with one more step, if the entry fits it. Different roles are different people. */
function extended(realm: Realm, match: Find, step: PatternStep, entry: ChronicleEntry): Find | undefined {
  const { events } = match;
  const last = events.length > 0 ? realm.entry(events[events.length - 1]) : undefined;
  if (last && entry.tick - last.tick > MOST_DAYS_APART * TICKS_PER_DAY) return undefined;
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
  return fits ? { pattern: match.pattern, people, events: [...events, entry.id] } : undefined;
}

/** What an entry must have in it to be a match's next step: a person, an earlier entry, or nothing in particular. */
type Lead = string | number | undefined;

function leadFor({ people, events }: Find, { because, about, by, to }: PatternStep): Lead {
  const earlier = because ?? about;
  return earlier ? events[earlier - 1] : ((by && people[by]) ?? (to && people[to]));
}

interface Waiting {
  match: Find;
  step: PatternStep;
}

/** Reads a growing chronicle for patterns, and reads no entry twice. */
export class Sifter {
  private read = 0;
  private readonly finds: Find[] = [];
  private readonly found = new Set<string>();
  /** The matches that have steps to go, by the verb and the lead that the next one needs. */
  private readonly waiting = new Map<string, Map<Lead, Waiting[]>>();

  constructor(private readonly patterns: SocietyContent['patterns']) {
    for (const pattern of patterns.keys()) this.keep({ pattern, people: {}, events: [] });
  }

  /** Every pattern so far, once for each set of people, in the order in which they were completed. */
  findsIn(realm: Realm): readonly Find[] {
    const { chronicle } = realm.society;
    while (this.read < chronicle.length) this.sift(realm, chronicle[this.read++]);
    return this.finds;
  }

  private sift(realm: Realm, entry: ChronicleEntry): void {
    const byLead = this.waiting.get(entry.verb);
    if (!byLead || entry.foils) return;
    const leads = new Set([undefined, entry.args[0], realm.targetOf(entry), entry.about, ...entry.causes]);
    const longer: Find[] = [];
    for (const lead of leads) {
      for (const { match, step } of byLead.get(lead) ?? []) {
        const next = extended(realm, match, step, entry);
        if (next) longer.push(next);
      }
    }
    for (const match of longer) this.keep(match);
  }

  private keep(match: Find): void {
    const step = rowOf(this.patterns, match.pattern).steps.at(match.events.length);
    if (step) {
      this.waitFor({ match, step });
      return;
    }
    const key = [match.pattern, ...Object.values(match.people).sort()].join(' ');
    if (!this.found.has(key)) this.finds.push(match);
    this.found.add(key);
  }

  private waitFor(next: Waiting): void {
    const lead = leadFor(next.match, next.step);
    for (const verb of next.step.does) {
      const byLead = this.waiting.get(verb) ?? new Map<Lead, Waiting[]>();
      const queue = byLead.get(lead) ?? [];
      queue.push(next);
      this.waiting.set(verb, byLead.set(lead, queue));
    }
  }
}

export const findPatterns = (society: Society, content: SocietyContent): readonly Find[] =>
  new Sifter(content.patterns).findsIn(realmOf(society, content));
