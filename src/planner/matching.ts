import type { Fact } from '../story/facts.ts';
import { readExpressions, writeExpression } from '../story/pddl/expression.ts';
import type { Atom, Typed } from '../story/pddl/syntax.ts';

/** The ids that one parameter can take. */
export interface Range {
  ids: readonly string[];
  admits(id: string): boolean;
}

const termsOf = (fact: Fact): string[] =>
  fact.includes('(') ? readExpressions({ name: fact, text: fact }).map(writeExpression) : fact.split(' ');

/** A growing set of facts, indexed by predicate and by each argument. */
export class FactIndex {
  readonly facts = new Set<Fact>();
  private readonly rows = new Map<string, string[][]>();

  add(fact: Fact): void {
    if (this.facts.has(fact)) return;
    this.facts.add(fact);
    const [predicate, ...args] = termsOf(fact);
    for (const key of [predicate, ...args.map((id, position) => `${predicate} ${position} ${id}`)]) {
      const rows = this.rows.get(key);
      if (rows) rows.push(args);
      else this.rows.set(key, [args]);
    }
  }

  count(predicate: string): number {
    return this.rows.get(predicate)?.length ?? 0;
  }

  /** A short list that holds every fact which agrees with the ids known so far. */
  candidates(predicate: string, known: readonly (string | undefined)[]): string[][] {
    let shortest = this.rows.get(predicate) ?? [];
    for (const [position, id] of known.entries()) {
      if (id === undefined) continue;
      const rows = this.rows.get(`${predicate} ${position} ${id}`) ?? [];
      if (rows.length < shortest.length) shortest = rows;
    }
    return shortest;
  }
}

/** Puts next, each time, the atom that leaves the fewest variables to guess. */
function joinOrder(atoms: readonly Atom[], index: FactIndex): Atom[] {
  const waiting = [...atoms];
  const bound = new Set<string>();
  const spread = ({ predicate, terms }: Atom): number => {
    const free = terms.filter((term) => term[0] === '?' && !bound.has(term)).length;
    if (free === 0) return 0;
    return free < terms.length ? 1 - 1 / (1 + index.count(predicate)) : 1 + index.count(predicate);
  };
  return atoms.map(() => {
    const [next] = waiting.sort((one, other) => spread(one) - spread(other)).splice(0, 1);
    for (const term of next.terms) bound.add(term);
    return next;
  });
}

export interface Pattern {
  parameters: readonly Typed[];
  ranges: readonly Range[];
  atoms: readonly Atom[];
}

/** Visits every list of arguments that makes all the atoms true. `onTry` hears of each guess. */
export function eachMatch(
  { parameters, ranges, atoms }: Pattern,
  index: FactIndex,
  visit: (args: string[]) => void,
  onTry: () => void,
): void {
  const names = parameters.map(({ name }) => name);
  const joins = joinOrder(atoms, index).map((atom) => ({
    ...atom,
    slots: atom.terms.map((term) => names.indexOf(term)),
  }));
  const args: (string | undefined)[] = names.map(() => undefined);

  const fillRest = (): void => {
    const slot = args.indexOf(undefined);
    if (slot < 0) {
      visit(args.slice() as string[]);
      return;
    }
    for (const id of ranges[slot].ids) {
      onTry();
      args[slot] = id;
      fillRest();
    }
    args[slot] = undefined;
  };

  const join = (depth: number): void => {
    if (depth === joins.length) {
      fillRest();
      return;
    }
    const { predicate, terms, slots } = joins[depth];
    const known = slots.map((slot, position) => (slot < 0 ? terms[position] : args[slot]));
    const free = slots.filter((_, position) => known[position] === undefined);
    const agrees = (id: string, position: number): boolean => {
      if (known[position] !== undefined) return known[position] === id;
      const slot = slots[position];
      args[slot] ??= id;
      return args[slot] === id && ranges[slot].admits(id);
    };
    for (const row of index.candidates(predicate, known)) {
      onTry();
      if (row.length === terms.length && row.every(agrees)) join(depth + 1);
      for (const slot of free) args[slot] = undefined;
    }
  };
  join(0);
}
