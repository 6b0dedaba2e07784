import { hashPoint, hashText } from '../core/hash.ts';
import { Random } from '../core/random.ts';
import type { ChronicleEntry } from '../story/chronicle.ts';
import { TICKS_PER_DAY } from '../story/clock.ts';
import type { ObjectsOf } from '../story/pddl/ground.ts';
import type { Deed } from '../story/story.ts';
import { rowOf, type SocietyContent } from './content.ts';
import { Leanings } from './leanings.ts';
import { type Locale, type Person, ROUNDS_PER_DAY, type Society } from './society.ts';
import { Mentions } from './verbs.ts';

/** A stream whose whole state is a count kept in the society. */
class Dice extends Random {
  private readonly salt: number;

  constructor(private readonly society: Society) {
    super(society.seed);
    this.salt = hashText(society.seed);
  }

  override next(): number {
    return hashPoint(this.society.draws++, 0, this.salt);
  }
}

/** A society with its content, and the indexes that can be worked out again from a save. */
export class Realm {
  readonly dice: Random;
  readonly people: Map<string, Person>;
  readonly places: Map<string, Locale>;
  readonly mentions: Mentions;
  readonly leanings: Leanings;
  /** How many entries have been looked through for a great deed of the hero's or the plot's, and the last one's tick. */
  readonly sensation = { read: 0, tick: Number.NEGATIVE_INFINITY };
  /** Travel times, by the two ends. */
  readonly routes = new Map<string, Map<string, number>>();

  constructor(
    readonly society: Society,
    readonly content: SocietyContent,
  ) {
    this.dice = new Dice(society);
    this.people = new Map(society.people.map((person) => [person.id, person]));
    this.places = new Map(society.places.map((place) => [place.id, place]));
    this.leanings = new Leanings(society, content);
    this.mentions = new Mentions(society.facts);
  }

  readonly objectsOf: ObjectsOf = (type, guard) => {
    const { people, places, things, facts } = this.society;
    if (guard) return this.mentions.satisfying(guard, facts);
    return (type === 'person' ? people : type === 'place' ? places : things).map(({ id }) => id);
  };

  person(id: string): Person {
    return rowOf(this.people, id);
  }

  place(id: string): Locale {
    return rowOf(this.places, id);
  }

  entry(id: number): ChronicleEntry {
    return this.society.chronicle[id - 1];
  }

  /** Whether someone is one of the society, and alive. */
  lives(id: string): boolean {
    return this.people.get(id)?.dead === false;
  }

  daysSince(event: number): number {
    return (this.society.tick - this.entry(event).tick) / TICKS_PER_DAY;
  }

  /** Tempers cool by turns taken, so a quickened society lives through many days' worth in one. */
  daysLivedSince(event: number): number {
    const { tick, pace } = this.society;
    const quickened = Math.max(0, tick - Math.max(pace.since, this.entry(event).tick)) / TICKS_PER_DAY;
    return this.daysSince(event) + quickened * (pace.rounds / ROUNDS_PER_DAY - 1);
  }

  /** When some days' worth of turns will have been taken. */
  tickAfter(days: number): number {
    const { tick, pace } = this.society;
    return tick + Math.round((days * TICKS_PER_DAY * ROUNDS_PER_DAY) / pace.rounds);
  }

  /** The argument of a kind, other than the actor. */
  argumentOf({ verb, args }: Deed, kind: string): string | undefined {
    const index = this.content.verbs.get(verb)?.kinds.indexOf(kind, 1) ?? -1;
    return index < 0 ? undefined : args[index];
  }

  /** Whom a deed was done to, or who lost by it. */
  targetOf(entry: ChronicleEntry): string | undefined {
    return entry.loser ?? this.argumentOf(entry, 'person');
  }
}

const realms = new WeakMap<Society, Realm>();

export function realmOf(society: Society, content: SocietyContent): Realm {
  const known = realms.get(society);
  const isCurrent =
    known?.content === content &&
    known.people.size === society.people.length &&
    known.places.size === society.places.length;
  const realm = isCurrent ? known : new Realm(society, content);
  if (!isCurrent) realms.set(society, realm);
  return realm;
}
