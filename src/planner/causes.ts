import {
  assert,
  type Code,
  codesIn,
  differences,
  holds,
  opposite,
  passes,
  type State,
  type Test,
} from './state.ts';
import { foreseen, type Operator, type Task } from './task.ts';

/** The world after a step, and its shadow: the world as it would be had the step been left out. */
export interface Fork {
  state: State;
  shadow: State;
}

export const makesTheDifference = ({ state, shadow }: Fork, want: Test): boolean =>
  passes(want, state) && !passes(want, shadow);

const consults = ({ needs, changes }: Operator, isOwed: (code: Code) => boolean): boolean =>
  codesIn(needs).some(isOwed) || changes.some(({ when }) => codesIn(when).some(isOwed));

const givenBy = ({ changes, promises }: Operator): Code[] =>
  [...changes, ...promises].flatMap(({ codes }) => codes);

/**
 * Judges what is owed to a step. Strictly, that is what would not have come about without it. Leniently,
 * it is whatever a chain of causal links leads to, and the shadow is just the state with that taken out.
 */
export class Causes {
  constructor(
    private readonly task: Task,
    readonly isLenient: boolean,
  ) {}

  /** Whoever lays a siege in order to lift it is working against what they want, not for it. */
  spites(state: State, { changes }: Operator, want: Test): boolean {
    if (this.isLenient) return false;
    const isDenied = (code: Code): boolean =>
      changes.some(({ when, codes }) => codes.includes(opposite(code)) && passes(when, state));
    const isGiven = (code: Code): boolean => changes.some(({ codes }) => codes.includes(code));
    return want.all.some((code) => !holds(state, code) && isDenied(code) && !isGiven(code));
  }

  forkAt(state: State, step: Operator): Fork {
    return { state: foreseen(this.task, state, step), shadow: state };
  }

  /** Takes a step in each of the two worlds that allows it. */
  advance({ state, shadow }: Fork, step: Operator): Fork {
    const within = (world: State): State =>
      passes(step.needs, world) ? foreseen(this.task, world, step) : world;
    const next = within(state);
    if (!this.isLenient) return { state: next, shadow: within(shadow) };
    const owed = differences(state, shadow);
    const news = consults(step, (code) => owed.includes(code)) ? differences(next, state) : [];
    const without = next.slice();
    for (const code of [...owed, ...news]) if (holds(next, code)) assert(without, opposite(code));
    return { state: next, shadow: without };
  }

  /**
   * Whether the first step serves a want: the steps bring it about, that is owed to the first, and a chain
   * of causes leads from the first to it. The first `happening` steps are real, and the rest only meant.
   * A reader is never shown the state after a meant step, so the chain must not rest on its axioms.
   */
  serves(before: State, steps: readonly Operator[], happening: number, want: Test): boolean {
    const wanted = codesIn(want);
    const reached = new Set<Code>();
    const isReached = (code: Code): boolean => reached.has(code);
    let fork: Fork = { state: before, shadow: before };
    for (const [index, step] of steps.entries()) {
      const { state } = fork;
      fork = index === 0 ? this.forkAt(before, step) : this.advance(fork, step);
      if (index === 0 || consults(step, isReached)) {
        for (const code of givenBy(step)) reached.add(code);
        if (index < happening) for (const code of differences(fork.state, state)) reached.add(code);
      }
      if (makesTheDifference(fork, want) && wanted.some(isReached)) return true;
    }
    return false;
  }
}
