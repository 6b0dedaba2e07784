import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { taleFor, writeTale } from '../../src/director/tale/write.ts';
import { shippedPack } from '../../src/pack/pack.ts';
import { shippedFiles } from '../../src/pack/shipped.ts';
import { loadTales } from '../../src/pack/tales.ts';
import { modelFrom } from '../../src/player/model.ts';
import { refusalsOf } from '../story/reading.ts';

const pack = shippedPack();
const options = { seed: '1', player: modelFrom(() => 0.5) };

const RESCUE = 'tales/outlines/rescue.yaml';
const COMPLICATIONS = 'tales/complications.yaml';

const loadWith = (path, text) => loadTales({ ...shippedFiles, [path]: { name: path, text } }, pack.lore);
const named = (tales, ...names) => ({
  ...pack,
  tales: { ...tales, outlines: tales.outlines.filter(({ name }) => names.includes(name)) },
});

test.each([
  [RESCUE, 'villain: outlaw at lair', 'villain: outlow at lair', 'Did you mean "outlaw"?'],
  [RESCUE, 'child: new youth at town', 'child: new youth at villain', 'where place is needed'],
  [RESCUE, 'way: way of lair', 'way: way', 'Say whose it is'],
  [RESCUE, '- besieged(town)', '- beseiged(town)', 'Did you mean "besieged"?'],
  [RESCUE, '- besieged(town)', '- besieged(twon)', 'Did you mean "town"?'],
  [RESCUE, '- captive(child, villain)', '- captive(child)', 'captive(person, captor)'],
  [RESCUE, 'kidnap(villain, child): |', 'kidnip(villain, child): |', 'Did you mean "kidnap"?'],
  [RESCUE, 'kidnap(villain, child): |', 'kidnap(villain, parent): |', '"child" is not in this scene'],
  [RESCUE, '"The Empty Bed"', '"The {villain.trad}"', 'Did you mean "trade"?'],
  [RESCUE, '"The Empty Bed"', '"The [Empty|Cold Bed"', 'unmatched'],
  [COMPLICATIONS, 'for: [keepsake, cure]', 'for: [keepsake, folk]', 'where item is needed'],
  [COMPLICATIONS, 'where: hall', 'where: hal', 'Did you mean "hall"?'],
  ['tales/scenes.yaml', 'unwilled: [drop]', 'unwilled: [dorp]', 'Did you mean "drop"?'],
  ['tales/cast/places.yaml', 'environment: meadow', 'environment: medow', 'Did you mean "meadow"?'],
  ['tales/cast/friends.yaml', 'look: gold apron, straw hat', 'look: gold apon', 'Did you mean "apron"?'],
  ['tales/cast/friends.yaml', 'home: pasture', 'home: pastor', 'There is no home'],
  ['tales/cast/things.yaml', 'icon: staff', 'icon: staf', 'Did you mean "staff"?'],
])('%s is refused when %s becomes %s', (path, from, to, message) => {
  const { text } = shippedFiles[path];
  const [refusal] = refusalsOf(() => loadWith(path, text.replace(from, to)));
  expect(refusal).toMatch(new RegExp(`^${text.split(from)[0].split('\n').length}:`));
  expect(refusal).toContain(message);
});

test('an outline that cannot be planned gives way to another, or else is refused', () => {
  const tales = loadWith(RESCUE, shippedFiles[RESCUE].text.replace('- besieged(town)', '- crowned(child)'));
  expect(refusalsOf(() => writeTale(named(tales, 'rescue'), options))[0]).toContain(
    'No tale of 8 to 25 events',
  );
  for (const seed of ['1', '2', '3'])
    expect(writeTale(named(tales, 'rescue', 'monster'), { ...options, seed })).toContain('swallow(');
});

test('tales can be written for a designer model with other environments', () => {
  const lore = { ...pack.lore, environments: ['tundra', 'jungle'] };
  const story = taleFor({ ...pack, lore, tales: loadTales(shippedFiles, lore) }, options);
  expect(story.warnings).toEqual([]);
  expect(story.places.filter(({ environment }) => !lore.environments.includes(environment))).toEqual([]);
});

test("the manual's outline makes a tale", () => {
  const manual = readFileSync(new URL('../../docs/reference/plot.md', import.meta.url), 'utf8');
  const [, text] = /```yaml\n(format: 1[^`]*)```/.exec(manual);
  const story = taleFor(named(loadWith('tales/outlines/magpie.yaml', text), 'magpie'), options);
  expect(story.warnings).toEqual([]);
  expect(story.plan.steps.at(-1).verb).toBe('give');
});

test('a place has the same preposition in a scene as in an objective', () => {
  const odd = pack.tales.entries
    .get('place')
    .filter(
      ({ preposition, environment }) =>
        preposition && preposition !== (pack.staging.prepositions[environment] ?? 'at'),
    );
  expect(odd.map(({ names }) => names)).toEqual([]);
});
