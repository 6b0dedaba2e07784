import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { changesOf, consequencesOf, unmetNeeds } from '../../src/story/deeds.ts';
import { applyChanges, toFacts } from '../../src/story/facts.ts';
import { refusalsOf } from '../story/reading.ts';
import { FARM, farm, readBodies, solveBodies, told } from './tasks.ts';

const SWITCHES = ['a', 'b', 'c', 'd', 'e'];
const literal = fc
  .tuple(fc.constantFrom(...SWITCHES), fc.boolean())
  .map(([name, on]) => (on ? `(${name})` : `(not (${name}))`));
const condition = fc.oneof(
  literal,
  fc.tuple(fc.constantFrom('and', 'or', 'imply'), literal, literal).map((parts) => `(${parts.join(' ')})`),
);
const effect = fc.oneof(
  { arbitrary: literal, weight: 5 },
  { arbitrary: fc.tuple(condition, literal).map((parts) => `(when ${parts.join(' ')})`), weight: 1 },
);
const actions = fc
  .array(fc.tuple(condition, effect, effect), { minLength: 2, maxLength: 7 })
  .map((list) =>
    list
      .map(
        ([needs, ...does], index) =>
          `(:action act${index} :precondition ${needs} :effect (and ${does.join(' ')}))`,
      )
      .join('\n'),
  );

const namesOf = ({ objects }) => ({ cast: [], items: [], secrets: [], places: [], objects });

function after(domain, names, facts, deed) {
  if (unmetNeeds(domain, names, facts, deed).length > 0) return undefined;
  const next = { ...facts };
  applyChanges(next, changesOf(domain, names, facts, deed));
  return next;
}

describe('a classical task', () => {
  test('has a plan that replays exactly when trying every state finds one', () => {
    const property = fc.property(
      actions,
      fc.subarray(SWITCHES),
      condition,
      condition,
      (body, start, one, other) => {
        const goal = `(and ${one} ${other})`;
        const problemBody = `(:init ${start.map((name) => `(${name})`).join(' ')}) (:goal ${goal})`;
        const { domain, problem } = readBodies(`${body} (:action finish :precondition ${goal})`, problemBody);
        const step = (facts, verb) => facts && after(domain, namesOf(problem), facts, { verb, args: [] });
        const states = new Map([['start', toFacts(start)]]);
        for (const facts of states.values()) {
          for (const verb of domain.actions.keys()) {
            const next = step(facts, verb);
            if (next) states.set(Object.keys(next).sort().join(), next);
          }
        }
        const solution = solveBodies(body, problemBody);
        expect(solution.kind).toBe(
          [...states.values()].some((facts) => step(facts, 'finish')) ? 'plan' : 'none',
        );
        if (solution.kind === 'plan')
          expect([...told(solution), 'finish'].reduce(step, toFacts(start))).toBeDefined();
      },
    );
    fc.assert(property, { seed: 1, numRuns: 400 });
  });

  test('tells "no plan" from a spent budget', () => {
    const unmoved = { motivated: false };
    expect(told(solveBodies(FARM, farm('', '(and (fed fox) (at fox den))'), unmoved))).toBe('none');
    expect(solveBodies(FARM, farm('', '(fed fox)'), { ...unmoved, budget: 2 })).toEqual({
      kind: 'budget',
      nodes: 2,
    });
  });

  test('needs no steps for a goal that is true already', () => {
    expect(told(solveBodies(FARM, farm('', '(at fox den)')))).toEqual([]);
  });

  test.each([
    [
      '(:action crowd :parameters (?a ?b ?c ?d ?e) :effect (met ?a ?b ?c ?d ?e))',
      '(done)',
      '100000 ground actions',
    ],
    ['(:action all :effect (forall (?a ?b ?c ?d ?e) (met ?a ?b ?c ?d ?e)))', '(done)', '500000 cases'],
    ['', '(forall (?a ?b ?c ?d ?e) (met ?a ?b ?c ?d ?e))', 'the goal takes it over'],
  ])('is refused when it is too large: %s %s', (body, goal, message) => {
    const objects = Array.from({ length: 100 }, (_, index) => `guest${index}`).join(' ');
    expect(refusalsOf(() => solveBodies(body, `(:objects ${objects}) (:goal ${goal})`))[0]).toContain(
      message,
    );
  });
});

describe('axioms', () => {
  const LAMPS = `(:types lamp)
    (:action light :parameters (?lamp - lamp) :effect (lit ?lamp))
    (:action douse :parameters (?lamp - lamp) :effect (not (lit ?lamp)))
    (:action sleep :precondition (not (bright)) :effect (rested))
    (:axiom :context (and (bright) (not (awake))) :implies (awake))
    (:axiom :vars (?lamp - lamp) :context (lit ?lamp) :implies (bright))
    (:axiom :context (and (bright) (forall (?lamp - lamp) (not (lit ?lamp)))) :implies (not (bright)))`;
  const NIGHT = '(:objects wick - lamp) (:init (lit wick)) (:goal (and (rested) (awake)))';

  test('settle at the start and after each step', () => {
    expect(told(solveBodies(LAMPS, NIGHT))).toEqual(['douse wick', 'sleep']);
  });

  test('settle the same way when a story is played', () => {
    const { domain, problem } = readBodies(LAMPS, NIGHT);
    const facts = toFacts(problem.start);
    applyChanges(facts, consequencesOf(domain, namesOf(problem), facts));
    expect(facts).toEqual(toFacts(['lit wick', 'bright', 'awake']));
    expect(after(domain, namesOf(problem), facts, { verb: 'douse', args: ['wick'] })).toEqual({
      awake: true,
    });
  });

  test('are refused when they undo each other for ever', () => {
    const restless = '(:axiom :context (on) :implies (not (on)))\n(:axiom :context (not (on)) :implies (on))';
    expect(refusalsOf(() => solveBodies(restless, '(:goal (on))'))[0]).toMatch(
      /^2:2: This axiom never settles/,
    );
  });
});
