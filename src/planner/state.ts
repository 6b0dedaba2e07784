import type { Fact, Literal } from '../story/facts.ts';
import type { Condition } from '../story/pddl/conditions.ts';

/** One bit for each fact that can change. */
export type State = Uint32Array;

/** A literal as a number: twice its fact's index, plus one if the fact is denied. */
export type Code = number;

/** A condition over codes: every one of `all`, and one way out of each of `choices`. */
export interface Test {
  all: Code[];
  choices: Test[][];
}

export interface Change {
  when: Test;
  codes: Code[];
}

export const ALWAYS: Test = { all: [], choices: [] };
export const NEVER: Test = { all: [], choices: [[]] };

export const opposite = (code: Code): Code => code ^ 1;

export const holds = (state: State, code: Code): boolean =>
  ((state[code >>> 6] >>> ((code >>> 1) & 31)) & 1) !== (code & 1);

export function assert(state: State, code: Code): void {
  const bit = 1 << ((code >>> 1) & 31);
  if (code & 1) state[code >>> 6] &= ~bit;
  else state[code >>> 6] |= bit;
}

export function passes({ all, choices }: Test, state: State): boolean {
  for (let index = 0; index < all.length; index++) if (!holds(state, all[index])) return false;
  return choices.length === 0 || choices.every((ways) => ways.some((way) => passes(way, state)));
}

/** A new state. As PDDL has it, making a fact true beats making it false. */
export function changed(state: State, changes: readonly Change[]): State {
  const next = state.slice();
  const firing = changes.filter(({ when }) => passes(when, state));
  for (const { codes } of firing) for (const code of codes) if (code & 1) assert(next, code);
  for (const { codes } of firing) for (const code of codes) if (!(code & 1)) assert(next, code);
  return next;
}

export const sameState = (one: State, other: State): boolean =>
  one.every((word, index) => word === other[index]);

export const keyOf = (state: State): string =>
  Reflect.apply(String.fromCharCode, undefined, new Uint16Array(state.buffer));

/** The literals that hold in one state and not in the other. */
export function differences(state: State, other: State): Code[] {
  const codes: Code[] = [];
  for (let word = 0; word < state.length; word++) {
    for (let bits = state[word] ^ other[word]; bits !== 0; bits &= bits - 1) {
      const code = 2 * (32 * word + 31 - Math.clz32(bits & -bits));
      codes.push(holds(state, code) ? code : opposite(code));
    }
  }
  return codes;
}

export const codesIn = ({ all, choices }: Test): Code[] =>
  choices.length === 0 ? all : [...all, ...choices.flat().flatMap(codesIn)];

/** Numbers the facts that can change. */
export class FactTable {
  private readonly indices: Map<Fact, number>;

  constructor(readonly facts: readonly Fact[]) {
    this.indices = new Map(facts.map((fact, index) => [fact, index]));
  }

  codeOf({ fact, holds }: Literal): Code | undefined {
    const index = this.indices.get(fact);
    return index === undefined ? undefined : 2 * index + (holds ? 0 : 1);
  }

  stateOf(facts: Iterable<Fact>): State {
    const state = new Uint32Array(Math.ceil(this.facts.length / 32));
    for (const fact of facts) {
      const index = this.indices.get(fact);
      if (index !== undefined) assert(state, 2 * index);
    }
    return state;
  }

  /** A fact outside the table never changes, so `fixed` decides it here and now. */
  testOf(condition: Condition, fixed: (fact: Fact) => boolean): Test {
    if (condition.kind === 'impossible') return NEVER;
    if (condition.kind === 'any') {
      const ways = condition.parts.map((part) => this.testOf(part, fixed)).filter((way) => way !== NEVER);
      if (ways.includes(ALWAYS)) return ALWAYS;
      return ways.length > 1 ? { all: [], choices: [ways] } : (ways[0] ?? NEVER);
    }
    const test: Test = { all: [], choices: [] };
    for (const part of condition.kind === 'all' ? condition.parts : [condition]) {
      if (part.kind === 'literal') {
        const code = this.codeOf(part.literal);
        if (code !== undefined) test.all.push(code);
        else if (fixed(part.literal.fact) !== part.literal.holds) return NEVER;
        continue;
      }
      const inner = this.testOf(part, fixed);
      if (inner === NEVER) return NEVER;
      for (const code of inner.all) test.all.push(code);
      for (const ways of inner.choices) test.choices.push(ways);
    }
    return test.all.length + test.choices.length === 0 ? ALWAYS : test;
  }
}
