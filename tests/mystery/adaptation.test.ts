import { describe, expect, it } from 'vitest';
import { Random } from '../../src/core/random.ts';
import { adapt } from '../../src/mystery/adaptation.ts';
import { distanceBetween, retrieve, storedCaseOf } from '../../src/mystery/casebase.ts';
import { bandOf, pairsAmong } from '../../src/mystery/relations.ts';
import { shippedPack } from '../../src/pack/pack.ts';

const { mystery } = shippedPack();
const PEOPLE = ['heron', 'marsh', 'vicar', 'scholar', 'poppy', 'maid'];

/** Whatever is left out is balanced. */
const relationsOf = (given) =>
  Object.fromEntries(
    pairsAmong(PEOPLE).map(([from, to]) => [`${from} ${to}`, given[`${from} ${to}`] ?? [0, 0, 0]]),
  );

describe('the worked example of Peinado and others, tables 3.1 to 3.5', () => {
  const heronsRow = { 'heron marsh': [3, 0, 0], 'heron scholar': [-1, 0, 0], 'heron poppy': [0, 5, 5] };
  const previous = {
    ...heronsRow,
    'marsh heron': [1, 0, 0],
    'marsh poppy': [5, 0, 0],
    'poppy marsh': [2, 0, 0],
    'poppy vicar': [2, 0, 0],
    'poppy scholar': [2, 0, 0],
  };
  const recommended = {
    ...heronsRow,
    'marsh heron': [2, 0, 0],
    'marsh poppy': [2, 0, 0],
    'marsh maid': [2, 0, 0],
    'scholar heron': [-1, 0, 0],
    'scholar marsh': [0, 5, 5],
    'scholar poppy': [5, 0, 0],
    'poppy marsh': [7, 0, 0],
  };
  const crime = { crime: 'theft', motive: 'jealousy', culprit: 'heron', victim: 'poppy' };
  const stored = storedCaseOf(
    'The Lost Pipe',
    crime,
    { culprit: 'scholar', victim: 'marsh', third: 'poppy' },
    relationsOf(recommended),
  );
  const household = { people: PEOPLE, relations: relationsOf(previous), mayFancy: () => true };

  it('retrieves the case with the same crime and motive', () => {
    const others = mystery.cases.filter((each) => each.crime !== 'theft' || each.motive !== 'jealousy');
    expect(retrieve(mystery, [...others, stored], crime, new Random('example'))).toBe(stored);
  });

  it('adapts it to the same relations', () => {
    const { parts, relations } = adapt(mystery, household, stored, crime);
    expect(parts.third).toBe('marsh');
    expect(relations).toEqual(
      relationsOf({
        ...previous,
        'heron marsh': [5, 0, 0],
        'marsh heron': [0, 0, 0],
        'marsh poppy': [7, 0, 0],
      }),
    );
  });

  it('finds no third party where nobody could be fancied', () => {
    expect(adapt(mystery, { ...household, mayFancy: () => false }, stored, crime)).toBeUndefined();
  });
});

it('has 13 crimes, 6 motives and at least 24 stored cases', () => {
  expect([mystery.crimes.size, mystery.motives.size]).toEqual([13, 6]);
  expect(mystery.cases.length).toBeGreaterThanOrEqual(24);
});

it('puts concepts nearer the more they share', () => {
  const from = (other) => distanceBetween(mystery, 'theft', other);
  expect(['theft', 'burglary', 'arson', 'assault'].map(from)).toEqual([0, 2, 4, 6]);
});

it('bands feelings as balanced, weak, moderate and strong', () => {
  expect([0, 1, 3, 4, 6, 7, 10, -1, -4, -7].map(bandOf)).toEqual([0, 1, 1, 2, 2, 3, 3, -1, -2, -3]);
});
