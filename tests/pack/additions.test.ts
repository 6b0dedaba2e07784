import { expect, test } from 'vitest';
import { checkDesign, packOf, pathFault } from '../../src/pack/design.ts';
import { shippedPack } from '../../src/pack/pack.ts';
import { shippedFiles } from '../../src/pack/shipped.ts';

const shipped = shippedPack();
const check = (files) => () => checkDesign({ story: '', files });

test('an addition joins tables, replaces values and goes at the front of lists', () => {
  const { creatures } = packOf({
    files: { 'world/creatures.more.yaml': 'creatures:\n  wolf: { health: 99, attacks: [wail] }' },
  });
  const { wolf } = shipped.creatures;
  expect(creatures).toEqual({
    ...shipped.creatures,
    wolf: { ...wolf, health: 99, attacks: ['wail', ...wolf.attacks] },
  });
});

test('an addition with only a comment changes nothing', () => {
  expect(packOf({ files: { 'world/creatures.more.yaml': '# Soon.\n' } }).creatures).toEqual(
    shipped.creatures,
  );
});

test.each([
  ['world/creatures.more.yaml', 'creatures:\n  wolf:\n    health: lots', 3, 'health'],
  ['world/creatures.more.yaml', 'creatures:\n  wolf:\n    attacks:\n      - wial', 4, 'wail'],
  ['world/creatures.more.yaml', '\ncreatures:\n  newt: { name: newt }', 3, 'missing'],
  ['world/creatures.more.yaml', '\n\ncreature: {}', 3, 'creature'],
  ['rules/verbs.more.pddl', '(define (domain more)\n(:action talk))', 2, 'defined twice'],
])('a fault in %s is reported at its own line: %j', (path, text, line, words) => {
  expect(check({ [path]: text })).toThrow(new RegExp(`^${path}:${line}:.*${words}`));
});

test('a fault in the file that is added to is reported there', () => {
  const text = shippedFiles['world/creatures.yaml'].text.replace('attacks: [pounce]', 'attacks: [ponce]');
  const line = text.split('\n').findIndex((each) => each.includes('ponce')) + 1;
  const files = {
    'world/creatures.yaml': text,
    'world/creatures.more.yaml': 'creatures:\n  wolf: { attacks: [wail] }',
  };
  expect(check(files)).toThrow(new RegExp(`^world/creatures.yaml:${line}:.*wolf.attacks.0`));
});

test('only a file that the game has can be added to', () => {
  expect(pathFault('world/creature.more.yaml')).toMatch(/no such file.*world\/creatures.more.yaml/);
});
