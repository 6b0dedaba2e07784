import { failAt } from '../../core/diagnostics.ts';
import type { Fact, Literal } from '../facts.ts';
import { changesIn, holdsIn, type Truth } from './conditions.ts';
import { candidateArguments, groundAction, narrowed, type ObjectsOf } from './ground.ts';
import type { Axiom, Domain } from './syntax.ts';

/** Rounds of all the axioms, after which they are taken to be undoing each other. */
export const MOST_ROUNDS = 1000;

export const refuseRestless = ({ at }: Axiom): never =>
  failAt(at, 'This axiom never settles: another undoes what it does. Narrow its :context.');

/**
 * Some changes, followed by all that the axioms make of them; one literal a fact. With no changes, it
 * settles a start.
 */
export function withConsequences(
  { axioms }: Domain,
  objectsOf: ObjectsOf,
  before: Truth,
  changes: Literal[],
): Literal[] {
  if (axioms.length === 0) return changes;
  const changed = new Map<Fact, boolean>(changes.map(({ fact, holds }) => [fact, holds]));
  const truth: Truth = (fact) => changed.get(fact) ?? before(fact);
  const candidatesOf = narrowed(objectsOf, truth);

  const fire = (axiom: Axiom): boolean => {
    let fired = false;
    for (const args of candidateArguments(axiom, candidatesOf)) {
      const ground = groundAction(axiom, args, candidatesOf);
      if (!holdsIn(ground.needs(), truth)) continue;
      const news = changesIn(ground.effects(), truth).filter(({ fact, holds }) => truth(fact) !== holds);
      if (news.length === 0) continue;
      for (const { fact, holds } of news) changed.set(fact, holds);
      fired = true;
    }
    return fired;
  };

  for (let round = 1; ; round++) {
    const fired = axioms.filter(fire);
    if (fired.length === 0) return [...changed].map(([fact, holds]) => ({ fact, holds }));
    if (round === MOST_ROUNDS) refuseRestless(fired[0]);
  }
}
