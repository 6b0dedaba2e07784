import { describe, expect, test } from 'vitest';
import { orderDeeds } from '../../src/planner/order.ts';
import { OPEN } from '../../src/planner/reach.ts';
import { solve } from '../../src/planner/solve.ts';
import { changesOf, unmetNeeds } from '../../src/story/deeds.ts';
import { applyChanges, toFacts } from '../../src/story/facts.ts';
import { court, domain, problem, request } from './court.ts';
import { literals, told, wants } from './tasks.ts';

const task = court();
const plan = (more = {}, within = task) => told(solve(within, { ...request, ...more }));
const verbs = (more) => plan(more).map((step) => step.split(' ')[0]);

describe('a request', () => {
  test('passes through its goals in order, and leaves unmentioned places open', () => {
    const steps = plan({ forbids: ({ verb }) => verb === 'kill' });
    expect(steps[0]).toBe('take rogue ring cave');
    expect(steps.slice(1).sort()).toEqual([
      `steal hero rogue ring ${OPEN}`,
      `subdue hero ogre ${OPEN}`,
      'take hero key town',
    ]);
  });

  test.each([
    ['kill', 'subdue'],
    ['subdue', 'kill'],
  ])('is steered from %s to %s by a cost or a ban', (shunned, chosen) => {
    for (const more of [
      { cost: ({ verb }) => (verb === shunned ? 9 : 1) },
      { forbids: ({ verb }) => verb === shunned },
    ]) {
      expect(verbs(more)).toContain(chosen);
      expect(verbs(more)).not.toContain(shunned);
    }
  });

  test('keeps what it is told to keep', () => {
    const keep = literals('not dead ogre');
    expect(verbs({ keep, cost: ({ verb }) => (verb === 'subdue' ? 9 : 1) })).not.toContain('kill');
    expect(plan({ keep, forbids: ({ verb }) => verb === 'subdue' })).toBe('none');
  });

  test('has only the actions that grounding allowed', () => {
    expect(plan({}, court({ allows: (verb) => verb !== 'steal' }))).toBe('none');
  });

  test('starts from any state, where a fluent predicate may differ', () => {
    const more = { start: toFacts(['has rogue ring', 'has hero key']) };
    expect(plan(more, court({ fluent: ['guards'] }))).toEqual([`steal hero rogue ring ${OPEN}`]);
  });

  test('lets nobody make trouble in order to mend it', () => {
    const goals = [literals('besieged town'), literals('defended town')];
    const intentions = [wants('hero', 'defended town'), wants('ogre', 'besieged town')];
    expect(plan({ goals, intentions })).toEqual(['besiege ogre town', 'defend hero town']);
  });
});

describe('the partial order', () => {
  const deeds = [
    'take rogue ring cave',
    'take hero key town',
    'subdue hero ogre cave',
    'steal hero rogue ring cave',
    'kill ogre rogue cave',
  ].map((text) => {
    const [verb, ...args] = text.split(' ');
    return { verb, args };
  });
  const { links, after } = orderDeeds(task, problem.start, deeds, request.goals);

  test('links each need to its cause, and the outcome too', () => {
    const made = links
      .filter(({ from }) => from > 0)
      .map(({ from, to, literal }) => `${from}>${to} ${literal.fact}`);
    expect(made).toEqual(['1>4 has rogue ring', '3>4 beaten ogre', '4>6 has hero ring', '2>6 has hero key']);
    expect(links).toContainEqual({ from: 0, to: 1, literal: { fact: 'lies ring cave', holds: true } });
  });

  test('orders causes and threats, and nothing else', () => {
    expect(after).toEqual([[], [], [], [1, 3], [1]]);
  });

  test('can be played in every order that it allows', () => {
    const names = { cast: [], items: [], secrets: [], places: [], objects: problem.objects };
    const countOrders = (facts, done) => {
      if (done.length === deeds.length) return 1;
      let orders = 0;
      for (const [index, deed] of deeds.entries()) {
        if (done.includes(index + 1) || !after[index].every((step) => done.includes(step))) continue;
        expect(unmetNeeds(domain, names, facts, deed)).toEqual([]);
        const next = { ...facts };
        applyChanges(next, changesOf(domain, names, facts, deed));
        orders += countOrders(next, [...done, index + 1]);
      }
      return orders;
    };
    expect(countOrders(toFacts(problem.start), [])).toBe(25);
  });

  test("keeps the author's goals in turn", () => {
    const goals = [literals('has rogue ring'), literals('has hero key'), []];
    expect(orderDeeds(task, problem.start, deeds.slice(0, 2), goals).after).toEqual([[], [1]]);
  });
});
