import { describe, expect, test } from 'vitest';
import { unmetNeeds } from '../../src/story/deeds.ts';
import { toFacts } from '../../src/story/facts.ts';
import { lore, perform, read, refusal, spelled } from './reading.ts';

const linesOf = (story: string) => story.split(' / ');

describe('an obstacle', () => {
  test.each([
    ['guards(Vex, key)', 'kill(Wren, Vex, cave) / take(Wren, key, cave)', 'defeated vex'],
    ['guards(Vex, town)', 'persuade(Wren, Vex, town) / defend(Wren, town)', 'defeated vex'],
    ['reveals(way, Tam)', 'tell(Maud, Wren, way, town) / rescue(Wren, Tam, cave)', 'knows wren way'],
    [
      'inside(gem, cave), opens(key, cave)',
      'unlock(Wren, key, cave) / search(Wren, gem, cave)',
      'unlocked cave key',
    ],
    ['bane(pin, Vex)', 'take(Wren, pin, town) / subdue(Wren, Vex, cave)', 'has wren pin'],
    ['sways(grief, Vex)', 'tell(Maud, Wren, grief, town) / persuade(Wren, Vex, cave)', 'knows wren grief'],
    ['sways(doll, Vex)', 'take(Wren, doll, town) / persuade(Wren, Vex, cave)', 'has wren doll'],
    ['needed(Tam, bell)', 'ally(Wren, Tam, town) / mend(Wren, bell, town)', 'allied wren tam'],
    ['cures(herb, Tam)', 'take(Wren, herb, cave) / heal(Wren, Tam, town)', 'has wren herb'],
    ['token(ring, Tam)', 'take(Wren, ring, cave) / marry(Wren, Tam, town)', 'has wren ring'],
    ['withholds(Vex, gem)', 'subdue(Wren, Vex, cave) / steal(Wren, Vex, gem, cave)', 'defeated vex'],
    ['wary(Tam)', 'gain-trust(Wren, Tam, ring, town) / ally(Wren, Tam, town)', 'trusts tam wren'],
    [
      'price(Tam, pie), met(Tam, Wren)',
      'give(Wren, Tam, pie, town) / give(Tam, Wren, key, town)',
      'has tam pie',
    ],
    ['fears(Tam, Vex), met(Tam, Wren)', 'kill(Wren, Vex, cave) / tell(Tam, Wren, way, town)', 'defeated vex'],
    [
      'misses(Tam, Pip), met(Tam, Wren)',
      'rescue(Wren, Pip, cave) / ally(Wren, Tam, town)',
      'not confined pip',
    ],
    ['wounded(Tam), met(Tam, Wren)', 'heal(Wren, Tam, town) / tell(Tam, Wren, way, town)', 'healed tam'],
  ])('%s makes one event wait for another', (given, events, need) => {
    const story = read(`given: ${given}`, 'any order:', ...linesOf(events), 'end');
    const { start, steps, links } = story.plan;
    expect(spelled(unmetNeeds(lore.domain, story, toFacts(start), steps[1]))).toEqual([need]);
    expect(spelled(links.filter(({ from }) => from === 1).map(({ literal }) => literal))).toContain(need);
    expect(steps[1].after).toEqual([1]);
    expect(() => perform(story)).not.toThrow();
  });

  test('is in the start, and in no causal link', () => {
    const { start, links } = read(
      'given: guards(Vex, key)',
      'kill(Wren, Vex, cave)',
      'take(Wren, key, cave)',
    ).plan;
    expect(start).toEqual(['guards vex key', 'lies key cave']);
    expect(links.filter(({ literal }) => /^(guards|wary|bane) /.test(literal.fact))).toEqual([]);
  });

  test('does not stop the guard', () => {
    expect(read('given: guards(Vex, key)', 'take(Vex, key, cave)').plan.start).not.toContain('defeated vex');
  });
});

describe('a given', () => {
  test.each([
    ['given: has(Tam, key) / give(Wren, Tam, key, cave)', /^2:1: .*on line 1 Tam has the key/],
    ['given: not dead(Tam) / revive(Wren, Tam, cave)', /^2:1: .*on line 1 Tam is alive/],
    [
      'given: has(Tam, key) / given: has(Wren, key) / give(Wren, Tam, key, cave)',
      /^2:8: .*on line 1 Tam has/,
    ],
    ['given: wary(Tim) / talk(Wren, Tam, cave)', /^1:13: .*Did you mean "Tam"/],
    ['given: bane(Tam, Wren) / talk(Wren, Tam, cave)', /^1:13: .*needs an item/],
    [
      'given: wary(Tam) / given: prizes(Tam, pie) / gain-trust(Wren, Tam, key, cave) / take(Wren, pie, cave)',
      /^3:1: .*the pie and the key/,
    ],
  ])('%s is refused', (lines, message) => {
    expect(refusal(...linesOf(lines))).toMatch(message);
  });
});

test('a story keeps its premise, and each thing that someone wants', () => {
  const story = read(
    'premise: The well is salt.',
    'kill(Wren, Vex, cave)',
    'Vex wants: dead(Wren)',
    'Vex wants: crowned(Vex)',
  );
  expect(story.premise).toBe('The well is salt.');
  expect(story.plan.intentions.map(({ wants }) => spelled(wants))).toEqual([
    ['defeated vex'],
    ['dead wren'],
    ['crowned vex'],
  ]);
});
