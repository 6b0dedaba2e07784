import type { Realm } from '../society/realm.ts';
import { firstImpression, knownTie, tieOf } from '../society/ties.ts';

export const AXES = ['attraction', 'trust', 'love'] as const;

export type Axis = (typeof AXES)[number];

/** Whole numbers from -10 to 10, in the order of `AXES`. */
type Feelings = [number, number, number];

/** How each of some people feels about each other, by `pairOf`. */
export type Relations = Record<string, Feelings>;

/** 0 is balanced, 1 weak, 2 moderate and 3 strong. Below 0 it is disgust, distrust or hate. */
export type Band = -3 | -2 | -1 | 0 | 1 | 2 | 3;

/** The least feeling that is moderate, and that moves anyone to a crime. */
export const MODERATE = 4;
const STRONG = 7;

export const pairOf = (from: string, to: string): string => `${from} ${to}`;

export const pairsAmong = <Id extends string>(people: readonly Id[]): [Id, Id][] =>
  people.flatMap((from) => people.filter((to) => to !== from).map((to): [Id, Id] => [from, to]));

export const feelingIn = (relations: Relations, from: string, to: string, axis: Axis): number =>
  relations[pairOf(from, to)]?.[AXES.indexOf(axis)] ?? 0;

export function setFeeling(relations: Relations, from: string, to: string, axis: Axis, level: number): void {
  const feelings = relations[pairOf(from, to)] ?? [0, 0, 0];
  relations[pairOf(from, to)] = feelings.with(AXES.indexOf(axis), level) as Feelings;
}

export function bandOf(level: number): Band {
  const strength = [1, MODERATE, STRONG].filter((least) => Math.abs(level) >= least).length;
  return (level < 0 ? 0 - strength : strength) as Band;
}

/** The society's ties among some of its people. */
export function relationsAmong(realm: Realm, people: readonly string[]): Relations {
  const entries = pairsAmong(people).map(([from, to]) => {
    const person = realm.person(from);
    const tie = knownTie(person, to) ?? firstImpression(realm, person, realm.person(to));
    // Adding 0 turns -0, which JSON cannot hold, into 0.
    return [pairOf(from, to), AXES.map((axis) => Math.round(tie[axis]) + 0)];
  });
  return Object.fromEntries(entries);
}

export function imposeRelations(realm: Realm, people: readonly string[], relations: Relations): void {
  for (const [from, to] of pairsAmong(people)) {
    const tie = tieOf(realm, realm.person(from), to);
    for (const axis of AXES) tie[axis] = feelingIn(relations, from, to, axis);
  }
}

/** Whether one person could be drawn to another. Among kin, only a spouse can. */
export function mayFancy(realm: Realm, from: string, to: string): boolean {
  const person = realm.person(from);
  const kin = knownTie(person, to)?.kin ?? 'spouse';
  return kin === 'spouse' && person.drawnTo.includes(realm.person(to).pronouns);
}
