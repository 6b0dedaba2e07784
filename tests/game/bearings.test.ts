import { expect, test } from 'vitest';
import { Random } from '../../src/core/random.ts';
import { Bearings } from '../../src/game/view/bearings.ts';
import { shippedPack } from '../../src/pack/pack.ts';
import { makeEnemy } from '../../src/play/actors.ts';

const pack = shippedPack();
const bearings = new Bearings({ pack, state: { actors: [] } });
const wolf = (seed) => makeEnemy(pack, `foe#${seed}`, 'wolf', { area: 0, x: 1, y: 1 }, new Random(seed));

test('wolves share their pictures, whatever else their looks hold', () => {
  const [one, other] = [wolf('one'), wolf('other')];
  expect(one.look).not.toEqual(other.look);
  expect(bearings.of(one).lookKey).toBe(bearings.of(other).lookKey);
});

test('a boss keeps its size when it falls, but not when it makes peace', () => {
  const plain = bearings.of(wolf('plain')).height;
  const [fallen, spared] = ['down', 'standing'].map((pose) => {
    const boss = { ...wolf(pose), stature: 'great' };
    bearings.of(boss);
    return bearings.of(Object.assign(boss, { pose, stature: undefined })).height;
  });
  expect(fallen).toBeGreaterThan(plain * 1.5);
  expect(spared).toBe(plain);
});
