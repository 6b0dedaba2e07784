import { expect, test } from 'vitest';
import { shippedFiles } from '../../src/pack/shipped.ts';
import { foundSociety } from '../../src/society/found.ts';
import { content, contentWith, village } from './village.ts';

test('there are enough desires, personalities and patterns', () => {
  expect(content.desires.size).toBeGreaterThanOrEqual(6);
  expect(content.personalities.size).toBe(9);
  expect(content.patterns.size).toBeGreaterThanOrEqual(8);
});

test.each([
  ['natures', 'trusts: { wealth: -3', 'trusts: { welth: -3', /no such desire. Did you mean "wealth"/],
  ['natures', 'trade: 0.12', 'trade: -0.12', /cannot be below 0/],
  ['natures', 'trade: 0.12', 'trade: 12', /cannot be above 1/],
  ['natures', 'trade: 0.12', 'trad: 0.12', /trad/],
  ['natures', 'needs: [mercy,', 'needs: [mersy,', /Did you mean "mercy"/],
  ['deeds', '  smash:', '  smosh:', /Did you mean "smash"/],
  ['folk', '  swamp:', '  swamps:', /Did you mean "swamp"/],
  ['patterns', 'does: [betray]', 'does: [betrey]', /Did you mean "betray"/],
  ['patterns', 'because: 1 }', 'because: 2 }', /an earlier step/],
])('%s.yaml with %s mistyped as %s is refused at that line', (file, right, wrong, message) => {
  const path = `society/${file}.yaml`;
  const { name, text } = shippedFiles[path];
  const line = text.slice(0, text.indexOf(right)).split('\n').length;
  const load = () => contentWith(path, text.replace(right, wrong));
  expect(load).toThrow(new RegExp(`^${name}:${line}:.*${message.source}`));
});

test('a row that does not add up to 1 is refused at its line', () => {
  const { name, text } = shippedFiles['society/natures.yaml'];
  const line = text.slice(0, text.indexOf('    chances:')).split('\n').length;
  expect(() => contentWith('society/natures.yaml', text.replace('trade: 0.12', 'trade: 0.62'))).toThrow(
    `${name}:${line}:5: desires.wealth.chances: These probabilities add up to 1.5. Make them add up to 1.`,
  );
});

test.each([
  [{ desire: 'powr' }, 'Ada has the unknown desire "powr". Did you mean "power"?'],
  [
    { desire: 'powr', writtenAt: { file: 'a.story', line: 3, column: 1 } },
    'a.story:3:1: Ada has the unknown desire',
  ],
  [{ ideology: 100 }, 'Ada needs an ideology from 1 to 99.'],
  [{ home: 'oak' }, 'Ada needs a home among the places.'],
  [{ kin: [{ id: 'bo', is: 'child' }] }, 'Ada is kin to "bo", who is not one of the people.'],
])('a given person with %j is refused', (traits, message) => {
  expect(() => village({ Ada: traits })).toThrow(message);
});

test('a society past the limit is refused', () => {
  expect(() => foundSociety(content, { seed: '1', size: 1e9 })).toThrow('up to 5000');
});
