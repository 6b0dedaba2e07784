import { type Fact, predicateOf } from '../../story/facts.ts';
import { readDomain } from '../../story/pddl/domain.ts';
import type { TaskFiles } from '../../story/pddl/problem.ts';
import {
  type Action,
  type Atom,
  type Axiom,
  type Domain,
  type Effect,
  type Formula,
  ROOT_TYPE,
  type Typed,
} from '../../story/pddl/syntax.ts';
import { MANNERS, type Manner } from '../../story/staging.ts';
import type { Deed } from '../../story/story.ts';
import type { Senses } from './roster.ts';

/** Keeps a task's predicates and types apart from ours of the same name. */
const MARK = 'task:';

export const marked = (name: string): string => MARK + name;

/** Of a game's facts, those that are the task's own, in the task's own words. */
export const ownFacts = (facts: Iterable<Fact>): Fact[] =>
  [...facts].filter((each) => predicateOf(each).startsWith(MARK)).map((each) => each.slice(MARK.length));

/** A task's action as a step takes it: someone first and a place last, around its own arguments. */
export const stagedDeed = (manner: Manner, { verb, args }: Deed, who: string, place: string): Deed => ({
  verb: `${manner}:${verb}`,
  args: [who, ...args, place],
});

export const ownDeed = ({ verb, args }: Deed): Deed => ({
  verb: verb.slice(verb.indexOf(':') + 1),
  args: args.slice(1, -1),
});

const markedType = (type: string): string => type.split(' ').map(marked).join(' ');
const markedNames = (names: readonly Typed[]): Typed[] =>
  names.map(({ name, type }) => ({ name, type: markedType(type) }));

function markedPart<Part extends Formula | Effect>(part: Part): Part {
  return JSON.parse(JSON.stringify(part), (key, value) => {
    if (key === 'predicate') return marked(value);
    return key === 'type' ? markedType(value) : value;
  });
}

const markedRule = (rule: Action): Action => ({
  ...rule,
  parameters: markedNames(rule.parameters),
  precondition: markedPart(rule.precondition),
  effect: markedPart(rule.effect),
});

const atom = (predicate: string, ...terms: string[]): Atom => ({ kind: 'atom', predicate, terms });

/** The task itself says what its mortals can do when dead. Anyone else whom the player kills is out of it. */
const isAccountedFor = ({ name }: Typed): Formula => ({
  kind: 'imply',
  premise: atom('dead', name),
  conclusion: atom('mortal', name),
});

function stagedAction(manner: Manner, action: Action): Action {
  const { parameters, precondition, ...rest } = markedRule(action);
  // Nothing is of this type, so no patch is ever made of the task's actions. `replan` finds those.
  const outer = (name: string): Typed => ({ name, type: marked('') });
  return {
    ...rest,
    name: `${manner}:${action.name}`,
    parameters: [outer('?:who'), ...parameters, outer('?:place')],
    precondition: { kind: 'and', parts: [precondition, ...parameters.map(isAccountedFor)] },
  };
}

/** Axioms that keep our `dead`, `has` and `lies` true to the task's facts. */
function reflections({ alive, dead, undead, holding, located }: Senses): Axiom[] {
  const reflect = (variables: string, guard: string, theirs: string, ours: string): string => `
    (:axiom :vars (${variables}) :context (and ${guard} ${theirs} (not ${ours})) :implies ${ours})
    (:axiom :vars (${variables}) :context (and ${guard} ${ours} (not ${theirs})) :implies (not ${ours}))`;
  const lifeless = alive ? `(not (${marked(alive)} ?who))` : dead && `(${marked(dead)} ?who)`;
  const still = undead ? `(not (${marked(undead)} ?who))` : '';
  const unheld = '(not (exists (?who - person) (has ?who ?item)))';
  const axioms = [
    lifeless && reflect('?who - person', '(mortal ?who)', `(and ${lifeless} ${still})`, '(dead ?who)'),
    holding &&
      reflect(
        '?who - person ?item - item',
        '(in-task ?who)',
        `(${marked(holding)} ?who ?item)`,
        '(has ?who ?item)',
      ),
    located &&
      reflect(
        '?item - item ?place - place',
        '(in-task ?place)',
        `(and (${marked(located)} ?item ?place) ${unheld})`,
        '(lies ?item ?place)',
      ),
  ];
  const text = `(define (domain reflections) (:types person item place) ${axioms.filter(Boolean).join('')})`;
  return readDomain({ name: 'reflections', text }, () => {}).axioms;
}

/** One of our effects, and the same in the task's words, so that the player's free deeds count there. */
function echoed(effect: Effect, senses: Senses): Effect {
  if (effect.kind === 'and') return { ...effect, parts: effect.parts.map((part) => echoed(part, senses)) };
  if (effect.kind !== 'set') return { ...effect, body: echoed(effect.body, senses) };
  const { predicate, terms } = effect.atom;
  const echo = (guard: Atom, theirs: string | undefined, holds: boolean): Effect[] =>
    theirs
      ? [
          {
            kind: 'when',
            condition: guard,
            body: { kind: 'set', atom: atom(marked(theirs), ...terms), holds },
          },
        ]
      : [];
  const parts: Effect[] = [effect];
  if (predicate === 'has') parts.push(...echo(atom('in-task', terms[0]), senses.holding, effect.holds));
  if (predicate === 'lies') parts.push(...echo(atom('in-task', terms[1]), senses.located, effect.holds));
  if (predicate === 'dead') {
    const mortal = atom('mortal', terms[0]);
    parts.push(
      ...echo(mortal, senses.alive, !effect.holds),
      ...echo(mortal, senses.dead, effect.holds),
      ...echo(mortal, senses.undead, false),
    );
  }
  return { kind: 'and', parts };
}

/**
 * Our verbs and a task's actions as one domain. It needs `in-task` of the task's own people and places, and
 * `mortal` of those whose life the task keeps track of.
 */
export function jointDomain(ours: Domain, { domain, problem }: TaskFiles, senses: Senses): Domain {
  const actions = [
    ...[...ours.actions.values()].map((action) => ({ ...action, effect: echoed(action.effect, senses) })),
    ...[...domain.actions.values()].flatMap((action) =>
      MANNERS.map((manner) => stagedAction(manner, action)),
    ),
  ];
  const objects = [...domain.constants, ...problem.objects].map(({ name, type }) => ({
    name,
    type: `${type} ${ROOT_TYPE}`,
  }));
  const types = [...domain.types].map(([type, parents]) => [marked(type), parents.map(marked)] as const);
  return {
    ...ours,
    types: new Map([...ours.types, ...types]),
    constants: [...ours.constants, ...markedNames(objects)],
    actions: new Map(actions.map((action) => [action.name, action])),
    axioms: [...ours.axioms, ...domain.axioms.map(markedRule), ...reflections(senses)],
  };
}
