import type { Fact, Facts, Literal } from '../story/facts.ts';
import { allOf, type Condition } from '../story/pddl/conditions.ts';
import type { Deed, Intention } from '../story/story.ts';
import { rulesLeadingTo } from './graph.ts';
import { byCharacter, type Guide, guideTo } from './guide.ts';
import type { Relaxation } from './relaxation.ts';
import { ALWAYS, opposite, passes, type State, type Test } from './state.ts';
import { type Motive, type Operator, settled, type Task } from './task.ts';

export interface Request {
  /** The default is the start that the task was grounded from. */
  start?: readonly Fact[] | Facts;
  /** States to pass through in order. The last is the outcome. */
  goals: readonly (readonly Literal[] | Condition)[];
  /** What characters want, in place of the task's `intends` facts. A character may have several. */
  intentions?: readonly Intention[];
  /** False lets characters act without a reason. */
  motivated?: boolean;
  /**
   * A reason is normally a want that would not be met without the step. If no such plan turns up soon, this
   * settles for any chain of causal links from the step to the want.
   */
  lenient?: boolean;
  /** The most nodes to visit, those spent on characters' own plans included. */
  budget: number;
  forbids?: (deed: Deed) => boolean;
  /** Above 0; the default is 1. Cheap steps are preferred, but the plan need not be the cheapest. */
  cost?: (deed: Deed) => number;
  /** Must be true at the start and after every step that happens. */
  keep?: readonly Literal[];
}

const RULED_OUT = Number.POSITIVE_INFINITY;
const LEAST_COST = 0.01;
const MOST_BYTES = 1_500_000_000;
/** Roughly what a node takes besides its state and that state's key. */
const NODE_BYTES = 700;

/** One request in the task's own terms, and the nodes spent on it so far. */
export class Inquiry {
  readonly guide: Guide;
  readonly start: State;
  readonly goals: Test[];
  readonly keep: Test;
  readonly motivated: boolean;
  readonly motives: Map<string, Motive[]>;
  readonly relaxation: Relaxation;
  /** Each operator's cost to a character who looks ahead. Infinite if it is ruled out. */
  readonly weights: Float64Array;
  /** The request's budget, unless that many nodes would not fit in memory. */
  readonly budget: number;
  nodes = 0;
  /** The part of the budget that may be spent for now. */
  allowance: number;
  private readonly gates?: Test[];

  constructor(
    readonly task: Task,
    readonly request: Request,
  ) {
    const { start = task.start, intentions } = request;
    const facts: readonly Fact[] = Array.isArray(start) ? start : Object.keys(start);
    const testOf = (goal: readonly Literal[] | Condition): Test =>
      task.table.testOf('kind' in goal ? goal : allOf(goal), (fact) => facts.includes(fact));

    this.guide = guideTo(task);
    this.start = settled(task, task.table.stateOf(facts));
    this.budget = Math.min(request.budget, Math.floor(MOST_BYTES / (NODE_BYTES + 2 * this.start.byteLength)));
    this.allowance = this.budget;
    this.goals = request.goals.length > 0 ? request.goals.map(testOf) : [ALWAYS];
    this.keep = testOf(request.keep ?? []);
    this.motivated = request.motivated !== false && task.operators.some(({ agents }) => agents.length > 0);
    this.motives = byCharacter(
      intentions?.map((reason) => ({ reason, test: testOf(reason.wants) })) ?? task.motives,
    );
    const gates = this.motivated && !intentions ? this.guide.gates : undefined;
    this.gates = gates?.tests;
    this.relaxation = gates?.relaxation ?? this.guide.plain;
    this.weights = this.weigh();
  }

  get isSpent(): boolean {
    return this.nodes >= this.allowance;
  }

  spend(): boolean {
    if (this.isSpent) return false;
    this.nodes++;
    return true;
  }

  /** Whether a step can be taken, and its agents each hold a motive that it might serve. */
  permits(state: State, { index, needs }: Operator): boolean {
    return (
      this.weights[index] !== RULED_OUT &&
      passes(needs, state) &&
      (!this.gates || passes(this.gates[index], state))
    );
  }

  /** The weights for steps that really happen, which must also respect `keep`. */
  plotWeights(): Float64Array {
    const weights = this.weights.slice();
    const { makers } = this.relaxation.graph;
    for (const kept of this.keep.all) {
      const undone = opposite(kept);
      for (const rule of makers.items.subarray(makers.starts[undone], makers.starts[undone + 1])) {
        const restores = this.task.operators[rule]?.changes.some(({ codes }) => codes.includes(kept));
        if (restores === false) weights[rule] = RULED_OUT;
      }
    }
    return weights;
  }

  private weigh(): Float64Array {
    const { forbids, cost } = this.request;
    const isUseful = this.usefulness();
    const weights = new Float64Array(this.task.operators.length).fill(RULED_OUT);
    for (const operator of this.task.operators) {
      if (!isUseful(operator) || forbids?.(operator.deed)) continue;
      weights[operator.index] = cost ? Math.max(LEAST_COST, cost(operator.deed)) : 1;
    }
    return weights;
  }

  private usefulness(): (operator: Operator) => boolean {
    if (this.gates) return () => true;
    if (!this.motivated) {
      // A guarded effect or an axiom can do harm, and to prevent that is useful in a way that no chain shows.
      const { axioms, operators } = this.task;
      if (axioms.length > 0 || operators.some(({ changes }) => changes.some(({ when }) => when !== ALWAYS)))
        return () => true;
      const leading = rulesLeadingTo(this.relaxation.graph, this.goals);
      return ({ index }) => leading[index] === 1;
    }
    const means = new Map(
      [...this.motives].map(([character, motives]) => [
        character,
        motives.map(({ test }) => this.guide.meansTo(test).includes),
      ]),
    );
    return ({ index, agents }) =>
      agents.every((agent) => means.get(agent)?.some((includes) => includes[index]));
  }
}
