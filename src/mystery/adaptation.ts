import { clamp, leastBy, sum } from '../core/maths.ts';
import { rowOf } from '../society/content.ts';
import { hingeOf, type Parts } from './casebase.ts';
import { type MysteryContent, ROLES, type StoredCase } from './content.ts';
import { AXES, bandOf, feelingIn, MODERATE, pairsAmong, type Relations, setFeeling } from './relations.ts';

/** The people as they stand, whom a stored case must be fitted to. */
export interface Household {
  people: readonly string[];
  relations: Relations;
  mayFancy(from: string, to: string): boolean;
}

export interface Adaptation {
  parts: Parts;
  relations: Relations;
}

type Rules = Pick<MysteryContent, 'motives' | 'mostShift'>;

/** Whether these three could have the event behind a motive, and the feeling. */
export function canPlay(rules: Rules, { mayFancy }: Household, motive: string, parts: Parts): boolean {
  const { by, to, isCourtship } = rowOf(rules.motives, motive).ground;
  const hinge = hingeOf(rules, motive, parts);
  const isLonging = hinge.axis === 'attraction' && hinge.sign > 0;
  return (!isCourtship || mayFancy(parts[by], parts[to])) && (!isLonging || mayFancy(hinge.from, hinge.to));
}

/**
 * A feeling of the right strength is left alone. Where the stored case has none, only a weak one fades,
 * and only on the axis that the motive is about.
 */
function adapted(now: number, wanted: number, isAtIssue: boolean, mostShift: number): number {
  if (bandOf(now) === bandOf(wanted)) return now;
  if (wanted === 0) return isAtIssue && Math.abs(now) < MODERATE ? 0 : now;
  return clamp(wanted, now - mostShift, now + mostShift);
}

function fitted(
  rules: Rules,
  household: Household,
  stored: StoredCase,
  motive: string,
  parts: Parts,
): Relations {
  const relations = { ...household.relations };
  const hinge = hingeOf(rules, motive, parts);
  for (const roles of pairsAmong(ROLES)) {
    const [from, to] = roles.map((role) => parts[role]);
    for (const axis of AXES) {
      const wanted = feelingIn(stored.feelings as Relations, ...roles, axis);
      if (axis === 'attraction' && wanted > 0 && !household.mayFancy(from, to)) continue;
      const now = feelingIn(relations, from, to, axis);
      setFeeling(relations, from, to, axis, adapted(now, wanted, axis === hinge.axis, rules.mostShift));
    }
  }
  // The stored case may have had another motive, or been too far from how things stand.
  if (feelingIn(relations, hinge.from, hinge.to, hinge.axis) * hinge.sign < MODERATE)
    setFeeling(relations, hinge.from, hinge.to, hinge.axis, MODERATE * hinge.sign);
  return relations;
}

const upheavalOf = (before: Relations, after: Relations): number =>
  sum(
    Object.entries(after).flatMap(([pair, feelings]) =>
      feelings.map((level, axis) => Math.abs(level - (before[pair]?.[axis] ?? 0))),
    ),
  );

/** Fits a stored case to a new crime. Its third part goes to whoever it changes least, if anyone can play it. */
export function adapt(
  rules: Rules,
  household: Household,
  stored: StoredCase,
  { culprit, victim, motive }: Omit<Parts, 'third'> & { motive: string },
): Adaptation | undefined {
  const adaptations = household.people
    .filter((third) => third !== culprit && third !== victim)
    .map((third) => ({ culprit, victim, third }))
    .filter((parts) => canPlay(rules, household, motive, parts))
    .map((parts) => ({ parts, relations: fitted(rules, household, stored, motive, parts) }));
  return leastBy(adaptations, ({ relations }) => upheavalOf(household.relations, relations));
}
