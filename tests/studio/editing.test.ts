import { describe, expect, it } from 'vitest';
import { sum } from '../../src/core/maths.ts';
import { Random } from '../../src/core/random.ts';
import { withChance } from '../../src/studio/cast/chances.ts';
import { History } from '../../src/studio/history.ts';
import { offersAfter } from '../../src/studio/story/completion.ts';
import { review } from '../../src/studio/work/review.ts';
import { Task } from '../../src/studio/work/task.ts';
import { warningsOnLocks } from '../../src/world/stale-locks.ts';

describe('the history', () => {
  it('takes a drag as one step, and a pause or another subject as the next', () => {
    const history = new History('start');
    history.change('a', 'travel', 1000);
    history.change('b', 'travel', 1100);
    history.change('c', 'travel', 5000);
    history.change('d', 'combat', 5100);
    const undone = [1, 2, 3, 4].map(() => history.undo() ?? history.now.value);
    expect(undone).toEqual(['c', 'b', 'start', 'start']);
    history.redo();
    expect(history.now.value).toBe('b');
    history.change('e');
    expect([history.canUndo.value, history.canRedo.value]).toEqual([true, false]);
  });
});

describe('a task', () => {
  it('never shows the result of an earlier start, even one that ends last', async () => {
    const endings = new Map();
    const task = new Task((input) => new Promise((end) => endings.set(input, end)));
    const [old, newest] = [task.start('old'), task.start('new')];
    endings.get('new')('new world');
    await newest;
    endings.get('old')('old world');
    await old;
    expect(task.latest.value).toEqual({ input: 'new', result: 'new world' });
  });

  it('keeps its last result when the next start fails', async () => {
    const task = new Task(async (input) => input.toUpperCase());
    await task.start('good');
    await task.start(null);
    expect(task.latest.value.result).toBe('GOOD');
    expect([task.failure.value, task.progress.value]).toEqual([expect.stringContaining('null'), null]);
  });
});

describe('a row of chances', () => {
  it('adds up to 1 after any changes', () => {
    const random = new Random('chances');
    let row = { kill: 0.5, ally: 0.3, trade: 0.2 };
    for (let change = 0; change < 200; change++) {
      const [pursuit, chance] = [
        random.pick(['kill', 'ally', 'trade', 'court']),
        Math.round(random.between(0, 20)) / 20,
      ];
      row = withChance(row, pursuit, chance);
      expect(row[pursuit]).toBe(chance);
      expect(sum(Object.values(row))).toBeCloseTo(1, 9);
      expect(Math.min(...Object.values(row))).toBeGreaterThanOrEqual(0);
    }
  });

  it('keeps the others in proportion', () => {
    expect(withChance({ kill: 0.5, ally: 0.3, trade: 0.2 }, 'kill', 0)).toEqual({
      kill: 0,
      ally: 0.6,
      trade: 0.4,
    });
  });
});

describe('completion', () => {
  const story = 'talk(Ada, Old Bram, village)\ntake(Ada, lantern, cave)';
  const { vocabulary } = review({ story, files: {} }).digest;
  const offeredAt = (line) => {
    const { typed, offers } = offersAfter(line, vocabulary);
    return [typed, offers.map(({ label }) => label.toLowerCase()).sort()];
  };

  it('offers verbs and settings at the start of a line', () => {
    expect(offeredAt('ta')).toEqual(['ta', expect.arrayContaining(['take', 'talk', 'title', 'any order'])]);
  });

  it('offers only the kind of name that an argument takes', () => {
    expect(offeredAt('give(Ada, Old B')).toEqual(['Old B', ['ada', 'old bram']]);
    expect(offeredAt('take(Ada, ')).toEqual(['', ['lantern']]);
    expect(offeredAt('take(Ada, lantern, c')).toEqual(['c', ['cave', 'village']]);
  });

  it('offers environments and facts where they belong, and nothing in prose', () => {
    expect(offeredAt('environment of cave: ')[1]).toContain('forest');
    expect(offeredAt('goal: h')).toEqual(['h', expect.arrayContaining(['has'])]);
    expect(offeredAt('Ada says: ta')[1]).toEqual([]);
  });
});

describe('a review', () => {
  it('places a fault in the text that has it', () => {
    const files = { 'world/evolution.yaml': 'format: 1\npopulation: [' };
    expect(review({ story: '', files })).toMatchObject({
      diagnostics: [{ file: 'world/evolution.yaml', line: 2 }],
    });
    expect(review({ story: '\ntalk(Ada', files: {} })).toMatchObject({
      diagnostics: [{ file: 'story', line: 2 }],
    });
  });
});

it('says where locks no longer fit the story or the environments', () => {
  const regions = [
    { x: 0, y: 0, environment: 'gone', place: 'mill' },
    { x: 1, y: 0, environment: 'lava' },
    { x: 2, y: 0, environment: 'forest', place: 'tower' },
  ];
  const warningsFor = (places, environments) =>
    warningsOnLocks({ whole: true, regions }, new Map(Object.entries(places)), environments);
  expect(warningsFor({ mill: 'Mill', tower: 'Tower' }, ['meadow', 'forest', 'lava'])).toEqual([]);
  expect(warningsFor({ mill: 'Mill', quay: 'Old Quay' }, ['meadow', 'forest'])).toEqual([
    'There is no environment “lava”, so land that is locked as that is meadow.',
    'The story has no place “tower”, so its locked island is a bridge.',
    "The locked world lacks Old Quay, so more land is grown, and players' worlds differ.",
  ]);
});
