import { failAt, type Location } from '../../core/diagnostics.ts';

/** Reading and grounding compare each of these with each other, or recurse through them. */
const MOST = {
  'characters in a name': 200,
  'variables in one place': 100,
  'types in an (either …)': 20,
  types: 500,
  constants: 1000,
  objects: 10_000,
  'actions and axioms': 1000,
  'facts that one precondition requires': 200,
};

export function checkCount(at: Location, count: number, what: keyof typeof MOST): void {
  if (count > MOST[what]) failAt(at, `This is over the limit of ${MOST[what]} ${what}.`);
}
