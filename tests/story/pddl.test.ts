import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../src/core/diagnostics.ts';
import { shippedFiles } from '../../src/pack/shipped.ts';
import { changesIn, factsIn, holdsIn } from '../../src/story/pddl/conditions.ts';
import { readDomain } from '../../src/story/pddl/domain.ts';
import { groundAction, narrowed } from '../../src/story/pddl/ground.ts';
import { refusalsOf, spelled } from './reading.ts';

const parse = (text: string) => readDomain({ name: 'test.pddl', text });

/** The action is on line 2. */
const withAction = (body: string) =>
  `(define (domain d) (:types cat - pet room) (:predicates (fed ?p - pet) (calm)) (:constants tom - cat)
(:action act :parameters (?p - pet ?r - room) ${body}))`;

const ground = (body: string) =>
  groundAction([...parse(withAction(body)).actions.values()][0], ['rex', 'hall'], () => ['rex', 'tom']);

const truthOf = (facts: string[]) => (fact: string) => facts.includes(fact);

describe('a domain', () => {
  test('is read into typed trees, in any case and with comments', () => {
    const domain = parse(`\ufeff; pets\r\n${withAction(':PRECONDITION (not (Fed?p)) :agents (?p)')} ; end`);
    expect([...domain.types]).toEqual([
      ['cat', ['pet']],
      ['pet', []],
      ['room', ['object']],
    ]);
    expect(domain.actions.get('act')).toEqual({
      name: 'act',
      parameters: [
        { name: '?p', type: 'pet' },
        { name: '?r', type: 'room' },
      ],
      precondition: { kind: 'not', part: { kind: 'atom', predicate: 'fed', terms: ['?p'] } },
      effect: { kind: 'and', parts: [] },
      agents: ['?p'],
      at: { file: 'test.pddl', line: 3, column: 10 },
    });
  });

  test.each([
    [':effect (fde ?p)', '2:56: "fde" is not in :predicates. Did you mean "fed"?'],
    [':effect (fed ?p ?p)', '2:56: "fed" takes 1 after it, but has 2.'],
    [':effect (fed ?nobody)', '2:60: "?nobody" is not declared.'],
    [':effect (fed ?r)', '2:60: "fed" needs type pet here, but ?r has type room.'],
    [':effect (or (calm))', '2:56: An effect cannot use "or".'],
    [':effect (forall (?x - pot) (calm))', 'Did you mean "pet"?'],
    [':efect (calm)', '2:47: An action has no ":efect". Did you mean ":effect"?'],
    [':effect', '2:47: ":effect" has nothing after it.'],
    [':effect (calm', '1:1: This "(" is never closed.'],
    [':effect (calm))', 'This ")" closes nothing.'],
    [') (:functions (cost)', 'Numeric fluents (":functions") are not supported.'],
    [') (:types pet - cat', 'The type "pet" descends from itself.'],
  ])('is refused for %s', (body, message) => {
    expect(refusalsOf(() => parse(withAction(body)))[0]).toContain(message);
  });

  test('is refused when it is nested too deep to read', () => {
    const deep = `${'(not '.repeat(50_000)}(calm)${')'.repeat(50_000)}`;
    expect(refusalsOf(() => parse(withAction(`:precondition ${deep}`)))[0]).toContain(
      'nested more than 100 deep',
    );
  });

  test('with any slip in it is read, or refused at a line', () => {
    const tokens = shippedFiles['rules/verbs.pddl'].text.replace(/;.*/g, '').match(/[()]|[^\s()]+/g) ?? [];
    const slips = fc.tuple(
      fc.nat(tokens.length),
      fc.nat(2),
      fc.constantFrom('', '()', '-', ...new Set(tokens)),
    );
    const property = fc.property(slips, ([at, cut, token]) => {
      try {
        expect(parse(tokens.toSpliced(at, cut, token).join('\n')).actions.size).toBeGreaterThan(0);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        expect((error as InputError).diagnostics[0].line).toBeGreaterThan(0);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
  });
});

describe('evaluation', () => {
  test.each([
    ['(and (fed ?p) (calm))', ['fed rex'], false],
    ['(or (fed ?p) (calm))', ['calm'], true],
    ['(not (or (fed ?p) (calm)))', ['calm'], false],
    ['(imply (calm) (fed ?p))', [], true],
    ['(imply (calm) (fed ?p))', ['calm'], false],
    ['(not (imply (calm) (fed ?p)))', ['calm'], true],
    ['(= ?p tom)', [], false],
    ['(not (= ?p tom))', [], true],
    ['(forall (?x - pet) (fed ?x))', ['fed rex'], false],
    ['(forall (?x - pet) (fed ?x))', ['fed rex', 'fed tom'], true],
    ['(exists (?x - pet) (fed ?x))', ['fed tom'], true],
    ['(not (exists (?x - pet) (fed ?x)))', ['fed tom'], false],
  ])('%s given %j is %s', (formula, facts, expected) => {
    expect(holdsIn(ground(`:precondition ${formula}`).needs(), truthOf(facts))).toBe(expected);
  });

  test.each([
    ['(forall (?x - pet) (when (fed ?x) (not (fed ?x))))', ['not fed tom']],
    ['(and (calm) (when (calm) (fed ?p)))', ['calm']],
    ['(and (calm) (not (calm)))', ['calm']],
  ])('%s changes %j', (effect, changes) => {
    expect(spelled(changesIn(ground(`:effect ${effect}`).effects(), truthOf(['fed tom'])))).toEqual(changes);
  });
});

test.each([
  '(forall (?x - pet) (imply (fed ?x) (calm)))',
  '(exists (?x - pet) (and (fed ?x) (calm)))',
  '(forall (?x - pet) (not (fed ?x)))',
])('%s looks only at the pets that are fed', (formula) => {
  const [action] = parse(withAction(`:precondition ${formula}`)).actions.values();
  const fedPets = narrowed(() => ['rex', 'tom'], truthOf(['fed tom']));
  const facts = factsIn(groundAction(action, ['rex', 'hall'], fedPets).needs());
  expect(facts.filter((fact) => fact !== 'calm')).toEqual(['fed tom']);
});
