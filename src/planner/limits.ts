import { failAt, type Location } from '../core/diagnostics.ts';
import type { ObjectsOf } from '../story/pddl/ground.ts';

/** Past any of these a task is refused. They keep grounding under 1 GB. */
export const LIMITS = {
  rules: 100_000,
  literals: 600_000,
  cases: 500_000,
  guesses: 10_000_000,
  length: 2000,
};

const MEASURES = {
  rules: 'ground actions and axioms',
  literals: 'literals in ground conditions and effects',
  cases: 'cases of forall and exists',
  guesses: 'tries at matching arguments',
  length: 'characters in one fact',
};

export function refuseTooLarge(
  { name, at }: { name: string; at: Location },
  what: keyof typeof LIMITS,
): never {
  const limit = `the limit of ${LIMITS[what]} ${MEASURES[what]}`;
  return failAt(
    at,
    `The task is too large to ground: ${name} takes it over ${limit}. Use fewer objects, or narrower types.`,
  );
}

/** Refuses once the quantifiers that use it have ranged over too many cases. */
export function rationed(objectsOf: ObjectsOf, name: string, at: Location): ObjectsOf {
  let cases = 0;
  return (type) => {
    const ids = objectsOf(type);
    cases += ids.length;
    return cases > LIMITS.cases ? refuseTooLarge({ name, at }, 'cases') : ids;
  };
}
