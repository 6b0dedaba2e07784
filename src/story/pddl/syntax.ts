import type { Location } from '../../core/diagnostics.ts';

/** The type that every other descends from. */
export const ROOT_TYPE = 'object';

/** A variable (its name begins with `?`) or a constant. */
export interface Typed {
  name: string;
  type: string;
}

export interface Atom {
  kind: 'atom';
  predicate: string;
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

/** What formulas can mention. */
export interface Vocabulary {
  /** Each type's parent. */
  types: Map<string, string>;
  constants: Typed[];
  predicates: Map<string, Typed[]>;
}

export interface Domain extends Vocabulary {
  name: string;
  actions: Map<string, Action>;
}

export function isOfType({ types }: Vocabulary, type: string, wanted: string): boolean {
  for (let each: string | undefined = type; each !== undefined; each = types.get(each)) {
    if (each === wanted) return true;
  }
  return false;
}
