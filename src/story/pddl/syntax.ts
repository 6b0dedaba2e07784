import type { Location } from '../../core/diagnostics.ts';
import type { Fact } from '../facts.ts';

/** The type that every other descends from. */
export const ROOT_TYPE = 'object';

/** The type of a parameter that stands for a formula, such as what a king orders done. */
export const FORMULA_TYPE = 'expression';

/** `intends WHO FORMULA` and `delegated WHO FORMULA TO-WHOM` need no declaring. */
export const INTENDS = 'intends';
export const DELEGATED = 'delegated';

/** A variable (its name begins with `?`) or a constant. */
export interface Typed {
  name: string;
  /** For `(either cat dog)`, the names joined by spaces. */
  type: string;
}

export interface Atom {
  kind: 'atom';
  predicate: string;
  /** Names, variables, or formulas as text: `(not (alive ?foe))`. */
  terms: string[];
}

export type Formula =
  | Atom
  | { kind: 'equal'; terms: string[] }
  | { kind: 'not'; part: Formula }
  | { kind: 'and' | 'or'; parts: Formula[] }
  | { kind: 'imply'; premise: Formula; conclusion: Formula }
  | { kind: 'forall' | 'exists'; variables: Typed[]; body: Formula };

export type Effect =
  | { kind: 'set'; atom: Atom; holds: boolean }
  | { kind: 'and'; parts: Effect[] }
  | { kind: 'forall'; variables: Typed[]; body: Effect }
  | { kind: 'when'; condition: Formula; body: Effect };

export interface Action {
  name: string;
  parameters: Typed[];
  precondition: Formula;
  effect: Effect;
  /** The parameters that stand for those who must want it done. */
  agents: string[];
  at: Location;
}

/** A rule that changes the state by itself whenever its precondition holds. */
export type Axiom = Action;

/** What formulas can mention. */
export interface Vocabulary {
  /** Each type's parents. */
  types: Map<string, string[]>;
  constants: Typed[];
  predicates: Map<string, Typed[]>;
}

export interface Domain extends Vocabulary {
  name: string;
  actions: Map<string, Action>;
  axioms: Axiom[];
  at: Location;
}

export interface Problem {
  objects: Typed[];
  start: Fact[];
  goal: Formula;
  goalAt: Location;
}

export function isOfType({ types }: Vocabulary, type: string, wanted: string): boolean {
  if (type === wanted || wanted === ROOT_TYPE) return true;
  const lineage = new Set(type.split(' '));
  for (const each of lineage) for (const parent of types.get(each) ?? []) lineage.add(parent);
  return wanted.split(' ').some((each) => each === ROOT_TYPE || lineage.has(each));
}

/** The predicates that an effect can change. */
export function predicatesSetBy(effect: Effect): string[] {
  if (effect.kind === 'set') return [effect.atom.predicate];
  return effect.kind === 'and' ? effect.parts.flatMap(predicatesSetBy) : predicatesSetBy(effect.body);
}

/** The atoms that must all be true for a formula to be, as far as its outer `and`s show. */
export function requiredAtoms(formula: Formula): Atom[] {
  if (formula.kind === 'atom') return [formula];
  return formula.kind === 'and' ? formula.parts.flatMap(requiredAtoms) : [];
}
