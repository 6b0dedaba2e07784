import type { Deed } from '../story/story.ts';

import type { Inquiry } from './inquiry.ts';
import type { Scheme, Schemer } from './schemes.ts';
import { type Motive, type Operator, performed, type Reason } from './task.ts';

export interface PlannedStep extends Deed {
  /** False for a step that a character means to come next, but that never does. */
  happens: boolean;
  /** The intention that it serves for each agent. For a step that never happens, that of whoever meant it. */
  reasons: Reason[];
}

export const planned = ({ deed }: Operator, happens: boolean, reasons: Reason[]): PlannedStep => ({
  verb: deed.verb,
  args: [...deed.args],
  happens,
  reasons,
});

export interface Account {
  steps: PlannedStep[];
  /** The steps for which an agent has no reason. With any, `steps` is no plan. */
  baseless: Operator[];
}

/**
 * Gives each step its reasons. What really follows is tried first, and a scheme that never happens only
 * where that fails. Working backwards lets one scheme account for all the steps that led up to it.
 */
export function accountFor(inquiry: Inquiry, schemer: Schemer, plot: readonly Operator[]): Account {
  const { task } = inquiry;
  const { causes } = schemer;
  const states = [inquiry.start];
  for (const [index, step] of plot.entries()) states.push(performed(task, states[index], step));
  const schemes: (Scheme & { after: number })[] = [];

  const motiveOf = (index: number, agent: string): Motive | undefined => {
    const state = states[index];
    const motives = schemer.motivesFor(state, plot[index], agent);
    const rest = plot.slice(index);
    const fulfilled = motives.find(({ test }) => causes.serves(state, rest, rest.length, test));
    if (fulfilled) return fulfilled;
    const shared = schemes.find(({ motive, steps, after }) => {
      const real = plot.slice(index, after + 1);
      return motives.includes(motive) && causes.serves(state, [...real, ...steps], real.length, motive.test);
    });
    if (shared) return shared.motive;
    const scheme = schemer.schemeFor(state, plot[index], agent);
    if (scheme) schemes.push({ ...scheme, after: index });
    return scheme?.motive;
  };

  const account: Account = { steps: [], baseless: [] };
  for (const [index, step] of [...plot.entries()].reverse()) {
    const reasons = step.agents.flatMap((agent) => motiveOf(index, agent)?.reason ?? []);
    if (reasons.length < step.agents.length) account.baseless.push(step);
    const meant = schemes
      .filter(({ after }) => after === index)
      .flatMap(({ motive, steps }) => steps.map((each) => planned(each, false, [motive.reason])));
    account.steps.unshift(planned(step, true, reasons), ...meant);
  }
  return account;
}
