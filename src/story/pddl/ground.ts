import { type Fact, fact, type Literal } from '../facts.ts';
import type { Condition, GuardedChange, Truth } from './conditions.ts';
import {
  type Action,
  type Atom,
  type Effect,
  type Formula,
  isOfType,
  requiredAtoms,
  type Typed,
  type Vocabulary,
} from './syntax.ts';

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

const VARIABLE = /\?[^\s()]+/g;

const ALWAYS: Condition = { kind: 'all', parts: [] };

export function groundAction(action: Action, args: readonly string[], objectsOf: ObjectsOf): GroundAction {
  const bindings = new Map(action.parameters.map(({ name }, index) => [name, args[index]]));
  return {
    needs: () => groundFormula(action.precondition, true, bindings, objectsOf),
    effects: () => groundEffect(action.effect, ALWAYS, bindings, objectsOf),
    agents: resolve(action.agents, bindings),
  };
}

export const groundGoal = (goal: Formula, objectsOf: ObjectsOf): Condition =>
  groundFormula(goal, true, new Map(), objectsOf);

/** Ranges over the domain's constants and some objects. */
export function objectsAmong(vocabulary: Vocabulary, objects: readonly Typed[]): ObjectsOf {
  const everything = [...vocabulary.constants, ...objects];
  const members = new Map<string, string[]>();
  return (wanted) => {
    const known = members.get(wanted);
    if (known) return known;
    const fitting = everything.filter(({ type }) => isOfType(vocabulary, type, wanted));
    const ids = [...new Set(fitting.map(({ name }) => name))];
    members.set(wanted, ids);
    return ids;
  };
}

/** Leaves out the ids that make a guard false, for the guards that `isSettled` vouches for. */
export function narrowed(
  objectsOf: ObjectsOf,
  truth: Truth,
  isSettled: (guard: Fact) => boolean = () => true,
): ObjectsOf {
  return (type, guard) => {
    if (!guard || !isSettled(guard)) return objectsOf(type);
    const pieces = guard.split(VARIABLE);
    return objectsOf(type).filter((id) => truth(pieces.join(id)));
  };
}

const resolve = (terms: readonly string[], bindings: Bindings): string[] =>
  terms.map(
    (term) =>
      bindings.get(term) ??
      (term[0] === '(' ? term.replace(VARIABLE, (name) => bindings.get(name) ?? name) : term),
  );

const literalOf = ({ predicate, terms }: Atom, holds: boolean, bindings: Bindings): Literal => ({
  fact: fact(predicate, ...resolve(terms, bindings)),
  holds,
});

/** `relevant` must be true of a binding for it to matter, so its atoms can guard the variables. */
function everyBinding(
  variables: readonly Typed[],
  outer: Bindings,
  objectsOf: ObjectsOf,
  relevant?: Formula,
): Bindings[] {
  const atoms = relevant ? requiredAtoms(relevant) : [];
  let partial = [outer];
  for (const [index, { name, type }] of variables.entries()) {
    const unbound = variables.slice(index + 1).map((variable) => variable.name);
    const atom = atoms.find(
      ({ terms }) => terms.includes(name) && !terms.some((term) => term[0] === '(' || unbound.includes(term)),
    );
    partial = partial.flatMap((bindings) => {
      const guard = atom && literalOf(atom, true, new Map(bindings).set(name, name)).fact;
      return objectsOf(type, guard).map((id) => new Map(bindings).set(name, id));
    });
  }
  return partial;
}

/** What a case must satisfy to bear on `(exists … BODY)` or `(forall … BODY)`. */
function relevanceIn(quantifier: 'forall' | 'exists', body: Formula): Formula | undefined {
  if (quantifier === 'exists') return body;
  if (body.kind === 'imply') return body.premise;
  return body.kind === 'not' ? body.part : undefined;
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
      const cases = everyBinding(
        formula.variables,
        bindings,
        objectsOf,
        relevanceIn(formula.kind, formula.body),
      );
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
      const cases = everyBinding(
        variables,
        bindings,
        objectsOf,
        body.kind === 'when' ? body.condition : undefined,
      );
      return cases.flatMap((inner) => groundEffect(body, when, inner, objectsOf));
    }
    case 'when': {
      const parts = [when, groundFormula(effect.condition, true, bindings, objectsOf)];
      return groundEffect(effect.body, { kind: 'all', parts }, bindings, objectsOf);
    }
  }
}

/** The arguments with which a rule's precondition might hold. */
export function candidateArguments({ parameters, precondition }: Action, objectsOf: ObjectsOf): string[][] {
  const names = parameters.map(({ name }) => name);
  return everyBinding(parameters, new Map(), objectsOf, precondition).map((bindings) =>
    resolve(names, bindings),
  );
}
