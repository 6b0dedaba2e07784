import { solve } from '../../src/planner/solve.ts';
import { groundOutcome, groundTask } from '../../src/planner/task.ts';
import { readTask } from '../../src/story/pddl/problem.ts';

export const literals = (...facts) =>
  facts.map((fact) => ({ fact: fact.replace(/^not /, ''), holds: !fact.startsWith('not ') }));

export const wants = (character, ...facts) => ({ character, wants: literals(...facts) });

/** Reads the insides of a domain and of a problem. Each begins on line 2. */
export const readBodies = (domain, problem) =>
  readTask(
    { name: 'domain.pddl', text: `(define (domain test)\n${domain})` },
    { name: 'problem.pddl', text: `(define (problem test)\n${problem})` },
  );

export function solveBodies(domainBody, problemBody, request = {}) {
  const { domain, problem } = readBodies(domainBody, problemBody);
  const task = groundTask(domain, problem);
  return solve(task, { goals: [groundOutcome(task, problem)], budget: 5000, ...request });
}

/** The steps as text, with `~` before those that never happen; or why there are none. */
export const told = (solution) =>
  solution.kind === 'plan'
    ? solution.steps.map(({ verb, args, happens }) => `${happens ? '' : '~'}${[verb, ...args].join(' ')}`)
    : solution.kind;

export const FARM = `
  (:types beast place food)
  (:action walk :parameters (?who - beast ?from ?to - place) :agents (?who)
    :precondition (and (at ?who ?from) (road ?from ?to) (not (caught ?who)))
    :effect (and (at ?who ?to) (not (at ?who ?from))))
  (:action eat :parameters (?who - beast ?food - food ?place - place) :agents (?who)
    :precondition (and (at ?who ?place) (at ?food ?place) (not (caught ?who)))
    :effect (and (fed ?who) (not (at ?food ?place))))
  (:action snap :parameters (?who - beast ?place - place)
    :precondition (and (at ?who ?place) (snare ?place))
    :effect (caught ?who))`;

export const farm = (start, goal) => `
  (:objects fox - beast den lane coop pond - place egg - food)
  (:init (at fox den) (at egg coop) (snare lane)
         (road den lane) (road lane den) (road lane coop) (road den pond) (road pond den) ${start})
  (:goal ${goal})`;
