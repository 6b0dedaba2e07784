import { readFileSync } from 'node:fs';
import { expect, inject, test } from 'vitest';
import { runErrand } from './support/firefox.ts';

const TWELVE_GAMES_MS = 300_000;

const site = inject('site');
const it = test.skipIf(!site.browsers.firefox);

it(
  'grows and plays the catalogued seeds in Firefox as in Node',
  async ({ onTestFinished }) => {
    const { found, faults } = await runErrand(site, 'catalogue', onTestFinished);

    expect(faults).toEqual([]);
    expect(found).toBe(readFileSync('tests/catalogue.txt', 'utf8'));
  },
  TWELVE_GAMES_MS,
);

it('starts a game in Firefox, paints its land and walks its hero', async ({ onTestFinished }) => {
  const { found, faults } = await runErrand(site, 'firstSteps', onTestFinished);

  expect(faults).toEqual([]);
  expect(found.opening).toMatch(/\w/);
  expect(found.southward).toBeGreaterThan(0.5);
  expect(found.colours).toBeGreaterThan(20);
});
