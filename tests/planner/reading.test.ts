import { expect, test } from 'vitest';
import { refusalsOf } from '../story/reading.ts';
import { readBodies, solveBodies, told } from './tasks.ts';

test("another author's untidy files are read", () => {
  const domain = `(:requirements :strips)
    (:predicates (Near ?x ?x) (near ?x - (either cat dog)) (open door))
    (:types cat - pet dog - pet dog - guard) (:constants)
    (:action BARK :parameters (?who - guard) :consent (?who) :effect (heard?who))
    (:action purr :parameters (?who - (either cat bird)) :precondition (and (open door) (heard rex)) :effect (calm ?who))
    (:action wait)`;
  const problem =
    '(:objects TOM - cat rex - dog door) (:INIT (open door) (not (calm tom))) (:goal (forall (?cat - cat) (calm ?cat)))';
  expect(told(solveBodies(domain, problem))).toEqual(['bark rex', 'purr tom']);
});

test('likely slips are warned of, with their place', () => {
  const { warnings } = readBodies(
    '(:predicates (alive ?x))\n(:action die :efect (alive))',
    '(:objects robin)\n(:goal (alvie robni))',
  );
  expect(warnings.map(({ file, line, column, message }) => `${file}:${line}:${column}: ${message}`)).toEqual([
    'domain.pddl:3:14: An action has no ":efect". Did you mean ":effect"?',
    'problem.pddl:3:9: "alvie" is not in :predicates. Did you mean "alive"?',
    'problem.pddl:3:15: "robni" is not in :objects. Did you mean "robin"?',
  ]);
});

test.each([
  ['(:functions (fuel))', '(:goal (a))', '2:2: Numeric fluents (":functions") are not supported.'],
  ['(:action go :effect (increase (fuel) 1))', '(:goal (a))', '2:22: Numeric fluents ("increase")'],
  ['(:action go :precondition (> (fuel) 1))', '(:goal (a))', '2:28: Numeric fluents (">")'],
  ['(:action go :precondition (= (fuel) 1))', '(:goal (a))', '2:30: Expected a name. Numeric fluents'],
  ['', '(:init (= (fuel) 1)) (:goal (a))', '2:9: Numeric fluents ("=")'],
  ['(:durative-action go)', '(:goal (a))', '2:2: Durative actions'],
  ['(:derived (a) (b))', '(:goal (a))', '2:2: Derived predicates'],
  ['(:action go :effect (at ?who))', '(:goal (a))', '2:25: "?who" is not declared.'],
  [
    '(:action go :effect (adn (a) (b)))',
    '(:goal (a))',
    '2:22: "adn" is not in :predicates. Did you mean "and"?',
  ],
  ['(:action go :effect (not (and (a))))', '(:goal (a))', '2:27: Expected one fact here, not "and".'],
  ['', '(:init (a))', '1:18: The problem has no goal.'],
  ['', '(:goal (a) (b))', '2:12: A problem has one goal.'],
  ['', '(:init (and (a))) (:goal (a))', '2:8: :init lists single facts'],
  ['', '(:init (intends fox)) (:goal (a))', '2:9: "intends" takes 2 after it, but has 1.'],
])('%s %s is refused', (domain, problem, message) => {
  expect(refusalsOf(() => readBodies(domain, problem))[0]).toContain(message);
});
