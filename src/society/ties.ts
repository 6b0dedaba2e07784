import { hashText } from '../core/hash.ts';
import { clamp, leastBy } from '../core/maths.ts';
import { rowOf } from './content.ts';
import type { Realm } from './realm.ts';
import type { Kinship, Person, Tie } from './society.ts';

/** Past this many ties the faintest is forgotten, so a turn costs the same in any year and any cast. */
const MOST_TIES = 24;
const MOST_GRIEVANCES = 3;
const COMPATRIOT_TRUST = 1;
const STRANGER_TRUST = -1.5;
const CARE_FOR_KIN: Record<Kinship, number> = { spouse: 1, parent: 0.9, child: 1, sibling: 0.9, cousin: 0.6 };
const CARE_FOR_ALLY = 0.85;

export type Feeling = 'attraction' | 'trust' | 'love' | 'rivalry';

export function stir(tie: Tie, feeling: Feeling, amount: number): void {
  const level = clamp(tie[feeling] + amount, feeling === 'rivalry' ? 0 : -10, 10);
  // Hundredths keep a save short. Adding 0 turns -0, which JSON cannot hold, into 0.
  tie[feeling] = Math.round(level * 100) / 100 + 0;
}

export function knownTie({ ties }: Person, other: string): Tie | undefined {
  for (const tie of ties) if (tie.other === other) return tie;
  return undefined;
}

/** How someone would feel on first meeting: trust follows from the two desires and homelands. */
export function firstImpression({ content, society }: Realm, person: Person, other: Person): Tie {
  const accord = rowOf(content.desires, person.desire).trusts.get(other.desire) ?? 0;
  // Part of the spark is shared, so that liking is returned more often than not.
  const own = hashText(other.id, hashText(person.id + society.seed));
  const shared = (hashText(person.id + society.seed) ^ hashText(other.id + society.seed)) >>> 0;
  const spark = (shared % 13) + (own % 9) - 10;
  return {
    other: other.id,
    attraction: person.drawnTo.includes(other.pronouns) ? spark : Math.min(spark, 0),
    trust: clamp(accord + (person.homeland === other.homeland ? COMPATRIOT_TRUST : STRANGER_TRUST), -10, 10),
    love: 0,
    rivalry: 0,
    kin: null,
    allied: false,
    boundIn: 0,
    grievances: [],
    kindness: null,
    quietUntil: null,
  };
}

function forgetFaintest(realm: Realm, { ties }: Person): void {
  const depthOf = (tie: Tie): number =>
    tie.kin || tie.allied
      ? Number.POSITIVE_INFINITY
      : Math.abs(tie.trust) + 3 * (tie.rivalry + Math.abs(tie.love));
  const faintest = leastBy(ties, depthOf);
  if (!faintest || faintest.kin || faintest.allied) return;
  // Nobody forgets the player, whose reputation this is.
  const forgotten =
    realm.person(faintest.other).control === 'player'
      ? leastBy(ties, (tie) => (tie === faintest ? Number.POSITIVE_INFINITY : depthOf(tie)))
      : faintest;
  if (forgotten && !forgotten.kin && !forgotten.allied) ties.splice(ties.indexOf(forgotten), 1);
}

export function tieOf(realm: Realm, person: Person, other: string): Tie {
  const known = knownTie(person, other);
  if (known) return known;
  if (person.ties.length >= MOST_TIES) forgetFaintest(realm, person);
  const tie = firstImpression(realm, person, realm.person(other));
  person.ties.push(tie);
  return tie;
}

/** Rivalry rises, and the reason is kept. */
export function aggrieve(tie: Tie, event: number, weight: number): void {
  stir(tie, 'rivalry', weight);
  const others = tie.grievances.filter((grievance) => grievance.event !== event);
  tie.grievances = [{ event, weight: Math.round(weight * 100) / 100 }, ...others]
    .sort((one, other) => other.weight - one.weight)
    .slice(0, MOST_GRIEVANCES);
}

export const grievancesOf = (tie: Tie | undefined): number[] =>
  tie?.grievances.map(({ event }) => event) ?? [];

/** From 0 to 1: how far what befalls the other is felt as their own. */
export function careOf(tie: Tie | undefined): number {
  if (!tie) return 0;
  const bond = Math.max(tie.kin ? CARE_FOR_KIN[tie.kin] : 0, tie.allied ? CARE_FOR_ALLY : 0, tie.love / 10);
  return bond * (1 - tie.rivalry / 10);
}

/** The tie to a living person with the highest score above 0. Chance settles a draw. */
export function foremost(realm: Realm, { ties }: Person, scoreOf: (tie: Tie) => number): Tie | undefined {
  let best: Tie | undefined;
  let bestScore = 0;
  let drawn = 0;
  for (const tie of ties) {
    const score = scoreOf(tie);
    if (score <= 0 || score < bestScore || !realm.lives(tie.other)) continue;
    drawn = score > bestScore ? 1 : drawn + 1;
    bestScore = score;
    if (drawn === 1 || realm.dice.below(drawn) === 0) best = tie;
  }
  return best;
}

export const greatestRival = (realm: Realm, person: Person): Tie | undefined =>
  foremost(realm, person, (tie) => tie.rivalry);

export const alliesOf = (realm: Realm, { ties }: Person): Tie[] =>
  ties.filter((tie) => tie.allied && realm.lives(tie.other));

export const spouseOf = (realm: Realm, { ties }: Person): Tie | undefined =>
  ties.find((tie) => tie.kin === 'spouse' && realm.lives(tie.other));

export const isSweetheart = (tie: Tie | undefined): boolean =>
  tie !== undefined && tie.love >= 3 && tie.attraction > 0;
