import type { Point } from '../../core/maths.ts';
import type { Action } from '../../pack/figures.ts';
import type { Pose } from '../../play/state.ts';
import { ATTACKS, STRIKE_FRAMES, WIND_UP_FRAMES } from './attacks.ts';
import type { Aspect, Stance } from './sitting.ts';

const STRIDES = [1, 0, -1, 0];
/** The frame of `standing` that follows the two of a breath. */
export const BLINK_FRAME = 2;

export const DOLL_FRAMES: Record<Pose, number> = {
  standing: 3,
  walking: STRIDES.length,
  'winding-up': WIND_UP_FRAMES,
  striking: STRIKE_FRAMES,
  dodging: 6,
  hurt: 2,
  gesturing: 2,
  kneeling: 1,
  down: 3,
};

const at = (x: number, y: number): Point => ({ x, y });

function strolling(aspect: Aspect, stride: number): Stance {
  const body = { sink: Math.abs(stride), lean: 0, stride };
  if (aspect === 'side')
    return { ...body, weaponHand: at(8 - stride * 2, 14), freeHand: at(7 + stride * 3, 14) };
  return { ...body, weaponHand: at(2, 14 - stride), freeHand: at(12, 14 + stride) };
}

const reeling = (aspect: Aspect, force: number): Partial<Stance> => ({
  sink: force,
  lean: aspect === 'side' ? -force : 1 - force,
  step: aspect === 'side' ? -force : 0,
  stride: -1,
  eyesShut: true,
  weaponHand: aspect === 'side' ? at(12, 13 - force) : at(-1, 13 - force * 2),
  freeHand: at(aspect === 'side' ? 13 : 15, 12 - force * 2),
});

const slumped = (aspect: Aspect): Partial<Stance> => ({
  sink: 4,
  lean: aspect === 'side' ? 1 : 0,
  eyesShut: true,
  unarmed: true,
  weaponHand: aspect === 'side' ? at(9, 14) : at(5, 14),
  freeHand: at(9, 14),
});

/** What each pose changes. */
const POSES: Record<Pose, (aspect: Aspect, frame: number, action: Action) => Partial<Stance>> = {
  standing: (_aspect, frame) => ({ sink: frame % 2, eyesShut: frame === BLINK_FRAME }),
  walking: (aspect, frame) => strolling(aspect, STRIDES[frame]),
  'winding-up': (aspect, frame, action) => ATTACKS[action][aspect][frame],
  striking: (aspect, frame, action) => ATTACKS[action][aspect][WIND_UP_FRAMES + frame],
  dodging: (aspect, frame) =>
    frame === 0 || frame === DOLL_FRAMES.dodging - 1
      ? {
          ...slumped(aspect),
          sink: 3,
          lean: aspect === 'side' ? 3 : 0,
          stride: frame ? -1 : 1,
          eyesShut: false,
        }
      : { ...slumped(aspect), sink: 6, weaponHand: at(aspect === 'side' ? 11 : 4, 12), freeHand: at(10, 12) },
  hurt: (aspect, frame) => reeling(aspect, 2 - frame),
  gesturing: (aspect, frame) => ({
    freeHand: aspect === 'side' ? at(14, 10 - frame * 2) : at(15 + frame, 9 - frame),
  }),
  kneeling: slumped,
  down: (aspect, frame) => [{ eyesShut: true, unarmed: true }, slumped(aspect), reeling(aspect, 2)][frame],
};

export function stanceOf(aspect: Aspect, pose: Pose, frame: number, action: Action): Stance {
  return { ...strolling(aspect, 0), ...POSES[pose](aspect, frame, action) };
}
