import { expect, it } from 'vitest';
import { regardOf } from '../../src/game/menus/book-words.ts';
import { dateOf } from '../../src/game/menus/dates.ts';
import { storylineOf } from '../../src/game/menus/storyline.ts';
import { TICKS_PER_DAY } from '../../src/story/clock.ts';
import { listed } from '../../src/story/english.ts';

it.each([
  [-40 * TICKS_PER_DAY, 'Forty days before you came'],
  [-23 * TICKS_PER_DAY, 'Twenty-three days before you came'],
  [-11 * TICKS_PER_DAY, 'Eleven days before you came'],
  [-TICKS_PER_DAY, 'The day before you came'],
  [-1, 'Just before you came'],
  [0, 'Day 1'],
  [TICKS_PER_DAY, 'Day 2'],
])('dates tick %i as "%s"', (tick, date) => expect(dateOf(tick)).toBe(date));

it.each([
  [{}, 'has no strong feelings about you'],
  [{ love: 3, trust: 4 }, 'is fond of you and trusts you'],
  [{ love: 7, trust: -3 }, 'loves you, but is wary of you'],
  [{ rivalry: 8 }, 'hates you'],
])('puts the feelings %o into words', (feelings, words) => {
  expect(regardOf({ trust: 0, love: 0, rivalry: 0, allied: false, ...feelings })).toBe(words);
});

it('lists whom to ask', () => {
  expect([['Ada'], ['Ada', 'Bram', 'Cass']].map((names) => listed(names, 'or'))).toEqual([
    'Ada',
    'Ada, Bram or Cass',
  ]);
});

const EVENTS = [
  { tick: -9, by: 'odo', to: 'ivo' },
  { tick: -5, by: null, to: 'odo' },
  { tick: 5, by: 'una', to: null },
  { tick: TICKS_PER_DAY, by: 'hero', to: 'ivo' },
];

it('charts a lane for each person, from the hero outward, and joins doer to target', () => {
  const { lanes, marks, days } = storylineOf(EVENTS, 'hero');
  expect(lanes.map(({ person }) => person)).toEqual(['hero', 'ivo', 'odo', null, 'una']);
  expect(lanes[1]).toMatchObject({ first: 0, last: 3 });
  expect(marks.map(({ from, to }) => `${from}>${to}`)).toEqual(['2>1', '3>2', '4>4', '0>1']);
  expect(days.map(({ label, count }) => `${label}: ${count}`)).toEqual(['Past: 2', '1: 1', '2: 1']);
});

it('narrows the chart to one person', () => {
  const { lanes, marks } = storylineOf(EVENTS, 'hero', 'odo');
  expect(lanes.map(({ person }) => person)).toEqual(['odo', 'ivo', null]);
  expect(marks).toHaveLength(2);
});
