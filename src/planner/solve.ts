import { Causes } from './causes.ts';
import { Inquiry, type Request } from './inquiry.ts';
import { type Moment, Plot } from './plot.ts';
import { accountFor, type PlannedStep, planned } from './reasons.ts';
import { Schemer } from './schemes.ts';
import { search } from './search.ts';
import { passes } from './state.ts';
import type { Operator, Task } from './task.ts';

export type Solution =
  | { kind: 'plan'; steps: PlannedStep[]; nodes: number }
  | { kind: 'none'; nodes: number }
  | { kind: 'budget'; nodes: number };

type Answer = PlannedStep[] | 'none' | 'budget';

/** The nodes that a task gets unless someone says otherwise. */
export const DEFAULT_BUDGET = 500_000;

/** Refusals that one attempt puts up with before it starts afresh. It grows, so that no plan is missed. */
const FIRST_PATIENCE = 2;
/** Added to the cost of a step that was refused, to steer the next attempt round it. */
const DISCOURAGEMENT = 4;
const ATTEMPTS_PER_FORESIGHT = 16;
/** The nodes that a lenient request first spends on a strict plan. A larger task gets more. */
const STRICT_NODES = { least: 800, most: 6000, perOperator: 8 };

/** Finds steps that pass through the goals in order, each of which its agents have a reason to take. */
export function solve(task: Task, request: Request): Solution {
  const inquiry = new Inquiry(task, request);
  const answer = answerTo(inquiry);
  const { nodes } = inquiry;
  return typeof answer === 'string' ? { kind: answer, nodes } : { kind: 'plan', steps: answer, nodes };
}

function answerTo(inquiry: Inquiry): Answer {
  if (!passes(inquiry.keep, inquiry.start)) return 'none';
  if (!inquiry.motivated) return plainPlan(inquiry);
  const { request, budget, task } = inquiry;
  const { lenient } = request;
  const { least, most, perOperator } = STRICT_NODES;
  if (lenient)
    inquiry.allowance = Math.min(
      Math.ceil(budget / 2),
      most,
      Math.max(least, perOperator * task.operators.length),
    );
  const strict = motivatedPlan(inquiry, new Causes(task, false));
  if (!lenient || typeof strict !== 'string') return strict;
  inquiry.allowance = budget;
  return motivatedPlan(inquiry, new Causes(task, true));
}

function plainPlan(inquiry: Inquiry): Answer {
  const plot = new Plot(inquiry);
  const found = search({ ...plot, admits: () => true, spend: () => inquiry.spend() }, plot.opening);
  if (typeof found === 'string') return found === 'stopped' ? 'budget' : 'none';
  return plot.trimmed(found, () => true).map((step) => planned(step, true, []));
}

/**
 * Most steps are explained by what follows them, so reasons are sought once a plot is whole. A verb that
 * someone was caught using without one is from then on checked as soon as they try it.
 */
function motivatedPlan(inquiry: Inquiry, causes: Causes): Answer {
  const plot = new Plot(inquiry);
  const schemer = new Schemer(inquiry, causes);
  const suspects = new Set<string>();
  const habitOf = ({ deed, agents }: Operator): string => `${deed.verb} ${agents.join(' ')}`;

  for (let attempt = 1; !inquiry.isSpent || attempt === 1; attempt++) {
    const refused: Operator[] = [];
    const admits = ({ state }: Moment, step: Operator): boolean => {
      if (!suspects.has(habitOf(step)) || step.agents.every((agent) => schemer.schemeFor(state, step, agent)))
        return true;
      refused.push(step);
      return false;
    };
    const spend = (): boolean => refused.length < FIRST_PATIENCE * attempt && inquiry.spend();
    const found = search({ ...plot, admits, spend }, plot.opening);

    if (found === 'exhausted' && !schemer.isUnsure) return 'none';
    if (typeof found !== 'string') {
      let account = accountFor(inquiry, schemer, found);
      plot.trimmed(found, (shorter) => {
        const other = accountFor(inquiry, schemer, shorter);
        const isBetter = other.baseless.length <= account.baseless.length;
        if (isBetter) account = other;
        return isBetter;
      });
      if (account.baseless.length === 0) return account.steps;
      for (const step of account.baseless) {
        suspects.add(habitOf(step));
        refused.push(step);
      }
    }
    for (const { index } of new Set(refused)) plot.weights[index] += DISCOURAGEMENT;
    if (found === 'exhausted' || attempt % ATTEMPTS_PER_FORESIGHT === 0) schemer.lookFurther();
  }
  return 'budget';
}
