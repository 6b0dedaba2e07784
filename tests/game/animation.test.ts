import { expect, test } from 'vitest';
import { frameOf, heldNow } from '../../src/game/view/animation.ts';

const STANDING = { pose: 'standing', length: 0, left: 0, since: 0 };
const at = (now) => ({ tick: 0, now, offset: 0 });

function framesShown(pose, ticksLeft, frames) {
  let held = STANDING;
  return ticksLeft.map((poseLeft) => {
    held = heldNow(held, { pose, poseLeft }, 0);
    return frameOf(held, frames, 'person', at(0));
  });
}

test('the frames of a blow spread over its ticks, however many it has', () => {
  expect(framesShown('striking', [4, 3, 2, 1], 4)).toEqual([0, 1, 2, 3]);
  expect(framesShown('winding-up', [6, 5, 4, 3, 2, 1], 3)).toEqual([0, 0, 1, 1, 2, 2]);
});

test('a second blow starts from its first frame', () => {
  expect(framesShown('striking', [4, 2, 4, 3], 4)).toEqual([0, 2, 0, 1]);
});

test('whoever falls ends up lying still', () => {
  const held = heldNow(STANDING, { pose: 'down', poseLeft: 0 }, 1000);
  expect([1000, 1100, 1200, 9000].map((now) => frameOf(held, 3, 'beast', at(now)))).toEqual([2, 1, 0, 0]);
});
