import { argumentsOf, type Fact, type Facts, type Literal } from '../story/facts.ts';
import { changesIn, holdsIn } from '../story/pddl/conditions.ts';
import { groundAction, type ObjectsOf } from '../story/pddl/ground.ts';
import type { Action, Atom, Domain, Effect, Formula } from '../story/pddl/syntax.ts';

type Args = readonly string[];
/** With `mentions`, what they rule out is not looked up among the facts. */
type Test = (args: Args, facts: Facts, objectsOf: ObjectsOf, mentions?: Mentions) => boolean;
type Change = (args: Args, facts: Facts, objectsOf: ObjectsOf) => Literal[];

/** An action of verbs.pddl, compiled so that a deed costs only a few look-ups. */
export interface Verb {
  /** The type of each argument. */
  kinds: string[];
  allows: Test;
  changes: Change;
}

const NOTHING = { kind: 'and' as const, parts: [] };

function compileTerm({ parameters }: Action, term: string): (args: Args) => string {
  const index = parameters.findIndex(({ name }) => name === term);
  return index < 0 ? () => term : (args) => args[index];
}

function compileAtom(action: Action, { predicate, terms }: Atom): (args: Args) => Fact {
  const parts = terms.map((term) => compileTerm(action, term));
  return (args) => {
    let written = predicate;
    for (const part of parts) written += ` ${part(args)}`;
    return written;
  };
}

function compileFormula(action: Action, formula: Formula): Test {
  switch (formula.kind) {
    case 'atom': {
      const factOf = compileAtom(action, formula);
      const { predicate, terms } = formula;
      if (terms.length !== 1) return (args, facts) => facts[factOf(args)] === true;
      // Every deed asks who is dead or confined, and few are.
      const idOf = compileTerm(action, terms[0]);
      return (args, facts, _, mentions) =>
        mentions?.of(predicate).has(idOf(args)) !== false && facts[factOf(args)] === true;
    }
    case 'equal': {
      const [one, other] = formula.terms.map((term) => compileTerm(action, term));
      return (args) => one(args) === other(args);
    }
    case 'not': {
      const part = compileFormula(action, formula.part);
      return (args, facts, objectsOf, mentions) => !part(args, facts, objectsOf, mentions);
    }
    case 'and': {
      const parts = formula.parts.map((part) => compileFormula(action, part));
      return (args, facts, objectsOf, mentions) =>
        parts.every((part) => part(args, facts, objectsOf, mentions));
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

/**
 * Which ids the facts of a predicate have mentioned, so that a quantifier need not try the whole cast. It follows
 * only the predicates that it has been asked about.
 */
export class Mentions {
  private readonly byPredicate = new Map<string, Set<string>>();

  constructor(private readonly facts: Facts) {}

  note(predicate: string, fact: Fact): void {
    const known = this.byPredicate.get(predicate);
    if (known) for (const id of fact.split(' ').slice(1)) known.add(id);
  }

  of(predicate: string): ReadonlySet<string> {
    const known = this.byPredicate.get(predicate);
    if (known) return known;
    const ids = new Set(argumentsOf(this.facts, predicate).flat());
    this.byPredicate.set(predicate, ids);
    return ids;
  }

  /** The ids that make a guard true, such as `guards ?guard aldo`. */
  satisfying(guard: Fact, facts: Facts): string[] {
    const ids = this.of(guard.slice(0, guard.indexOf(' ')));
    if (ids.size === 0) return [];
    const pieces = guard.split(/\?\S+/);
    return [...ids].filter((id) => facts[pieces.join(id)] === true).sort();
  }
}
