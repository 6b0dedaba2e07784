import { type Fact, fact, type Literal } from '../facts.ts';
import type { Condition, GuardedChange } from './conditions.ts';
import type { Action, Atom, Effect, Formula, Typed } from './syntax.ts';

/**
 * The ids that a quantifier over a type ranges over. With a `guard`, such as `captive aldo ?captor`, only
 * the ids that make it true matter, so the rest may be left out.
 */
export type ObjectsOf = (type: string, guard?: Fact) => readonly string[];

type Bindings = ReadonlyMap<string, string>;

/** An action with ids in place of its variables. */
export interface GroundAction {
  needs(): Condition;
  effects(): GuardedChange[];
  agents: string[];
}

const ALWAYS: Condition = { kind: 'all', parts: [] };

export function groundAction(action: Action, args: readonly string[], objectsOf: ObjectsOf): GroundAction {
  const bindings = new Map(action.parameters.map(({ name }, index) => [name, args[index]]));
  return {
    needs: () => groundFormula(action.precondition, true, bindings, objectsOf),
    effects: () => groundEffect(action.effect, ALWAYS, bindings, objectsOf),
    agents: resolve(action.agents, bindings),
  };
}

const resolve = (terms: readonly string[], bindings: Bindings): string[] =>
  terms.map((term) => bindings.get(term) ?? term);

const literalOf = ({ predicate, terms }: Atom, holds: boolean, bindings: Bindings): Literal => ({
  fact: fact(predicate, ...resolve(terms, bindings)),
  holds,
});

function everyBinding(
  variables: readonly Typed[],
  outer: Bindings,
  objectsOf: ObjectsOf,
  guard?: Fact,
): Bindings[] {
  return variables.reduce(
    (partial, { name, type }) =>
      partial.flatMap((bindings) => objectsOf(type, guard).map((id) => new Map(bindings).set(name, id))),
    [outer],
  );
}

/** The fact in `(forall (?one) (when FACT …))`, with its variable left open. */
function guardOf([variable, another]: readonly Typed[], body: Effect, outer: Bindings): Fact | undefined {
  if (!variable || another || body.kind !== 'when' || body.condition.kind !== 'atom') return undefined;
  return literalOf(body.condition, true, new Map(outer).set(variable.name, variable.name)).fact;
}

/** The condition that a formula is `wanted` (true or false). Negation is pushed down to the facts. */
function groundFormula(
  formula: Formula,
  wanted: boolean,
  bindings: Bindings,
  objectsOf: ObjectsOf,
): Condition {
  const ground = (part: Formula, value = wanted, inner = bindings): Condition =>
    groundFormula(part, value, inner, objectsOf);
  const join = (everyPart: boolean, parts: Condition[]): Condition => ({
    kind: everyPart === wanted ? 'all' : 'any',
    parts,
  });
  switch (formula.kind) {
    case 'atom':
      return { kind: 'literal', literal: literalOf(formula, wanted, bindings) };
    case 'equal': {
      const [one, other] = resolve(formula.terms, bindings);
      if ((one === other) === wanted) return ALWAYS;
      return { kind: 'impossible', literal: { fact: fact('=', one, other), holds: wanted } };
    }
    case 'not':
      return ground(formula.part, !wanted);
    case 'imply':
      return join(false, [ground(formula.premise, !wanted), ground(formula.conclusion)]);
    case 'and':
    case 'or': {
      const parts = formula.parts.map((part) => ground(part));
      return join(formula.kind === 'and', parts);
    }
    case 'forall':
    case 'exists': {
      const cases = everyBinding(formula.variables, bindings, objectsOf);
      const parts = cases.map((inner) => ground(formula.body, wanted, inner));
      return join(formula.kind === 'forall', parts);
    }
  }
}

function groundEffect(
  effect: Effect,
  when: Condition,
  bindings: Bindings,
  objectsOf: ObjectsOf,
): GuardedChange[] {
  switch (effect.kind) {
    case 'set':
      return [{ when, literal: literalOf(effect.atom, effect.holds, bindings) }];
    case 'and':
      return effect.parts.flatMap((part) => groundEffect(part, when, bindings, objectsOf));
    case 'forall': {
      const { variables, body } = effect;
      const cases = everyBinding(variables, bindings, objectsOf, guardOf(variables, body, bindings));
      return cases.flatMap((inner) => groundEffect(body, when, inner, objectsOf));
    }
    case 'when': {
      const parts = [when, groundFormula(effect.condition, true, bindings, objectsOf)];
      return groundEffect(effect.body, { kind: 'all', parts }, bindings, objectsOf);
    }
  }
}
