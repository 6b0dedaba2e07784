import { remembered } from '../core/remembered.ts';
import { type Fact, predicateOf } from '../story/facts.ts';
import type { Condition, GuardedChange } from '../story/pddl/conditions.ts';
import { groundAction, narrowed, type ObjectsOf } from '../story/pddl/ground.ts';
import {
  type Action,
  type Domain,
  type Effect,
  FORMULA_TYPE,
  type Formula,
  predicatesSetBy,
  requiredAtoms,
} from '../story/pddl/syntax.ts';
import { isDelegation, isIntention } from '../story/pddl/wishes.ts';
import { LIMITS, refuseTooLarge } from './limits.ts';
import { eachMatch, FactIndex, type Range } from './matching.ts';

/** Stands for an argument that no fact depends on. The caller chooses it after planning. */
export const OPEN = '_open';

export interface GroundingOptions {
  /** Filters ground actions. It sees `OPEN` where an argument is left open. */
  allows?: (verb: string, args: readonly string[]) => boolean;
  /** Parameters of this type that an action's facts never mention are bound to `OPEN`. */
  openType?: string;
  /** Predicates that no action changes, but that differ between the starts that will be solved from. */
  fluent?: readonly string[];
}

/** An action or an axiom with ids in place of its variables. */
export interface Instance {
  rule: Action;
  args: string[];
  agents: string[];
  needs: Condition;
  effects: GuardedChange[];
}

export interface Reach {
  instances: Instance[];
  /** The facts that can be true and can change. */
  facts: Fact[];
}

export const changingPredicates = ({ actions, axioms }: Domain): Set<string> =>
  new Set([...actions.values(), ...axioms].flatMap(({ effect }) => predicatesSetBy(effect)));

const sizeOf = (condition: Condition): number =>
  'parts' in condition ? condition.parts.reduce((total, part) => total + sizeOf(part), 0) : 1;

function mentions(part: Formula | Effect, name: string): boolean {
  const within = (inner: Formula | Effect): boolean => mentions(inner, name);
  if ('terms' in part) return part.terms.some((term) => term.split(/[ ()]/).includes(name));
  if ('parts' in part) return part.parts.some(within);
  if (part.kind === 'set') return within(part.atom);
  if (part.kind === 'not') return within(part.part);
  if (part.kind === 'imply') return within(part.premise) || within(part.conclusion);
  return within(part.body) || (part.kind === 'when' && within(part.condition));
}

const parametersUsedBy = remembered(({ parameters, precondition, effect }: Action): Set<string> => {
  const isUsed = (name: string): boolean => mentions(precondition, name) || mentions(effect, name);
  return new Set(parameters.map(({ name }) => name).filter(isUsed));
});

/** Whether any of an action's facts depends on one of its parameters. */
export const isMentionedIn = (rule: Action, parameter: string): boolean =>
  parametersUsedBy(rule).has(parameter);

/** Finds the actions, axioms and facts that could come about if nothing were ever made false. */
export function reach(
  domain: Domain,
  everyOne: ObjectsOf,
  start: ReadonlySet<Fact>,
  { allows, openType, fluent = [] }: GroundingOptions,
): Reach {
  const changing = new Set([...changingPredicates(domain), ...fluent]);
  const isFixed = (fact: Fact): boolean => !changing.has(predicateOf(fact));
  const rules = [...domain.actions.values(), ...domain.axioms];
  const index = new FactIndex();
  for (const fact of start) index.add(fact);
  const instances: Instance[] = [];
  /** What a formula parameter can stand for: any literal that something brings about. */
  const formulas = new Set<string>();
  const takesFormulas = rules.some(({ parameters }) => parameters.some(({ type }) => type === FORMULA_TYPE));

  let current = rules[0];
  const spent = { rules: 0, literals: 0, cases: 0, guesses: 0 };
  const spend = (what: keyof typeof spent, amount: number): void => {
    spent[what] += amount;
    if (spent[what] > LIMITS[what]) refuseTooLarge(current, what);
  };
  const guarded = narrowed(everyOne, (fact) => start.has(fact), isFixed);
  const objectsOf: ObjectsOf = (type, guard) => {
    const ids = guarded(type, guard);
    spend('cases', ids.length);
    if (guard) spend('guesses', everyOne(type).length);
    return ids;
  };

  const isPossible = (condition: Condition): boolean => {
    if (condition.kind === 'all') return condition.parts.every(isPossible);
    if (condition.kind === 'any') return condition.parts.some(isPossible);
    const { fact, holds } = condition.literal;
    return condition.kind === 'literal' && (!isFixed(fact) || start.has(fact) === holds);
  };

  const instantiate = (rule: Action, args: string[]): void => {
    if (allows && domain.actions.has(rule.name) && !allows(rule.name, args)) return;
    spend('rules', 1);
    const ground = groundAction(rule, args, objectsOf);
    const needs = ground.needs();
    if (!isPossible(needs)) return;
    const effects = ground.effects().filter(({ when }) => isPossible(when));
    spend('literals', sizeOf(needs) + effects.length);
    instances.push({ rule, args, agents: [...new Set(ground.agents)], needs, effects });
    for (const { literal } of effects) {
      // A fact about a formula can be fed back into itself, and double each time.
      if (literal.fact.length > LIMITS.length) refuseTooLarge(rule, 'length');
      if (literal.holds) index.add(literal.fact);
      if (
        !takesFormulas ||
        isIntention(literal.fact) ||
        isDelegation(literal.fact) ||
        literal.fact.includes('(')
      )
        continue;
      formulas.add(literal.holds ? `(${literal.fact})` : `(not (${literal.fact}))`);
    }
  };

  const rangeOf = (rule: Action, name: string, type: string): Range => {
    if (type === FORMULA_TYPE) return { ids: [...formulas], admits: (id) => id[0] === '(' };
    const isOpen = type === openType && !rule.agents.includes(name) && !isMentionedIn(rule, name);
    const ids = isOpen ? [OPEN] : everyOne(type);
    const members = new Set(ids);
    return { ids, admits: (id) => members.has(id) };
  };

  const progress = rules.map((rule) => ({
    rule,
    atoms: requiredAtoms(rule.precondition).filter(({ terms }) => terms.every((term) => term[0] !== '(')),
    tried: new Set<string>(),
    factsSeen: -1,
  }));
  for (let growing = true; growing; ) {
    growing = false;
    for (const each of progress) {
      const { rule, atoms, tried } = each;
      const factsNow = atoms.reduce((total, { predicate }) => total + index.count(predicate), formulas.size);
      if (factsNow === each.factsSeen) continue;
      each.factsSeen = factsNow;
      growing = true;
      current = rule;
      const ranges = rule.parameters.map(({ name, type }) => rangeOf(rule, name, type));
      const found: string[][] = [];
      const note = (args: string[]): void => {
        const key = args.join(' ');
        if (tried.has(key)) return;
        tried.add(key);
        // Refusing before any is built is what makes the refusal quick.
        if (found.push(args) > (allows ? LIMITS.cases : LIMITS.rules)) refuseTooLarge(rule, 'rules');
      };
      eachMatch({ parameters: rule.parameters, ranges, atoms }, index, note, () => spend('guesses', 1));
      for (const args of found) instantiate(rule, args);
    }
  }
  return { instances, facts: [...index.facts].filter((fact) => !isFixed(fact)) };
}
