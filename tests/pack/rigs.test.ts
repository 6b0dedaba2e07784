import { expect, test } from 'vitest';
import { paintRig } from '../../src/art/figures/rig/rig.ts';
import { loadRigs } from '../../src/pack/rigs.ts';

const LOOK = { colour: 'red', accent: 'blue', skin: 'tan', hair: 'gold' };

function rigWith({ id = 'egg', on = 'body', shape = 'ball a 0,5,9 2', strike = 'body: ahead 5' }) {
  const text = `format: 1
moods: { calm: {}, glad: {}, angry: {}, sad: {}, afraid: {}, talking: {} }
beasts:
  ${id}:
    portrait: { at: '0,5,0', size: 16 }
    joints:
      body: { at: '0,0,0', shapes: ['ball c 0,5,0 5'] }
      arm: { on: ${on}, at: '0,5,5', shapes: ['${shape}'] }
    moves:
      strike: { ${strike} }
      idle: {}
      walk: {}
      windUp: {}
      hurt: {}
      down: {}`;
  return loadRigs({ name: 'beasts.yaml', text }, ['human'])[0][1];
}

test('a joint off the middle line has a twin, and the whole is outlined', () => {
  const { width, height } = paintRig(rigWith({}), LOOK, 'front', 'standing', 0, false);
  expect([width, height]).toEqual([24, 12]);
});

test('a beast knows which colours of a look show on it', () => {
  expect(rigWith({}).tints).toEqual(['colour', 'accent']);
  expect(rigWith({ shape: 'ball w 0,5,9 2' }).tints).toEqual(['colour']);
});

test.each([
  [{ id: 'human' }, /beasts.yaml:4:.*another name/],
  [{ on: 'bodi' }, /beasts.yaml:8:.*No joint "bodi"/],
  [{ shape: 'boll c 0,0,0 2' }, /beasts.yaml:8:.*no shape "boll"/],
  [{ shape: 'ball ? 0,0,0 2' }, /beasts.yaml:8:.*Paint it with/],
  [{ shape: 'limb c 0,0,0 2' }, /beasts.yaml:8:.*Write it like "limb/],
  [{ shape: 'ball c 0,0,0 900' }, /beasts.yaml:8:.*within 96/],
  [{ shape: 'ball c 0,0,0 2 furry' }, /beasts.yaml:8:.*cannot be "furry"/],
  [{ strike: 'leg: up 1' }, /beasts.yaml:10:.*no such joint/],
  [{ strike: 'arm.left: spin 1' }, /beasts.yaml:10:.*cannot "spin"/],
  [{ strike: 'arm: swell -1' }, /beasts.yaml:10:.*from -0.9 to 0.9/],
])('%j is refused at its line', (rig, message) => {
  expect(() => rigWith(rig)).toThrow(message);
});
