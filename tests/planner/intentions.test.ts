import { expect, test } from 'vitest';
import { FARM, farm, literals, solveBodies, told } from './tasks.ts';

const HUNGRY = '(intends fox (fed fox))';

test('nobody acts without a want', () => {
  expect(told(solveBodies(FARM, farm('', '(fed fox)')))).toBe('none');
  expect(told(solveBodies(FARM, farm('', '(fed fox)'), { motivated: false }))).toHaveLength(3);
});

test('each step names the intention that it serves', () => {
  const solution = solveBodies(FARM, farm(HUNGRY, '(fed fox)'));
  expect(told(solution)).toEqual(['walk fox den lane', 'walk fox lane coop', 'eat fox egg coop']);
  for (const { reasons } of solution.steps) {
    expect(reasons).toEqual([
      { character: 'fox', wants: literals('fed fox'), fact: 'intends fox (fed fox)' },
    ]);
  }
});

test('a thwarted character is explained by steps that never happen', () => {
  expect(told(solveBodies(FARM, farm(HUNGRY, '(caught fox)')))).toEqual([
    'walk fox den lane',
    '~walk fox lane coop',
    '~eat fox egg coop',
    'snap fox lane',
  ]);
});

test('a trip there and back serves nothing, unless the planner is lenient', () => {
  const problem = farm(HUNGRY, '(at fox pond)');
  expect(told(solveBodies(FARM, problem))).toBe('none');
  expect(told(solveBodies(FARM, problem, { lenient: true })).slice(0, 2)).toEqual([
    'walk fox den pond',
    '~walk fox pond den',
  ]);
});

test('an event can give a character the want that the story needs', () => {
  const domain = `${FARM} (:action hunger :parameters (?who - beast) :effect (intends ?who (fed ?who)))`;
  expect(told(solveBodies(domain, farm('', '(fed fox)')))).toEqual([
    'hunger fox',
    'walk fox den lane',
    'walk fox lane coop',
    'eat fox egg coop',
  ]);
});

test('a joint step needs a reason from each agent', () => {
  const domain =
    '(:action dance :parameters (?one ?other) :precondition (asked ?one ?other) :effect (and (merry ?one) (merry ?other)) :agents (?one ?other))';
  const problem = (wishes) =>
    `(:objects ivo una) (:init (asked ivo una) (intends ivo (merry ivo)) ${wishes}) (:goal (merry ivo))`;
  expect(told(solveBodies(domain, problem('')))).toBe('none');
  const [{ reasons }] = solveBodies(domain, problem('(intends una (merry una))')).steps;
  expect(reasons.map(({ character }) => character)).toEqual(['ivo', 'una']);
});

test('a want can be delegated, with a formula as the argument', () => {
  const domain = `(:types person)
    (:action bid :parameters (?lord ?servant - person ?errand - expression) :agents (?lord)
      :precondition (serves ?servant ?lord)
      :effect (and (intends ?servant ?errand) (delegated ?lord ?errand ?servant)))
    (:action mend :parameters (?who - person) :precondition (handy ?who) :effect (not (leaking)) :agents (?who))`;
  const problem = `(:objects abbot monk - person)
    (:init (leaking) (handy monk) (serves monk abbot) (intends abbot (not (leaking)))) (:goal (not (leaking)))`;
  expect(told(solveBodies(domain, problem))).toEqual(['bid abbot monk (not (leaking))', 'mend monk']);
});

test('nobody counts on a step that the other has no reason to take', () => {
  const domain = `
    (:action pay :parameters (?who) :precondition (rich ?who) :effect (paid) :agents (?who))
    (:action row :parameters (?who) :precondition (and (paid) (boatman ?who)) :effect (crossed) :agents (?who))`;
  const problem = (wishes) =>
    `(:objects ivo una) (:init (rich ivo) (boatman una) (intends ivo (crossed)) ${wishes}) (:goal (paid))`;
  expect(told(solveBodies(domain, problem('')))).toBe('none');
  expect(told(solveBodies(domain, problem('(intends una (crossed))')))).toEqual(['pay ivo', '~row una']);
});
