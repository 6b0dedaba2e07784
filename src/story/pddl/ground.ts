import { failAt, type Location } from '../../core/diagnostics.ts';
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

const MOST_PARTS = 1_000_000;

/** The grounding of one formula. Quantifiers multiply, so a few lines could otherwise fill the memory. */
class Unfolding {
  private parts = 0;

  constructor(
    private readonly objectsOf: ObjectsOf,
    private readonly at: Location,
  ) {}

  add(parts: number): void {
    this.parts += parts;
    if (this.parts > MOST_PARTS)
      failAt(
        this.at,
        `This is too large to ground: its forall and exists take it over the limit of ${MOST_PARTS} parts.`,
      );
  }

  range(type: string, guard?: Fact): readonly string[] {
    const ids = this.objectsOf(type, guard);
    this.add(ids.length);
    return ids;
  }
}

export function groundAction(action: Action, args: readonly string[], objectsOf: ObjectsOf): GroundAction {
  const bindings = new Map(action.parameters.map(({ name }, index) => [name, args[index]]));
  return {
    needs: () => groundFormula(action.precondition, true, bindings, new Unfolding(objectsOf, action.at)),
    effects: () => groundEffect(action.effect, ALWAYS, bindings, new Unfolding(objectsOf, action.at)),
    agents: resolve(action.agents, bindings),
  };
}

export const groundGoal = (goal: Formula, objectsOf: ObjectsOf, at: Location): Condition =>
  groundFormula(goal, true, new Map(), new Unfolding(objectsOf, at));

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
  unfolding: Unfolding,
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
      return unfolding.range(type, guard).map((id) => new Map(bindings).set(name, id));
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
  unfolding: Unfolding,
): Condition {
  unfolding.add(1);
  const ground = (part: Formula, value = wanted, inner = bindings): Condition =>
    groundFormula(part, value, inner, unfolding);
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
        unfolding,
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
  unfolding: Unfolding,
): GuardedChange[] {
  unfolding.add(1);
  switch (effect.kind) {
    case 'set':
      return [{ when, literal: literalOf(effect.atom, effect.holds, bindings) }];
    case 'and':
      return effect.parts.flatMap((part) => groundEffect(part, when, bindings, unfolding));
    case 'forall': {
      const { variables, body } = effect;
      const cases = everyBinding(
        variables,
        bindings,
        unfolding,
        body.kind === 'when' ? body.condition : undefined,
      );
      return cases.flatMap((inner) => groundEffect(body, when, inner, unfolding));
    }
    case 'when': {
      const parts = [when, groundFormula(effect.condition, true, bindings, unfolding)];
      return groundEffect(effect.body, { kind: 'all', parts }, bindings, unfolding);
    }
  }
}

/** The arguments with which a rule's precondition might hold. */
export function candidateArguments(
  { parameters, precondition, at }: Action,
  objectsOf: ObjectsOf,
): string[][] {
  const names = parameters.map(({ name }) => name);
  return everyBinding(parameters, new Map(), new Unfolding(objectsOf, at), precondition).map((bindings) =>
    resolve(names, bindings),
  );
}
