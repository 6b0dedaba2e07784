import { type Causes, type Fork, makesTheDifference } from './causes.ts';
import type { Inquiry } from './inquiry.ts';
import { type Estimate, type Found, search } from './search.ts';
import { Sketch } from './sketch.ts';
import { codesIn, holds, keyOf, passes, type State } from './state.ts';
import type { Motive, Operator } from './task.ts';

/** How a character means to go on from a step to something that they want. */
export interface Scheme {
  motive: Motive;
  steps: Operator[];
}

interface Prospect extends Fork {
  steps: Operator[];
}

const FIRST_FORESIGHT = 16;
/** A character would rather act than count on someone else, or on chance. */
const RELIANCE = 3;

/** Finds characters' reasons for steps by planning on their behalf. */
export class Schemer {
  /** Whether a scheme was given up for lack of foresight, so that a refusal may have been wrong. */
  isUnsure = false;
  /** The most nodes for one scheme. */
  private foresight = FIRST_FORESIGHT;
  private readonly known = new Map<string, Scheme | undefined>();
  private readonly weights = new Map<Motive, Float64Array>();

  constructor(
    private readonly inquiry: Inquiry,
    readonly causes: Causes,
  ) {}

  lookFurther(): void {
    this.foresight *= 2;
    this.isUnsure = false;
    for (const [key, scheme] of this.known) if (!scheme) this.known.delete(key);
  }

  /** The motives that an agent holds in a state, and that a step could conceivably serve. */
  motivesFor(state: State, step: Operator, agent: string): Motive[] {
    const { motives, guide } = this.inquiry;
    return (motives.get(agent) ?? []).filter(
      ({ held, test }) =>
        (held === undefined || holds(state, held)) &&
        guide.meansTo(test).includes[step.index] &&
        !this.causes.spites(state, step, test),
    );
  }

  /**
   * A `wary` agent counts on another's step only if that one has a scheme for it too. The other is not
   * asked to be wary in turn, which bounds the regress.
   */
  schemeFor(state: State, step: Operator, agent: string, wary = true): Scheme | undefined {
    const key = `${step.index} ${agent} ${wary} ${keyOf(state)}`;
    if (this.known.has(key)) return this.known.get(key);
    let scheme: Scheme | undefined;
    for (const motive of this.motivesFor(state, step, agent)) {
      if (passes(motive.test, state)) continue;
      const found = this.pursue(state, step, motive, wary);
      if (found === 'stopped') this.isUnsure = true;
      if (typeof found === 'string') continue;
      scheme = { motive, steps: found };
      break;
    }
    this.known.set(key, scheme);
    return scheme;
  }

  private pursue(before: State, first: Operator, motive: Motive, wary: boolean): Found {
    const { inquiry, causes } = this;
    let nodes = 0;
    return search<Prospect>(
      {
        operators: inquiry.guide.meansTo(motive.test).operators,
        keyOf: ({ state, shadow }) => keyOf(state) + keyOf(shadow),
        isGoal: (prospect) =>
          makesTheDifference(prospect, motive.test) && causes.serves(before, prospect.steps, 1, motive.test),
        follow: (prospect, step) =>
          inquiry.permits(prospect.state, step)
            ? { ...causes.advance(prospect, step), steps: [...prospect.steps, step] }
            : undefined,
        estimate: (prospect) => this.estimate(prospect, motive),
        admits: ({ state }, step) =>
          !wary ||
          step.agents.every(
            (agent) => agent === motive.reason.character || this.schemeFor(state, step, agent, false),
          ),
        spend: () => nodes++ < this.foresight && inquiry.spend(),
      },
      { ...causes.forkAt(before, first), steps: [first] },
    );
  }

  private estimate({ state, shadow }: Fork, motive: Motive): Estimate | undefined {
    const { relaxation, guide, task } = this.inquiry;
    if (passes(motive.test, shadow)) return undefined;
    const { trust, leniency } = relaxation.graph;
    relaxation.explore(state, this.weightsFor(motive), this.causes.isLenient ? [trust, leniency] : [trust]);
    if (!Number.isFinite(relaxation.costOf(motive.test))) return undefined;
    const end = relaxation.trace(state, shadow, codesIn(motive.test), guide.mental);
    if (end === undefined) return undefined;
    const sketch = new Sketch(relaxation).coverChain(end).cover(motive.test);
    const openings = sketch.openings().sort((one, other) => sketch.harmOf(one) - sketch.harmOf(other));
    return { distance: sketch.cost, promising: openings.flatMap((rule) => task.operators[rule] ?? []) };
  }

  private weightsFor(motive: Motive): Float64Array {
    const known = this.weights.get(motive);
    if (known) return known;
    const { inquiry } = this;
    const weights = new Float64Array(inquiry.weights.length).fill(Number.POSITIVE_INFINITY);
    for (const { index, agents } of inquiry.guide.meansTo(motive.test).operators) {
      weights[index] = inquiry.weights[index] * (agents.includes(motive.reason.character) ? 1 : RELIANCE);
    }
    this.weights.set(motive, weights);
    return weights;
  }
}
