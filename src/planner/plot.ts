import type { Inquiry } from './inquiry.ts';
import type { Estimate } from './search.ts';
import { Sketch } from './sketch.ts';
import { keyOf, passes, type State } from './state.ts';
import { type Operator, performed } from './task.ts';

export interface Moment {
  state: State;
  /** How many of the author's goals lie behind. The outcome is never counted. */
  passed: number;
}

/** Puts any progress through the author's goals before any nearness to the next one. */
const GOAL_DISTANCE = 1000;
/** What undoing something that the rest of the story counts on weighs, against a step's cost. */
const HARM = 2;

/** The steps that really happen, on their way through the author's goals. */
export class Plot {
  readonly weights: Float64Array;
  readonly operators: Operator[];
  readonly opening: Moment;

  constructor(private readonly inquiry: Inquiry) {
    this.weights = inquiry.plotWeights();
    this.operators = inquiry.task.operators.filter(({ index }) => Number.isFinite(this.weights[index]));
    this.opening = this.momentAt(inquiry.start, 0);
  }

  readonly keyOf = ({ state, passed }: Moment): string => String.fromCharCode(passed) + keyOf(state);

  readonly isGoal = ({ state, passed }: Moment): boolean =>
    passed === this.inquiry.goals.length - 1 && passes(this.inquiry.goals[passed], state);

  readonly follow = ({ state, passed }: Moment, step: Operator): Moment | undefined => {
    if (!this.inquiry.permits(state, step)) return undefined;
    const next = performed(this.inquiry.task, state, step);
    return passes(this.inquiry.keep, next) ? this.momentAt(next, passed) : undefined;
  };

  readonly estimate = ({ state, passed }: Moment): Estimate | undefined => {
    const { relaxation, task } = this.inquiry;
    const goals = this.inquiry.goals.slice(passed);
    relaxation.explore(state, this.weights);
    if (goals.some((goal) => !Number.isFinite(relaxation.costOf(goal)))) return undefined;
    const sketch = new Sketch(relaxation).cover(goals[0]);
    const distance = sketch.cost + GOAL_DISTANCE * (goals.length - 1);
    const openings = sketch.openingsAndRivals().filter((rule) => rule < task.operators.length);
    for (const later of goals.slice(1)) sketch.cover(later);
    const promising = openings
      .map((rule) => ({ rule, price: this.weights[rule] + HARM * sketch.harmOf(rule) }))
      .sort((one, other) => one.price - other.price)
      .map(({ rule }) => task.operators[rule]);
    return { distance, promising };
  };

  /** Drops each step that the goals can do without, and whatever then cannot be done, while `accepts` agrees. */
  trimmed(steps: Operator[], accepts: (shorter: Operator[]) => boolean): Operator[] {
    let kept = steps;
    let moment = this.opening;
    for (let index = 0; index < kept.length; ) {
      const rest = this.finish(moment, kept.slice(index + 1));
      const shorter = rest && [...kept.slice(0, index), ...rest];
      if (shorter && accepts(shorter)) kept = shorter;
      else moment = this.follow(moment, kept[index++]) as Moment;
    }
    return kept;
  }

  /** Those of the steps that can be taken in turn, if they reach the goal. */
  private finish(from: Moment, steps: readonly Operator[]): Operator[] | undefined {
    const taken: Operator[] = [];
    let moment = from;
    for (const step of steps) {
      if (this.isGoal(moment)) break;
      const next = this.follow(moment, step);
      if (!next) continue;
      taken.push(step);
      moment = next;
    }
    return this.isGoal(moment) ? taken : undefined;
  }

  private momentAt(state: State, passedBefore: number): Moment {
    const { goals } = this.inquiry;
    let passed = passedBefore;
    while (passed < goals.length - 1 && passes(goals[passed], state)) passed++;
    return { state, passed };
  }
}
