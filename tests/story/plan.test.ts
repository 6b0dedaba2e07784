import { describe, expect, test } from 'vitest';
import { Random } from '../../src/core/random.ts';
import { changesOf, unmetNeeds } from '../../src/story/deeds.ts';
import { applyChanges, argumentsOf, toFacts } from '../../src/story/facts.ts';
import type { Step } from '../../src/story/story.ts';
import { randomStory } from './random-story.ts';
import { lore, perform, read, refusal, spelled } from './reading.ts';

const JEWEL = [
  'kill(paladin, witch, graveyard)',
  'drop(witch, jewel, graveyard)',
  'take(paladin, jewel, graveyard)',
  'gain-trust(paladin, king, jewel, palace)',
];

const orderOf = (...lines: string[]) => read(...lines).plan.steps.map(({ after }) => after);

describe('a plan', () => {
  const { plan } = read(...JEWEL);

  test('follows the written order', () => {
    expect(plan.steps.map(({ after }) => after)).toEqual([[], [1], [2], [3]]);
  });

  test('links each need to what provides it', () => {
    const links = plan.links.map(({ from, to, literal }) => `${from}>${to} ${spelled([literal])}`);
    expect(links).toEqual(
      expect.arrayContaining([
        '0>2 has witch jewel',
        '2>3 lies jewel graveyard',
        '3>4 has paladin jewel',
        '0>4 not dead king',
      ]),
    );
  });

  test('takes its goals, outcome and intentions from the events', () => {
    expect(plan.goals.map(spelled)).toEqual([
      ['defeated witch'],
      ['lies jewel graveyard', 'not has witch jewel'],
      ['has paladin jewel', 'not lies jewel graveyard', 'not dropped jewel'],
    ]);
    expect(plan.outcomes.map(spelled)).toEqual([['trusts king paladin']]);
    expect(plan.intentions.map(({ character, wants }) => [character, spelled(wants)])).toEqual([
      ['paladin', ['trusts king paladin']],
      ['witch', ['lies jewel graveyard', 'not has witch jewel']],
    ]);
  });

  test('takes its outcome from the last event that changes anything', () => {
    const story = read(...JEWEL, 'feast(king, palace)');
    expect(story.plan.outcomes.map(spelled)).toEqual([['trusts king paladin']]);
  });

  test("prefers the author's own aims", () => {
    const stated = read(
      ...JEWEL,
      'goal: dead(witch)',
      'goal: has(paladin, jewel) and not has(the witch, jewel)',
      'outcome: trusts(king, paladin), defeated(witch).',
      'outcome: crowned(paladin)',
      'witch wants: dead(king)',
    ).plan;
    expect(stated.goals.map(spelled)).toEqual([['dead witch'], ['has paladin jewel', 'not has witch jewel']]);
    expect(stated.outcomes.map(spelled)).toEqual([
      ['trusts king paladin', 'defeated witch'],
      ['crowned paladin'],
    ]);
    expect(stated.intentions.map(({ wants }) => spelled(wants))).toEqual([
      ['trusts king paladin'],
      ['dead king'],
    ]);
  });

  test.each([
    [
      ['goal: has(paladin, jewel)', 'goal: has(witch, jewel)'],
      /^6:7: .*after the goal on line 5 when the witch has/,
    ],
    [['outcome: has(king, jewel)'], /^5:10: .*in the end the king does not have the jewel/],
    [['goal: ded(witch)'], /Did you mean "dead"/],
    [['goal: has(witch)'], /written has\(person, item\)/],
    [['goal: dead(jewel)'], /Line 5 needs a person here, but "jewel" is an item on line 2/],
    [['goal: the witch dies'], /Write facts here/],
  ])('refuses %j', (lines, message) => {
    expect(refusal(...JEWEL, ...lines)).toMatch(message);
  });
});

describe('an any-order block', () => {
  test('frees unrelated events, and is finished before the story goes on', () => {
    const lines = ['take(a, key, cave)', 'take(a, ring, swamp)', 'give(a, b, key, village)'];
    expect(orderOf('talk(a, b, village)', 'any order:', ...lines, 'end', 'talk(a, b, village)')).toEqual([
      [],
      [1],
      [1],
      [2],
      [3, 4],
    ]);
  });

  test('keeps a threat after what it threatens', () => {
    expect(orderOf('In any order', 'talk(a, b, village)', 'kill(c, b, cave)', 'End.')).toEqual([[], [1]]);
  });

  test('keeps a narrated scene before the death of someone in it', () => {
    expect(orderOf('any order:', 'sing(a, b, village)', 'kill(c, b, cave)', 'end')).toEqual([[], [1]]);
  });

  test('keeps what lies behind a gate after its unlocking', () => {
    const lines = ['unlock(a, key, cave)', 'talk(a, b, cave)', 'talk(a, c, village)'];
    expect(orderOf('any order:', ...lines, 'end')).toEqual([[], [1], []]);
  });

  test('keeps a second kidnapping after the rescue from the first', () => {
    const lines = ['kidnap(a, b, cave)', 'rescue(c, b, cave)', 'kidnap(d, b, swamp)'];
    expect(orderOf('any order:', ...lines, 'end')).toEqual([[], [1], [2]]);
  });

  test('gives one goal', () => {
    const { plan } = read('any order:', 'crown(a, b, palace)', 'heal(a, c, cave)', 'end', 'talk(a, b, cave)');
    expect(plan.goals.map(spelled)).toEqual([['crowned b', 'healed c']]);
  });
});

function anAllowedOrder(steps: Step[], random: Random) {
  const done = new Map<number, Step>();
  while (done.size < steps.length) {
    const step = random.pick(
      steps.filter(({ id, after }) => !done.has(id) && after.every((each) => done.has(each))),
    );
    done.set(step.id, step);
  }
  return [...done.values()];
}

describe('random stories', () => {
  const texts = Array.from({ length: 150 }, (_, seed) => randomStory(seed, 1 + (seed % 40)));
  const asOneBlock = (text: string) => `any order:\n${text.replace(/^(?:any order:|end)$/gm, '')}\nend`;
  const stories = [...texts, ...texts.map(asOneBlock)].map((text) => read(text));

  test('use every verb', () => {
    const used = new Set(stories.flatMap(({ plan }) => plan.steps.map(({ verb }) => verb)));
    expect([...used].sort()).toEqual([...lore.domain.actions.keys(), 'sing'].sort());
  });

  test('can be played in any order that the plan allows, to the same end', () => {
    const random = new Random('orders');
    let reordered = 0;
    for (const story of stories) {
      const end = perform(story);
      for (const { fact, holds } of story.plan.outcomes[0]) expect(fact in end).toBe(holds);
      for (let attempt = 0; attempt < 4; attempt++) {
        const order = anAllowedOrder(story.plan.steps, random);
        if (order.some(({ id }, index) => id !== index + 1)) reordered++;
        expect(perform(story, order)).toEqual(end);
      }
    }
    expect(reordered).toBeGreaterThan(500);
  });

  test('keep each item in one place, and each causal link true while it is open', () => {
    for (const story of stories.slice(0, texts.length)) {
      const facts = toFacts(story.plan.start);
      for (const step of story.plan.steps) {
        const whereabouts = [
          ...argumentsOf(facts, 'has').map(([, item]) => item),
          ...argumentsOf(facts, 'lies').map(([item]) => item),
        ];
        expect(new Set(whereabouts).size).toBe(whereabouts.length);
        const open = story.plan.links.filter(({ from, to }) => from < step.id && step.id <= to);
        expect(open.filter(({ literal }) => literal.fact in facts !== literal.holds)).toEqual([]);
        applyChanges(facts, changesOf(lore.domain, story, facts, step));
      }
    }
  });

  test('have plans whose size is in proportion to their length', () => {
    const { plan } = read(randomStory('long', 500));
    expect(plan.steps).toHaveLength(500);
    expect(plan.links.length).toBeLessThan(500 * 7);
    expect(plan.steps.flatMap(({ after }) => after).length).toBeLessThan(500 * 3);
  });
});

describe('a deed', () => {
  const story = read(...JEWEL, 'dance(paladin, king, palace)');
  const [, , , gainTrust, dance] = story.plan.steps;

  test('says what it lacks', () => {
    const unmet = unmetNeeds(lore.domain, story, toFacts(['dead king']), gainTrust);
    expect(spelled(unmet)).toEqual(['not dead king', 'has paladin jewel']);
  });

  test('with an unknown verb needs nothing and changes nothing', () => {
    expect(unmetNeeds(lore.domain, story, toFacts(['dead king']), dance)).toEqual([]);
    expect(changesOf(lore.domain, story, {}, dance)).toEqual([]);
  });
});
