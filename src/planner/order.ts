import { groundDeed } from '../story/deeds.ts';
import { type Fact, type Facts, type Literal, predicateOf } from '../story/facts.ts';
import { withConsequences } from '../story/pddl/axioms.ts';
import { allOf, type Condition, factsIn, holdsIn } from '../story/pddl/conditions.ts';
import { narrowed, type ObjectsOf } from '../story/pddl/ground.ts';
import type { Domain } from '../story/pddl/syntax.ts';
import { Ledger } from '../story/plan/ledger.ts';
import type { CausalLink, Deed } from '../story/story.ts';
import { changingPredicates } from './reach.ts';
import type { Reason } from './task.ts';

/** Steps count from 1, and 0 is the start. */
export interface PartialOrder {
  /** Those to the outcome lead to the number after the last step. */
  links: CausalLink[];
  /** For each step, those that must be done directly before it. */
  after: number[][];
}

/**
 * The causal links among deeds that can be done in the order given, and the orderings that guard them.
 * Any order that respects these can be done too, and passes through the goals in turn. A `Task` will do
 * for `world`.
 */
export function orderDeeds(
  { domain, objectsOf }: { domain: Domain; objectsOf: ObjectsOf },
  start: readonly Fact[] | Facts,
  deeds: readonly (Deed & { reasons?: readonly Reason[] })[],
  goals: readonly (readonly Literal[] | Condition)[] = [],
): PartialOrder {
  const given = new Set<Fact>(Array.isArray(start) ? start : Object.keys(start));
  for (const { fact, holds } of withConsequences(domain, objectsOf, (each) => given.has(each), [])) {
    if (holds) given.add(fact);
    else given.delete(fact);
  }
  const ledger = new Ledger([], (fact) => given.has(fact));
  const changing = changingPredicates(domain);
  const candidatesOf = narrowed(objectsOf, ledger.truth, (guard) => !changing.has(predicateOf(guard)));
  const waiting = goals.map((goal) => ('kind' in goal ? goal : allOf(goal)));
  const outcome = waiting.pop();

  let milestone = 0;
  const passGoals = (step: number): void => {
    while (waiting.length > 0 && holdsIn(waiting[0], ledger.truth)) {
      for (const fact of factsIn(waiting.shift() as Condition)) ledger.keep(step, fact);
      ledger.order(milestone, step);
      milestone = step;
    }
  };

  passGoals(0);
  for (const [index, deed] of deeds.entries()) {
    const step = index + 1;
    for (const { fact } of deed.reasons ?? []) if (fact) ledger.need(step, allOf([{ fact, holds: true }]));
    const action = groundDeed(domain, candidatesOf, deed);
    if (action) {
      const clash = ledger.need(step, action.needs());
      if (clash)
        throw new Error(
          `Step ${step}, ${deed.verb}, cannot be done in its turn: see "${clash.wanted.fact}".`,
        );
      const effects = action.effects();
      for (const when of new Set(effects.map((effect) => effect.when)))
        if (holdsIn(when, ledger.truth)) ledger.need(step, when);
      ledger.perform(step, effects);
    }
    for (const literal of withConsequences(domain, objectsOf, ledger.truth, [])) ledger.change(step, literal);
    // An axiom can turn on any fact, so where there are axioms only the given order is known to be safe.
    if (domain.axioms.length > 0) ledger.order(step - 1, step);
    passGoals(step);
  }
  if (outcome && holdsIn(outcome, ledger.truth)) ledger.need(deeds.length + 1, outcome);
  return { links: distinct(ledger.links), after: direct(deeds.map((_, index) => ledger.before(index + 1))) };
}

const distinct = (links: readonly CausalLink[]): CausalLink[] => [
  ...new Map(links.map((link) => [`${link.to} ${link.literal.fact}`, link])).values(),
];

/** Leaves out each ordering that others imply. */
function direct(predecessors: readonly number[][]): number[][] {
  const ancestors: Set<number>[] = [];
  return predecessors.map((earlier) => {
    const implied = new Set(earlier.flatMap((step) => [...ancestors[step - 1]]));
    ancestors.push(new Set([...implied, ...earlier]));
    return earlier.filter((step) => !implied.has(step)).sort((one, other) => one - other);
  });
}
