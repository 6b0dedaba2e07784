import { expect, test } from 'vitest';
import { shippedPack } from '../../src/pack/pack.ts';
import { advance } from '../../src/society/advance.ts';
import { foundSociety } from '../../src/society/found.ts';
import { historyOf } from '../../src/society/history.ts';
import { TICKS_PER_DAY } from '../../src/story/clock.ts';

const content = shippedPack().society;
const society = foundSociety(content, { seed: '3', size: 60 });
advance(society, content, 360 * TICKS_PER_DAY);
const { events, fates } = historyOf(society, content);
const saying = (words) => events.map(({ text }) => text).filter((text) => text.includes(words));

test('a history does not give as a reason what it has just told', () => {
  expect(saying('found out that Tancred killed')).toHaveLength(1);
});

test('a history marks a false charge that was no lie', () => {
  expect(saying('Tancred said outright')).toEqual([expect.stringMatching(/killed Isaude\. .*charge/)]);
});

test('a history says whose beloved is meant, and who the mourned were', () => {
  expect(saying("Septimus courted Bartle's beloved Sidony")).toHaveLength(1);
  expect(fates).toContainEqual(expect.stringMatching(/^Damaris .* her husband Tancred/));
});
