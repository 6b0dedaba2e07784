import { leastBy } from '../core/maths.ts';
import type { Random } from '../core/random.ts';
import type { Circle } from './case.ts';
import type { Level } from './content.ts';

/** An hour that someone will not tell the truth about. */
export interface Evasion {
  person: string;
  hour: number;
  /** Where they say that they were. With none, they refuse to say. */
  claim: string | null;
}

/** What really happened in the hours in question. */
export interface Evening {
  hours: number[];
  /** Where each person was at each of them. */
  whereabouts: Map<string, (string | null)[]>;
  hour: number;
  scene: string;
  /** Where the culprit was the hour before. */
  origin: string;
  evasions: Evasion[];
}

export interface Company {
  culprit: string;
  victim: string;
  suspects: readonly string[];
}

/** A lie that a witness gives away is better reading than one that dust does, and this much likelier. */
const PULL_OF_WITNESSES = 4;

type Whereabouts = Pick<Evening, 'whereabouts'>;

export const hauntOf = ({ whereabouts }: Whereabouts, person: string, hour: number): string | null =>
  whereabouts.get(person)?.[hour] ?? null;

export const thoseAt = ({ whereabouts }: Whereabouts, haunt: string | null, hour: number): string[] =>
  haunt === null ? [] : [...whereabouts].filter(([, haunts]) => haunts[hour] === haunt).map(([id]) => id);

export const wasVisited = ({ whereabouts }: Whereabouts, haunt: string): boolean =>
  [...whereabouts.values()].some((haunts) => haunts.includes(haunt));

/** The narrative layer's part in an evening. It moves as few people as it can from where their routines had them. */
class Stagehand {
  readonly whereabouts: Evening['whereabouts'];
  readonly haunts: string[];

  constructor(
    circle: Circle,
    private readonly company: Company,
    private readonly hours: number[],
    private readonly random: Random,
  ) {
    const lived = hours.map((hour) => circle.whereaboutsAt(hour));
    const dayOf = (id: string): (string | null)[] => lived.map((haunts) => haunts[circle.people.indexOf(id)]);
    this.whereabouts = new Map([company.victim, ...company.suspects].map((id) => [id, dayOf(id)]));
    this.haunts = random.shuffled(circle.haunts);
  }

  send(person: string, hour: number, haunt: string | null): void {
    this.whereabouts.get(person)?.splice(hour, 1, haunt);
  }

  /** The quietest haunt, which is then kept empty so that the crime is not found too soon. */
  clearScene(hour: number): string {
    const later = [...this.hours.keys()].slice(hour);
    const callers = (haunt: string): [string, number][] =>
      later.flatMap((each) => thoseAt(this, haunt, each).map((id): [string, number] => [id, each]));
    const scene = leastBy(this.haunts, (haunt) => callers(haunt).length) as string;
    for (const [person, each] of callers(scene)) this.send(person, each, null);
    return scene;
  }

  /** Where the culprit comes from, with innocents whom the trail fits just as well. */
  layTrail(hour: number, scene: string, count: number): { origin: string; doubles: string[] } {
    const { culprit, suspects } = this.company;
    const elsewhere = this.haunts.filter((haunt) => haunt !== scene);
    const origin =
      elsewhere.find((haunt) => haunt === hauntOf(this, culprit, hour)) ??
      (leastBy(elsewhere, (haunt) => -thoseAt(this, haunt, hour).length) as string);
    const isThere = (id: string): number => Number(hauntOf(this, id, hour) === origin);
    const doubles = this.random
      .shuffled(suspects.filter((id) => id !== culprit))
      .sort((one, other) => isThere(other) - isThere(one))
      .slice(0, count);
    for (const person of [culprit, ...doubles]) this.send(person, hour, origin);
    return { origin, doubles };
  }

  slipAway(person: string, hour: number, scene: string): void {
    this.send(person, hour, null);
    const isEmpty = (haunt: string): boolean => haunt !== scene && thoseAt(this, haunt, hour).length === 0;
    // A haunt that nobody visits is kept so, since it can give a liar away.
    const hideout = leastBy(this.haunts.filter(isEmpty), (haunt) => (wasVisited(this, haunt) ? 0 : 1));
    this.send(person, hour, hideout ?? null);
  }

  /** Somewhere that a liar can be shown not to have been. */
  falseClaim(hour: number, scene: string): string | null {
    const isCheckable = (haunt: string): boolean => {
      const there = thoseAt(this, haunt, hour);
      return there.length > 1 || there.includes(this.company.victim) || !wasVisited(this, haunt);
    };
    const claims = this.haunts.filter((haunt) => haunt !== scene && isCheckable(haunt));
    return claims.length > 0
      ? this.random.weighted(claims, (haunt) => (wasVisited(this, haunt) ? PULL_OF_WITNESSES : 1))
      : null;
  }
}

/** The agents live the hours out, and those with something to hide slip away. The culprit is no likelier to lie than the rest. */
export function stageEvening(
  circle: Circle,
  company: Company,
  level: Level,
  begins: number,
  random: Random,
): Evening {
  const { culprit, suspects } = company;
  const hours = Array.from({ length: level.hours }, (_, index) => begins + index);
  const stagehand = new Stagehand(circle, company, hours, random);
  const hour = random.whole(1, hours.length - 1);
  const scene = stagehand.clearScene(hour);
  const { origin, doubles } = stagehand.layTrail(hour - 1, scene, random.pick(level.doubles));

  const others = random.shuffled(suspects.filter((id) => id !== culprit && !doubles.includes(id)));
  const secretive = random.shuffled([
    culprit,
    ...doubles,
    ...others.splice(0, level.secretive - 1 - doubles.length),
  ]);
  const otherHours = [...hours.keys()].filter((each) => each !== hour);
  // Everyone hides some hour, so that neither a lie nor a refusal marks anyone out.
  const absences = [
    ...secretive.map((person, index) => ({ person, hour, lies: index < level.lying })),
    ...others.map((person, index) => ({
      person,
      hour: random.pick(otherHours),
      lies: index < level.fibbing,
    })),
  ];
  stagehand.send(culprit, hour, scene);
  for (const absence of absences)
    if (absence.person !== culprit) stagehand.slipAway(absence.person, absence.hour, scene);
  const evasions = absences.map(({ lies, ...absence }) => ({
    ...absence,
    claim: lies ? stagehand.falseClaim(absence.hour, scene) : null,
  }));
  return { hours, whereabouts: stagehand.whereabouts, hour, scene, origin, evasions };
}
