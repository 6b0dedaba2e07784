import { describe, expect, test } from 'vitest';
import { perform, read, refusal } from './reading.ts';

const linesOf = (story: string) => story.split(' / ');

describe('sensible stories', () => {
  test.each([
    [
      'a hero kidnapped and rescued',
      'kidnap(Vex, Wren, cave) / rescue(Tam, Wren, cave) / kill(Wren, Vex, cave)',
      [],
    ],
    [
      'a hero killed and revived',
      'kill(Vex, Wren, cave) / revive(Tam, Wren, cave) / talk(Wren, Tam, cave)',
      [],
    ],
    ['a subdued villain who betrays', 'subdue(Wren, Vex, cave) / betray(Vex, Wren, cave)', []],
    ['a villain subdued twice', 'subdue(Wren, Vex, cave) / subdue(Wren, Vex, swamp)', []],
    ['an ally who betrays', 'ally(Wren, Vex, cave) / betray(Vex, Wren, cave)', []],
    ['a betrayal out of the blue', 'betray(Vex, Wren, cave)', ['trusts wren vex']],
    ['a defence with no siege', 'defend(Wren, village)', ['besieged village']],
    ['destruction with no siege', 'destroy(Vex, village) / talk(Wren, Tam, village)', []],
    ['a second siege', 'besiege(Vex, village) / defend(Wren, village) / besiege(Vex, village)', []],
    [
      'a rescue with no kidnapping',
      'talk(Wren, Aldo, cave) / rescue(Wren, Aldo, cave) / talk(Aldo, Wren, cave)',
      ['confined aldo', 'captive aldo unnamed_captor'],
    ],
    [
      'a revival with no killing',
      'revive(Wren, Tam, cave) / talk(Tam, Wren, cave)',
      ['dead tam', 'defeated tam'],
    ],
    ['an item held from the start', 'give(Wren, Tam, ring, cave)', ['has wren ring']],
    ['ten talks', Array(10).fill('talk(Wren, Tam, village)').join(' / '), []],
    ['one key for two places', 'unlock(Wren, key, cave) / unlock(Wren, key, ruins)', ['has wren key']],
    ['a search', 'search(Wren, key, swamp)', ['lies key swamp', 'hidden key']],
    ['a search for what was dropped', 'drop(Vex, key, swamp) / search(Wren, key, swamp)', ['has vex key']],
    ['a secret passed on', 'tell(Tam, Wren, plot, cave) / tell(Wren, Aldo, plot, cave)', ['knows tam plot']],
    [
      'a dead captive who drops',
      'kidnap(Vex, Tam, cave) / kill(Vex, Tam, cave) / drop(Tam, key, cave)',
      ['has tam key'],
    ],
  ])('%s', (_, lines, start) => {
    const story = read(...linesOf(lines));
    expect(story.plan.start).toEqual(start);
    expect(() => perform(story)).not.toThrow();
  });

  test.each([
    ['subdue(Wren, Vex, cave) / betray(Vex, Wren, cave)', ['betrayed wren vex']],
    ['kidnap(Vex, Aldo, cave) / rescue(Wren, Aldo, cave)', []],
    ['rescue(Wren, Aldo, cave)', []],
    ['besiege(Vex, village) / destroy(Vex, village)', ['destroyed village']],
    ['ally(Wren, Tam, cave)', ['allied wren tam', 'allied tam wren']],
    ['persuade(Wren, Vex, cave)', ['persuaded vex wren', 'defeated vex']],
    ['search(Wren, key, swamp) / steal(Vex, Wren, key, cave)', ['has vex key']],
  ])('%s leaves %j', (lines, end) => {
    expect(Object.keys(perform(read(...linesOf(lines))))).toEqual(end);
  });
});

describe('contradictions', () => {
  test.each([
    ['kill(Wren, Vex, cave) / talk(Vex, Wren, cave)', 'Vex is alive, but after line 1 Vex is dead.'],
    ['kill(Wren, Vex, cave) / steal(Wren, Vex, key, cave)', 'drop what they hold for another to take'],
    ['kidnap(Vex, Tam, cave) / talk(Tam, Wren, cave)', 'Tam is a captive. Have someone rescue Tam first.'],
    [
      'talk(Tam, Wren, cave) / rescue(Wren, Tam, cave)',
      'on line 1 Tam is free, and nothing since has changed',
    ],
    ['talk(Wren, Tam, cave) / revive(Wren, Tam, cave)', 'Tam is dead, but on line 1 Tam is alive'],
    ['take(Wren, key, cave) / take(Tam, key, swamp)', 'after line 1 Wren has the key'],
    [
      'unlock(Wren, key, cave) / give(Tam, Vex, key, cave)',
      'Tam has the key, but on line 1 Wren has the key',
    ],
    ['drop(Wren, key, cave) / take(Tam, key, swamp)', 'after line 1 the key lies at the cave'],
    ['give(Wren, Tam, key, cave) / unlock(Wren, key, cave)', 'after line 1 Tam has the key'],
    ['destroy(Vex, village) / defend(Wren, village)', 'after line 1 the village is in ruins'],
    ['defend(Wren, village) / defend(Wren, village)', 'Have someone besiege it in between.'],
    ['unlock(Wren, key, cave) / unlock(Wren, key, cave)', 'A second gate needs a key of its own.'],
    ['marry(Wren, Tam, cave) / marry(Tam, Wren, cave)', 'after line 1 Tam is married to Wren'],
    ['betray(Vex, Wren, cave) / betray(Vex, Wren, cave)', 'after line 1 Wren does not trust Vex'],
  ])('%s', (lines, words) => {
    const message = refusal(...linesOf(lines));
    expect(message).toMatch(/^2:1: Line 2 can happen only if .* line 1 [^\n]*$/);
    expect(message).toContain(words);
  });

  test('taking from the dead is told to add a drop', () => {
    expect(
      refusal('steal(witch, king, jewel, palace)', 'kill(Wren, witch, cave)', 'take(Wren, jewel, cave)'),
    ).toMatch(/^3:1: .*after line 1 the witch has the jewel.*drop\(witch, jewel, cave\)/);
  });

  test('nobody does a thing to themselves', () => {
    expect(refusal('kill(the witch, Witch, cave)')).toContain('two different names, but has the witch twice');
  });

  test('several are reported at once', () => {
    const lines = ['kill(a, b, cave)', 'talk(b, a, cave)', 'destroy(a, cave)', 'besiege(a, cave)'];
    expect(refusal(...lines)).toMatch(/^2:1: .*\n4:1: .*$/);
  });
});
