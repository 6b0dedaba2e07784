import { leastBy } from '../core/maths.ts';
import type { Random } from '../core/random.ts';
import { rowOf } from '../society/content.ts';
import { type Motive, type MysteryContent, ROLES, type Role, type StoredCase } from './content.ts';
import { pairOf, pairsAmong, type Relations } from './relations.ts';

export type Parts = Record<Role, string>;
export type Charge = Pick<StoredCase, 'crime' | 'motive'>;
export type Hinge = Omit<Motive['hinge'], 'from' | 'to'> & { from: string; to: string };

type Ontology = Pick<MysteryContent, 'concepts' | 'crimes' | 'motives'>;

/** A crime or a motive, and each concept above it. */
function lineageOf({ concepts, crimes, motives }: Ontology, name: string): string[] {
  const lineage = [name];
  for (
    let above = (crimes.get(name) ?? motives.get(name))?.is;
    above;
    above = concepts.get(above) ?? undefined
  )
    lineage.push(above);
  return lineage;
}

/** The steps up from one concept and down to another. */
export function distanceBetween(ontology: Ontology, one: string, other: string): number {
  const [ups, downs] = [lineageOf(ontology, one), lineageOf(ontology, other)];
  return ups.length + downs.length - 2 * ups.filter((concept) => downs.includes(concept)).length;
}

/** The relations that a case recommends follow from its motive far more than from its crime. */
const WEIGHT_OF_MOTIVE = 3;

export const distanceOf = (ontology: Ontology, one: Charge, other: Charge): number =>
  distanceBetween(ontology, one.crime, other.crime) +
  WEIGHT_OF_MOTIVE * distanceBetween(ontology, one.motive, other.motive);

/** The nearest stored case. Chance settles a draw. */
export const retrieve = (
  ontology: Ontology,
  cases: readonly StoredCase[],
  charge: Charge,
  random: Random,
): StoredCase =>
  leastBy(random.shuffled(cases), (stored) => distanceOf(ontology, charge, stored)) as StoredCase;

/** A case as the base keeps it: by its roles, and not its people. */
export function storedCaseOf(
  name: string,
  { crime, motive }: Charge,
  parts: Parts,
  relations: Relations,
): StoredCase {
  const feelings = pairsAmong(ROLES).map(([from, to]) => [
    pairOf(from, to),
    relations[pairOf(parts[from], parts[to])] ?? [0, 0, 0],
  ]);
  return { name, crime, motive, feelings: Object.fromEntries(feelings) };
}

/** The feeling that a motive turns on, among the people who have its parts. */
export function hingeOf({ motives }: Pick<Ontology, 'motives'>, motive: string, parts: Parts): Hinge {
  const { hinge } = rowOf(motives, motive);
  return { ...hinge, from: parts[hinge.from], to: parts[hinge.to] };
}
