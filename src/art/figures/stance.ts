import type { Point } from '../../core/maths.ts';
import type { Pose } from '../../play/state.ts';

/** The side of the doll that shows. Facing left is the mirror of `side`, which faces right. */
export type Aspect = 'front' | 'back' | 'side';

/** Eighths of a turn, clockwise. */
export const Aim = { up: 0, upRight: 1, right: 2, downRight: 3, downLeft: 5, left: 6, upLeft: 7 } as const;

/** How the doll holds itself. Hands are in pixels from the top left of the skull's 16-pixel box. */
export interface Stance {
  /** Pixels by which all above the legs sinks. */
  sink: number;
  /** Pixels by which the head juts to the right. */
  lean: number;
  /** Which leg leads, from -1 to 1. */
  stride: number;
  weaponHand: Point;
  freeHand: Point;
  /** Where the weapon points, when it is in use. */
  aim?: number;
  eyesShut?: boolean;
  unarmed?: boolean;
}

export const WALK_FRAMES = 4;
const STRIDES = [1, 0, -1, 0];

const at = (x: number, y: number): Point => ({ x, y });

function strolling(aspect: Aspect, stride: number): Stance {
  const body = { sink: Math.abs(stride), lean: 0, stride };
  if (aspect === 'side')
    return { ...body, weaponHand: at(8 - stride * 2, 14), freeHand: at(7 + stride * 3, 14) };
  return { ...body, weaponHand: at(2, 14 - stride), freeHand: at(12, 14 + stride) };
}

/** What each pose changes, for frame 0 or 1. */
const POSES: Record<Exclude<Pose, 'walking'>, (aspect: Aspect, beat: number) => Partial<Stance>> = {
  standing: (_aspect, beat) => ({ sink: beat }),
  'winding-up': (aspect) =>
    aspect === 'side'
      ? { sink: 1, lean: -1, stride: -1, weaponHand: at(1, 8), freeHand: at(11, 12), aim: Aim.upLeft }
      : { sink: 1, lean: -1, weaponHand: at(-1, 7), freeHand: at(13, 12), aim: Aim.upLeft },
  striking: (aspect, beat) =>
    ({
      side: {
        lean: 2,
        weaponHand: at(13, 11 + beat),
        freeHand: at(2, 12),
        aim: beat ? Aim.downRight : Aim.right,
      },
      front: {
        lean: 1,
        weaponHand: at(8 + beat * 2, 13),
        freeHand: at(13, 11),
        aim: beat ? Aim.right : Aim.downRight,
      },
      back: {
        lean: 1,
        weaponHand: at(1 + beat * 9, 4),
        freeHand: at(13, 13),
        aim: beat ? Aim.upRight : Aim.up,
      },
    })[aspect],
  dodging: () => ({ sink: 5, unarmed: true }),
  hurt: (aspect) => ({
    sink: 1,
    lean: aspect === 'side' ? -2 : 0,
    eyesShut: true,
    weaponHand: aspect === 'side' ? at(11, 11) : at(0, 11),
    freeHand: at(aspect === 'side' ? 12 : 14, 10),
  }),
  gesturing: (aspect, beat) => ({
    freeHand: aspect === 'side' ? at(14, 10 - beat * 2) : at(15 + beat, 9 - beat),
  }),
  kneeling: (aspect) => ({
    sink: 4,
    lean: aspect === 'side' ? 1 : 0,
    eyesShut: true,
    unarmed: true,
    weaponHand: aspect === 'side' ? at(9, 14) : at(5, 14),
    freeHand: at(9, 14),
  }),
  down: () => ({ eyesShut: true, unarmed: true }),
};

export function stanceOf(aspect: Aspect, pose: Pose, frame: number): Stance {
  if (pose === 'walking') return strolling(aspect, STRIDES[frame % WALK_FRAMES]);
  const lunge = pose === 'striking' ? { sink: 1, stride: 1 } : {};
  return { ...strolling(aspect, 0), ...lunge, ...POSES[pose](aspect, frame % 2) };
}
