import { type Fact, type Facts, fact, type Literal } from '../story/facts.ts';
import { changesIn, holdsIn } from '../story/pddl/conditions.ts';
import { groundAction, type ObjectsOf } from '../story/pddl/ground.ts';
import type { Action, Atom, Domain, Effect, Formula } from '../story/pddl/syntax.ts';

type Args = readonly string[];
type Test = (args: Args, facts: Facts, objectsOf: ObjectsOf) => boolean;
type Change = (args: Args, facts: Facts, objectsOf: ObjectsOf) => Literal[];

/** An action of verbs.pddl, compiled so that a deed costs only a few look-ups. */
export interface Verb {
  /** The type of each argument. */
  kinds: string[];
  allows: Test;
  changes: Change;
}

const MOST_SPELLED = 10_000;
const NOTHING = { kind: 'and' as const, parts: [] };

function compileTerm({ parameters }: Action, term: string): (args: Args) => string {
  const index = parameters.findIndex(({ name }) => name === term);
  return index < 0 ? () => term : (args) => args[index];
}

function compileAtom(action: Action, { predicate, terms }: Atom): (args: Args) => Fact {
  const parts = terms.map((term) => compileTerm(action, term));
  if (parts.length !== 1)
    return (args) => parts.reduce((written, part) => `${written} ${part(args)}`, predicate);
  // Every deed asks who is dead or confined, and spelling a fact costs more than looking it up.
  const spelled = new Map<string, Fact>();
  return (args) => {
    const id = parts[0](args);
    const known = spelled.get(id);
    if (known !== undefined) return known;
    if (spelled.size >= MOST_SPELLED) spelled.clear();
    const written = fact(predicate, id);
    spelled.set(id, written);
    return written;
  };
}

function compileFormula(action: Action, formula: Formula): Test {
  switch (formula.kind) {
    case 'atom': {
      const factOf = compileAtom(action, formula);
      return (args, facts) => facts[factOf(args)] === true;
    }
    case 'equal': {
      const [one, other] = formula.terms.map((term) => compileTerm(action, term));
      return (args) => one(args) === other(args);
    }
    case 'not': {
      const part = compileFormula(action, formula.part);
      return (args, facts, objectsOf) => !part(args, facts, objectsOf);
    }
    case 'and': {
      const parts = formula.parts.map((part) => compileFormula(action, part));
      return (args, facts, objectsOf) => parts.every((part) => part(args, facts, objectsOf));
    }
    default: {
      // Choices and quantifiers belong to the rarer verbs, and are left to the general grounder.
      const alone = { ...action, precondition: formula };
      return (args, facts, objectsOf) =>
        holdsIn(groundAction(alone, args, objectsOf).needs(), (fact) => facts[fact] === true);
    }
  }
}

function compileEffect(action: Action): Change {
  const parts: Effect[] = action.effect.kind === 'and' ? action.effect.parts : [action.effect];
  const plain = parts.filter((part) => part.kind === 'set');
  if (plain.length < parts.length) {
    const alone = { ...action, precondition: NOTHING };
    return (args, facts, objectsOf) =>
      changesIn(groundAction(alone, args, objectsOf).effects(), (fact) => facts[fact] === true);
  }
  const setters = plain.map(({ atom, holds }) => ({ factOf: compileAtom(action, atom), holds }));
  return (args) => setters.map(({ factOf, holds }) => ({ fact: factOf(args), holds }));
}

export function compileVerbs({ actions }: Domain): Map<string, Verb> {
  return new Map(
    [...actions].map(([name, action]) => [
      name,
      {
        kinds: action.parameters.map(({ type }) => type),
        allows: compileFormula(action, action.precondition),
        changes: compileEffect(action),
      },
    ]),
  );
}

/** Which ids the facts of each predicate mention, so that a quantifier need not try the whole cast. */
export class Mentions {
  private readonly byPredicate = new Map<string, Set<string>>();

  constructor(facts: Facts) {
    for (const fact of Object.keys(facts)) this.note(fact.split(' '));
  }

  note([predicate, ...ids]: readonly string[]): void {
    const known = this.byPredicate.get(predicate) ?? new Set();
    for (const id of ids) known.add(id);
    this.byPredicate.set(predicate, known);
  }

  /** The ids that make a guard true, such as `guards ?guard aldo`. */
  satisfying(guard: Fact, facts: Facts): string[] {
    const ids = this.byPredicate.get(guard.slice(0, guard.indexOf(' ')));
    if (!ids) return [];
    const pieces = guard.split(/\?\S+/);
    return [...ids].filter((id) => facts[pieces.join(id)] === true).sort();
  }
}
