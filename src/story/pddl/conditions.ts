import type { Fact, Literal } from '../facts.ts';

/** A formula with no variables left. `impossible` is an equality that the ids themselves rule out. */
export type Condition =
  | { kind: 'literal'; literal: Literal }
  | { kind: 'impossible'; literal: Literal }
  | { kind: 'all'; parts: Condition[] }
  | { kind: 'any'; parts: Condition[] };

export interface GuardedChange {
  when: Condition;
  literal: Literal;
}

export type Truth = (fact: Fact) => boolean;

export function holdsIn(condition: Condition, truth: Truth): boolean {
  switch (condition.kind) {
    case 'literal':
      return truth(condition.literal.fact) === condition.literal.holds;
    case 'impossible':
      return false;
    case 'all':
      return condition.parts.every((part) => holdsIn(part, truth));
    case 'any':
      return condition.parts.some((part) => holdsIn(part, truth));
  }
}

/** Stands for a choice among nothing, such as `exists` over a type with no members. */
export const NO_CHOICE: Literal = { fact: 'possible', holds: true };

/** What would have to change for a condition to hold. Of several ways, the first is given. */
export function unmetIn(condition: Condition, truth: Truth): Literal[] {
  if (holdsIn(condition, truth)) return [];
  if (condition.kind === 'all') return condition.parts.flatMap((part) => unmetIn(part, truth));
  if (condition.kind !== 'any') return [condition.literal];
  return condition.parts.length > 0 ? unmetIn(condition.parts[0], truth) : [NO_CHOICE];
}

export function literalsIn(condition: Condition): Literal[] {
  if (condition.kind === 'impossible') return [];
  return condition.kind === 'literal' ? [condition.literal] : condition.parts.flatMap(literalsIn);
}

export const factsIn = (condition: Condition): Fact[] => literalsIn(condition).map(({ fact }) => fact);

export const allOf = (literals: readonly Literal[]): Condition => ({
  kind: 'all',
  parts: literals.map((literal) => ({ kind: 'literal', literal })),
});

/** The effects that take place, one a fact. As PDDL has it, making a fact true beats making it false. */
export function changesIn(effects: readonly GuardedChange[], truth: Truth): Literal[] {
  const changes = new Map<Fact, Literal>();
  for (const { when, literal } of effects) {
    if (holdsIn(when, truth) && !changes.get(literal.fact)?.holds) changes.set(literal.fact, literal);
  }
  return [...changes.values()];
}
