import type { Fact } from '../story/facts.ts';
import { MOST_ROUNDS, refuseRestless } from '../story/pddl/axioms.ts';
import { type Condition, type GuardedChange, literalsIn } from '../story/pddl/conditions.ts';
import { groundGoal, type ObjectsOf, objectsAmong } from '../story/pddl/ground.ts';
import type { Axiom, Domain, Problem, Typed } from '../story/pddl/syntax.ts';
import { isDelegation, isIntention, wishIn } from '../story/pddl/wishes.ts';
import type { Deed, Intention } from '../story/story.ts';
import { rationed } from './limits.ts';
import { type GroundingOptions, reach } from './reach.ts';
import {
  type Change,
  type Code,
  changed,
  FactTable,
  NEVER,
  passes,
  type State,
  sameState,
  type Test,
} from './state.ts';

export interface Situation {
  /** Besides the domain's constants. `objectsNamed` gives a story's. */
  objects: readonly Typed[];
  /** May be the union of many starts. A fact that neither it nor an action provides is never true. */
  start: readonly Fact[];
}

export interface Operator {
  index: number;
  deed: Deed;
  agents: string[];
  needs: Test;
  changes: Change[];
  /** What the step asks another to bring about, which whoever looks ahead takes as done. */
  promises: Change[];
}

export interface GroundAxiom {
  rule: Axiom;
  needs: Test;
  changes: Change[];
}

/** The intention that a step serves, with the `intends` fact that states it, if one does. */
export interface Reason extends Intention {
  fact?: Fact;
}

export interface Motive {
  reason: Reason;
  test: Test;
  /** The `intends` fact. Without one, the motive is always held. */
  held?: Code;
}

export interface Task {
  domain: Domain;
  objectsOf: ObjectsOf;
  start: readonly Fact[];
  table: FactTable;
  operators: Operator[];
  axioms: GroundAxiom[];
  /** One for each `intends` fact that can come true. */
  motives: Motive[];
}

/** Grounds a task once, to be solved from any number of states. Throws an `InputError` if it is too large. */
export function groundTask(
  domain: Domain,
  { objects, start }: Situation,
  options: GroundingOptions = {},
): Task {
  const objectsOf = objectsAmong(domain, objects);
  const atStart = new Set(start);
  const { instances, facts } = reach(domain, objectsOf, atStart, options);
  const table = new FactTable([...new Set([...facts, ...start.filter(isIntention)])]);
  const forWishes = rationed(objectsOf, 'an intention', domain.at);
  const isTrue = (fact: Fact): boolean => atStart.has(fact);
  const testOf = (condition: Condition): Test => table.testOf(condition, isTrue);

  const changesOf = (effects: readonly GuardedChange[]): Change[] => {
    const changes = new Map<Condition, Change>();
    for (const { when, literal } of effects) {
      const code = table.codeOf(literal);
      if (code === undefined) continue;
      const change = changes.get(when) ?? { when: testOf(when), codes: [] };
      change.codes.push(code);
      changes.set(when, change);
    }
    return [...changes.values()].filter(({ when }) => when !== NEVER);
  };
  const promised = ({ when, literal }: GuardedChange): GuardedChange[] => {
    const wish = literal.holds && isDelegation(literal.fact) && wishIn(literal.fact, domain, forWishes);
    return wish ? literalsIn(wish.wants).map((wanted) => ({ when, literal: wanted })) : [];
  };

  const operators: Operator[] = [];
  const axioms: GroundAxiom[] = [];
  for (const { rule, args, agents, effects, needs: condition } of instances) {
    const needs = testOf(condition);
    if (needs === NEVER) continue;
    const changes = changesOf(effects);
    if (domain.axioms.includes(rule)) axioms.push({ rule, needs, changes });
    else {
      const promises = changesOf(effects.flatMap(promised));
      operators.push({
        index: operators.length,
        deed: { verb: rule.name, args },
        agents,
        needs,
        changes,
        promises,
      });
    }
  }
  axioms.sort((one, other) => domain.axioms.indexOf(one.rule) - domain.axioms.indexOf(other.rule));

  const motives = table.facts.flatMap((fact, index): Motive[] => {
    const wish = isIntention(fact) && wishIn(fact, domain, forWishes);
    if (!wish) return [];
    const reason = { character: wish.character, wants: literalsIn(wish.wants), fact };
    return [{ reason, test: testOf(wish.wants), held: 2 * index }];
  });
  return { domain, objectsOf, start, table, operators, axioms, motives };
}

/** A problem's goal as a condition for `solve`. */
export function groundOutcome({ objectsOf }: Task, { goal, goalAt }: Problem): Condition {
  return groundGoal(goal, rationed(objectsOf, 'the goal', goalAt), goalAt);
}

/** The state once the axioms have nothing more to change. */
export function settled({ axioms }: Task, state: State): State {
  let now = state;
  for (let round = 1; ; round++) {
    let fired: GroundAxiom | undefined;
    for (const axiom of axioms) {
      if (!passes(axiom.needs, now)) continue;
      const next = changed(now, axiom.changes);
      if (sameState(next, now)) continue;
      now = next;
      fired ??= axiom;
    }
    if (!fired) return now;
    if (round === MOST_ROUNDS) refuseRestless(fired.rule);
  }
}

export const performed = (task: Task, state: State, { changes }: Operator): State =>
  settled(task, changed(state, changes));

/** The state that a character expects of a step: as `performed`, but trusting that what is asked gets done. */
export const foreseen = (task: Task, state: State, { changes, promises }: Operator): State =>
  settled(task, changed(state, promises.length > 0 ? [...changes, ...promises] : changes));
