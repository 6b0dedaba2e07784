import { leastBy } from '../core/maths.ts';
import { rowOf } from '../society/content.ts';
import type { Realm } from '../society/realm.ts';
import { enter } from '../society/record.ts';
import { clauseOf, plainly } from '../society/sentences.ts';
import type { Circumstances } from '../society/society.ts';
import type { ChronicleEntry } from '../story/chronicle.ts';
import { slotsIn } from '../story/wording.ts';
import type { Dossier } from './case.ts';
import type { Parts } from './casebase.ts';
import type { Crime, MysteryContent } from './content.ts';
import { AXES, type Axis, bandOf, feelingIn, pairsAmong, type Relations } from './relations.ts';

/** How far back in the chronicle a grievance is looked for. */
const MOST_ENTRIES = 3000;

/** A feeling that has changed enough to need explaining. */
export interface Shift {
  from: string;
  to: string;
  axis: Axis;
  way: 'up' | 'down';
}

/** For each pair whose feelings have crossed into another band, the one that moved most. */
export function shiftsBetween(people: readonly string[], before: Relations, after: Relations): Shift[] {
  return pairsAmong(people).flatMap(([from, to]) => {
    const moved = (axis: Axis): number =>
      bandOf(feelingIn(after, from, to, axis)) - bandOf(feelingIn(before, from, to, axis));
    const axis = leastBy(AXES, (each) => -Math.abs(moved(each))) as Axis;
    return moved(axis) === 0 ? [] : { from, to, axis, way: moved(axis) > 0 ? 'up' : 'down' };
  });
}

/** Reads the chronicle for a case, and adds to it. What it adds is over and done, and changes no fact that a plot counts on. */
export class Historian {
  /** The latest open event that no case has used, by its verb, doer and target. */
  private readonly unused = new Map<string, ChronicleEntry>();

  constructor(
    private readonly content: MysteryContent,
    private readonly realm: Realm,
    private readonly place: string,
    { closed }: Dossier,
  ) {
    const used = new Set(closed.flatMap(({ grounds }) => grounds));
    const exposed = closed.filter(({ outcome }) => outcome === 'solved').map(({ event }) => event);
    for (const entry of realm.society.chronicle.slice(-MOST_ENTRIES)) {
      const isOpen = !entry.foils && (!entry.unseen || exposed.includes(entry.id));
      if (isOpen && !used.has(entry.id))
        this.unused.set(`${entry.verb} ${entry.args[0]} ${entry.args[1]}`, entry);
    }
  }

  /** Something that really happened, and could give a motive. */
  find(motive: string, parts: Parts): ChronicleEntry | undefined {
    const { verbs, by, to } = rowOf(this.content.motives, motive).ground;
    return verbs.map((verb) => this.unused.get(`${verb} ${parts[by]} ${parts[to]}`)).find(Boolean);
  }

  private add(
    verb: string,
    pair: string[],
    phrase: string,
    cast: Record<string, string>,
    more: Circumstances = {},
  ): ChronicleEntry {
    const people = Object.fromEntries(
      Object.entries(cast).filter(([slot]) => slotsIn(phrase).includes(slot)),
    );
    return enter(
      this.realm,
      { verb, args: [...pair, this.place] },
      { wording: { phrase, people }, ...more },
      [],
    );
  }

  /** The event behind a ground, which `teller` then knows of. `phrase` is called on only if there is none yet. */
  groundFor(motive: string, parts: Parts, teller: string, phrase: () => string): ChronicleEntry {
    const { adds, by, to } = rowOf(this.content.motives, motive).ground;
    const found = this.find(motive, parts);
    const cast = { who: parts.culprit, other: parts.victim, third: parts.third };
    if (!found) return this.add(adds, [parts[by], parts[to]], phrase(), cast, { witnesses: [teller] });
    if (!this.realm.person(teller).beliefs[found.id])
      enter(
        this.realm,
        { verb: 'gossip', args: [found.args[1], teller, this.place] },
        { about: found.id },
        [],
      );
    return found;
  }

  explain({ from, to, axis, way }: Shift, phrase: string): ChronicleEntry {
    return this.add(this.content.shifts[axis][way].verb, [to, from], phrase, { who: from, other: to });
  }

  /** The society is kept from solving it, or spreading tales of it, before the detective has. */
  commit({ verb }: Crime, { culprit, victim }: Parts, phrase: string, cause: number): ChronicleEntry {
    const crime = this.add(
      verb,
      [culprit, victim],
      phrase,
      { who: culprit, other: victim },
      { unseen: true, causes: [cause] },
    );
    for (const person of [culprit, victim].map((id) => this.realm.person(id))) {
      for (const thoughts of ['doubts', 'news', 'wrongs'] as const)
        person[thoughts] = person[thoughts].filter((event) => event !== crime.id);
    }
    return crime;
  }
}

/** An event as it reads after "that". */
export function toldPlainly(realm: Realm, event: number): string {
  const entry = realm.entry(event);
  return clauseOf(realm, entry, plainly(realm), entry.args[0], { placeless: true });
}
