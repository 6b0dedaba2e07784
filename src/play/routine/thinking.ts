import { distance, leastBy, sum } from '../../core/maths.ts';
import type { Activity } from '../../pack/routines.ts';
import type { Spot } from '../../world/world.ts';
import type { Chore } from './day.ts';
import { type Fixture, keyOf, placeAt, type Sensed } from './sensing.ts';
import type { Resident, Settlement } from './settlements.ts';

/** Of the objects that would do, someone considers only the nearest few. */
const MOST_CONSIDERED = 8;
/** How much more an activity appeals when someone is there to talk to. */
const PULL_OF_COMPANY = 5;
/** In tiles. A shorter way is not worth going to and fro. */
const SHORTEST_SHUTTLE = 3;

/** The chores of everyone in a settlement for one hour, by their index in the world's locals. */
export type Rota = Map<number, Chore>;

interface Thought {
  resident: Resident;
  during: Activity['during'];
  /** From 0 up to 1, and the same for as long as a whim lasts. */
  whim(salt: number): number;
}

interface Opening {
  name: string;
  activity: Activity;
  fixture: Fixture | null;
  spot: Spot;
}

/** Duty comes before leisure, and anything that uses an object before staying at one's post. */
const urgencyOf = ({ duty, at }: Activity): number => (duty ? 2 : 0) + (at ? 1 : 0);

function pickWeighted<T>(items: readonly T[], weightOf: (item: T) => number, share: number): T | undefined {
  let left = share * sum(items.map(weightOf));
  return items.find((item) => {
    left -= weightOf(item);
    return left < 0;
  });
}

/** One hour's choices in one settlement. Each person chooses knowing what those before them took. */
export class Deliberation {
  readonly rota: Rota = new Map();
  private readonly users = new Map<Fixture | null, number[]>();
  private readonly taken = new Set<string>();

  constructor(
    /** Those that suit the hour, by name. */
    private readonly activities: ReadonlyMap<string, Activity>,
    private readonly settlement: Settlement,
  ) {}

  choose(thought: Thought): void {
    const { resident, during, whim } = thought;
    const openings = [...this.activities]
      .filter(
        ([, activity]) => activity.during === during && (activity.duty?.includes(resident.trade) ?? true),
      )
      .flatMap(([name, activity]) => this.openingFor(thought, name, activity) ?? []);
    const urgency = Math.max(...openings.map(({ activity }) => urgencyOf(activity)));
    const chosen = pickWeighted(
      openings.filter(({ activity }) => urgencyOf(activity) === urgency),
      ({ name, activity, fixture }) =>
        activity.appeal * (this.loneUser(fixture, name) === undefined ? 1 : PULL_OF_COMPANY),
      whim(0),
    );
    if (chosen) this.take(resident, chosen);
  }

  private openingFor({ resident, whim }: Thought, name: string, activity: Activity): Opening | undefined {
    if (!activity.at) return { name, activity, fixture: null, spot: resident.post };
    const free: Opening[] = [];
    for (const sensed of resident.senses.get(activity.at) ?? []) {
      const spot = this.mayUse(resident, sensed.fixture, activity) && this.standAt(sensed, name, activity);
      if (spot && free.push({ name, activity, fixture: sensed.fixture, spot }) === MOST_CONSIDERED) break;
    }
    // Nobody changes beds in the night.
    if (activity.indoors) return free[0];
    const shared = free.find(({ fixture }) => this.loneUser(fixture, name) !== undefined);
    return shared ?? free[Math.floor(whim(1) * free.length)];
  }

  private mayUse({ owns }: Resident, fixture: Fixture, { whose }: Activity): boolean {
    return whose === 'own' ? owns.has(fixture) : whose === 'any' || !this.settlement.owned.has(fixture);
  }

  private standAt({ fixture, stands, canEnter }: Sensed, name: string, activity: Activity): Spot | undefined {
    if (activity.indoors)
      return canEnter ? (this.placeWithin(fixture, activity) ?? fixture.doorstep) : undefined;
    const users = this.users.get(fixture) ?? [];
    const hasRoom = users.filter((user) => this.isDoing(user, name)).length < activity.room;
    return hasRoom ? stands.find((stand) => !this.taken.has(keyOf(stand))) : undefined;
  }

  private placeWithin({ contents }: Fixture, { within }: Activity): Spot | undefined {
    return contents
      .filter(({ tags }) => within && tags.includes(within))
      .map(placeAt)
      .find((spot) => !this.taken.has(keyOf(spot)));
  }

  private isDoing(local: number, name: string): boolean {
    return this.rota.get(local)?.activity === name;
  }

  /** Whoever is at a fixture with nobody to talk to. */
  private loneUser(fixture: Fixture | null, name: string): number | undefined {
    if (!fixture || !this.activities.get(name)?.chatter.length) return undefined;
    return this.users
      .get(fixture)
      ?.find((user) => this.isDoing(user, name) && this.rota.get(user)?.companion === null);
  }

  private take(resident: Resident, { name, activity, fixture, spot }: Opening): void {
    const { local, senses } = resident;
    const ends = (activity.shuttle ? (senses.get(activity.shuttle) ?? []) : [])
      .flatMap(({ stands }) => stands.slice(0, 1))
      .filter((end) => distance(end, spot) >= SHORTEST_SHUTTLE && !this.taken.has(keyOf(end)));
    const beyond = leastBy(ends, (end) => distance(end, spot)) ?? null;
    const companion = this.loneUser(fixture, name) ?? null;
    const object = activity.indoors ? { x: spot.x, y: spot.y - 1 } : fixture?.middle;
    const toward = object && activity.faces === 'object' ? object : null;
    this.rota.set(local, { activity: name, spot, toward, beyond, companion });
    if (companion !== null) (this.rota.get(companion) as Chore).companion = local;
    if (activity.indoors && spot === fixture?.doorstep) return;
    for (const stand of beyond ? [spot, beyond] : [spot]) this.taken.add(keyOf(stand));
    this.users.set(fixture, [...(this.users.get(fixture) ?? []), local]);
  }
}
