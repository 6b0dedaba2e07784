import { type Code, codesIn, differences, passes, type State, type Test } from './state.ts';
import { foreseen, type Operator, type Task } from './task.ts';

/** The world after a step, and its shadow: the world as it would be had the step been left out. */
export interface Fork {
  state: State;
  shadow: State;
}

export const forkAt = (task: Task, state: State, step: Operator): Fork => ({
  state: foreseen(task, state, step),
  shadow: state,
});

/** Takes a step in each of the two worlds that allows it. */
export function advance(task: Task, { state, shadow }: Fork, step: Operator): Fork {
  const within = (world: State): State => (passes(step.needs, world) ? foreseen(task, world, step) : world);
  return { state: within(state), shadow: within(shadow) };
}

export const makesTheDifference = ({ state, shadow }: Fork, want: Test): boolean =>
  passes(want, state) && !passes(want, shadow);

const consults = ({ needs, changes }: Operator, reached: ReadonlySet<Code>): boolean =>
  [needs, ...changes.map(({ when }) => when)].some((test) => codesIn(test).some((code) => reached.has(code)));

/**
 * Whether the first step serves a want: the steps bring it about, they would not without the first, and a
 * chain of causes leads from the first to it. The first `happening` steps are real, and the rest only meant.
 * A reader is never shown the state after a meant step, so the chain must not rest on its axioms.
 */
export function serves(
  task: Task,
  before: State,
  steps: readonly Operator[],
  happening: number,
  want: Test,
): boolean {
  const wanted = codesIn(want);
  const reached = new Set<Code>();
  let fork: Fork = { state: before, shadow: before };
  for (const [index, step] of steps.entries()) {
    const { state } = fork;
    fork = index === 0 ? forkAt(task, before, step) : advance(task, fork, step);
    if (index === 0 || consults(step, reached)) {
      for (const { codes } of [...step.changes, ...step.promises])
        for (const code of codes) reached.add(code);
      if (index < happening) for (const code of differences(fork.state, state)) reached.add(code);
    }
    if (makesTheDifference(fork, want) && wanted.some((code) => reached.has(code))) return true;
  }
  return false;
}
