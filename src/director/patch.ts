import { solve } from '../planner/solve.ts';
import { groundTask } from '../planner/task.ts';
import { objectsNamed } from '../story/deeds.ts';
import type { Fact } from '../story/facts.ts';
import { type Condition, factsIn } from '../story/pddl/conditions.ts';
import type { Deed } from '../story/story.ts';
import { spelled } from './plot.ts';
import { type Gap, remediesFor } from './remedies.ts';

const NODE_BUDGET = 150;
const LONGEST_PATCH = 6;

/** Plans with a few deeds and the facts that they turn on, so that there is next to nothing to ground. */
function search(
  { director, plot }: Gap,
  wanted: Condition,
  remedies: readonly Deed[],
  start: Fact[],
): Deed[] | null {
  const allowed = new Set(remedies.map(spelled));
  const names = new Set([
    ...remedies.flatMap(({ args }) => args),
    ...start.flatMap((fact) => fact.split(' ')),
  ]);
  const objects = objectsNamed(director.namesIn(plot)).filter(({ name }) => names.has(name));
  const actions = new Map(
    [...director.domain.actions].filter(([verb]) => remedies.some((deed) => deed.verb === verb)),
  );
  const allows = (verb: string, args: readonly string[]): boolean =>
    allowed.has(spelled({ verb, args: [...args] }));
  const task = groundTask({ ...director.domain, actions }, { objects, start }, { allows, openType: 'place' });
  const solution = solve(task, { goals: [wanted], motivated: false, budget: NODE_BUDGET });
  if (solution.kind !== 'plan' || solution.steps.length > LONGEST_PATCH) return null;
  return solution.steps.map(({ verb, args }) => ({ verb, args }));
}

/** A few deeds that bring about a condition, or null. A place that does not matter is left `OPEN`. */
export function findPatch(gap: Gap, wanted: Condition): Deed[] | null {
  const { director, rulebook, moment } = gap;
  const remedies = remediesFor(gap, wanted);
  if (remedies.length === 0) return null;
  const conditions = [wanted, ...remedies.map((deed) => rulebook.needsOf(deed))];
  const isAboutThem = (fact: Fact): boolean =>
    fact
      .split(' ')
      .slice(1)
      .every((name) => remedies.some(({ args }) => args.includes(name)));
  const statics = [...rulebook.statics.facts].filter(isAboutThem);
  const start = [...new Set([...conditions.flatMap(factsIn), ...statics])].filter(moment.truth);
  const key = JSON.stringify([wanted, remedies.map(spelled), start]);
  return director.rememberedPatch(key, () => search(gap, wanted, remedies, start));
}
