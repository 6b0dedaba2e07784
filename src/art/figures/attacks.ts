import type { Action } from '../../pack/figures.ts';
import type { Aspect, Stance } from './sitting.ts';

/** Eighths of a turn, clockwise. */
export const Aim = {
  up: 0,
  upRight: 1,
  right: 2,
  downRight: 3,
  down: 4,
  downLeft: 5,
  left: 6,
  upLeft: 7,
} as const;

type Hand = readonly [number, number];

function holding(
  aim: keyof typeof Aim,
  weapon: Hand,
  free: Hand,
  rest: Partial<Stance> = {},
): Partial<Stance> {
  const [weaponHand, freeHand] = [weapon, free].map(([x, y]) => ({ x, y }));
  return { aim: Aim[aim], weaponHand, freeHand, ...rest };
}

const BRACED = { sink: 1, stride: -1 };
const COILED = { sink: 2, stride: -1, lean: -1 };
const LUNGING = { sink: 2, stride: 1, lean: 1 };
const RISING = { sink: 1, stride: 1 };

export const WIND_UP_FRAMES = 3;
export const STRIKE_FRAMES = 4;

/** The frames of a wind-up and then those of the blow. A slash goes clockwise, as its trail does. */
export const ATTACKS: Record<Action, Record<Aspect, Partial<Stance>[]>> = {
  slash: {
    side: [
      holding('up', [3, 11], [11, 13]),
      holding('upLeft', [1, 8], [12, 12], BRACED),
      holding('upLeft', [-1, 6], [13, 11], { ...COILED, step: -1 }),
      holding('upRight', [14, 7], [4, 13], { ...RISING, step: 1 }),
      holding('right', [15, 11], [2, 11], { ...LUNGING, step: 3 }),
      holding('downRight', [13, 14], [2, 10], { ...LUNGING, step: 3 }),
      holding('down', [10, 14], [4, 13], { ...RISING, step: 1 }),
    ],
    front: [
      holding('upRight', [11, 13], [13, 14]),
      holding('upRight', [14, 10], [12, 14], BRACED),
      holding('up', [16, 7], [12, 13], { ...COILED, lean: 1 }),
      holding('downRight', [13, 13], [13, 11], RISING),
      holding('down', [7, 16], [14, 11], { ...LUNGING, lean: 0 }),
      holding('downLeft', [1, 14], [14, 10], { ...LUNGING, lean: -1 }),
      holding('left', [-1, 12], [13, 13], RISING),
    ],
    back: [
      holding('left', [0, 13], [12, 14]),
      holding('downLeft', [-1, 11], [13, 12], BRACED),
      holding('left', [-2, 9], [13, 11], COILED),
      holding('upLeft', [0, 5], [13, 13], RISING),
      holding('up', [7, -3], [13, 14], { stride: 1 }),
      holding('upRight', [14, 4], [12, 14], { ...RISING, lean: 1 }),
      holding('right', [15, 11], [12, 14], RISING),
    ],
  },
  thrust: {
    side: [
      holding('upRight', [7, 13], [11, 11]),
      holding('right', [4, 13], [10, 13], BRACED),
      holding('right', [0, 12], [8, 12], { ...COILED, step: -2 }),
      holding('right', [10, 13], [5, 13], { ...RISING, step: 1 }),
      holding('right', [15, 12], [3, 11], { ...LUNGING, step: 4 }),
      holding('right', [14, 12], [3, 12], { ...LUNGING, step: 3 }),
      holding('right', [8, 13], [6, 14], { ...RISING, step: 1 }),
    ],
    front: [
      holding('downRight', [1, 10], [12, 13]),
      holding('down', [0, 8], [12, 13], BRACED),
      holding('down', [-1, 4], [12, 12], COILED),
      holding('down', [3, 12], [13, 12], RISING),
      holding('down', [6, 17], [14, 10], { ...LUNGING, lean: 0 }),
      holding('down', [6, 16], [14, 11], { ...LUNGING, lean: 0 }),
      holding('down', [3, 12], [13, 13], RISING),
    ],
    back: [
      holding('up', [0, 13], [12, 13]),
      holding('up', [0, 15], [13, 12], BRACED),
      holding('up', [-1, 16], [13, 11], COILED),
      holding('up', [1, 8], [13, 13], RISING),
      holding('up', [3, 1], [13, 15], { stride: 1 }),
      holding('up', [3, 2], [13, 14], RISING),
      holding('up', [1, 9], [12, 14], RISING),
    ],
  },
  shoot: {
    side: [
      holding('right', [18, 12], [12, 12], { nocked: true }),
      holding('right', [19, 11], [10, 11], { ...BRACED, nocked: true }),
      holding('right', [21, 10], [9, 10], { ...BRACED, lean: -1, nocked: true }),
      holding('right', [21, 10], [10, 10], { ...BRACED, nocked: true }),
      holding('right', [22, 10], [1, 9], { ...BRACED, lean: -1, step: -1 }),
      holding('right', [21, 11], [2, 11], { ...BRACED, step: -1 }),
      holding('right', [18, 13], [5, 14]),
    ],
    front: [
      holding('down', [7, 20], [7, 13], { nocked: true }),
      holding('down', [7, 21], [7, 11], { ...BRACED, nocked: true }),
      holding('down', [7, 22], [7, 11], { ...BRACED, nocked: true }),
      holding('down', [7, 22], [7, 12], { ...BRACED, nocked: true }),
      holding('down', [7, 22], [14, 8], BRACED),
      holding('down', [7, 21], [14, 11], BRACED),
      holding('down', [6, 19], [13, 13]),
    ],
    back: [
      holding('up', [7, -3], [12, 11], { nocked: true }),
      holding('up', [7, -6], [12, 10], { ...BRACED, nocked: true }),
      holding('up', [7, -8], [12, 12], { ...BRACED, nocked: true }),
      holding('up', [7, -7], [12, 12], { ...BRACED, nocked: true }),
      holding('up', [7, -8], [15, 10], BRACED),
      holding('up', [7, -7], [14, 12], BRACED),
      holding('up', [6, -3], [13, 14]),
    ],
  },
  cast: {
    side: [
      holding('up', [15, 11], [10, 12], { glow: 2 }),
      holding('up', [15, 8], [2, 10], { glow: 3 }),
      holding('up', [15, 6], [1, 8], { stride: -1, lean: -1, glow: 5 }),
      holding('upRight', [14, 10], [3, 11], { ...RISING, step: 1, glow: 5 }),
      holding('right', [13, 11], [2, 11], { ...LUNGING, step: 2, glow: 7 }),
      holding('right', [12, 12], [3, 12], { ...LUNGING, step: 2, glow: 3 }),
      holding('upRight', [12, 13], [5, 14], RISING),
    ],
    front: [
      holding('up', [-1, 11], [14, 12], { glow: 2 }),
      holding('up', [-1, 8], [15, 10], { glow: 3 }),
      holding('up', [-1, 6], [16, 7], { stride: -1, glow: 5 }),
      holding('downLeft', [3, 11], [15, 10], { ...RISING, glow: 5 }),
      holding('down', [2, 14], [14, 11], { ...LUNGING, lean: 0, glow: 7 }),
      holding('down', [2, 13], [14, 12], { ...LUNGING, lean: 0, glow: 3 }),
      holding('upLeft', [0, 13], [13, 14], RISING),
    ],
    back: [
      holding('up', [-1, 11], [14, 12], { glow: 2 }),
      holding('up', [-1, 8], [15, 10], { glow: 3 }),
      holding('upLeft', [-1, 8], [16, 7], { stride: -1, glow: 5 }),
      holding('up', [2, 5], [15, 10], { ...RISING, glow: 5 }),
      holding('up', [7, 2], [14, 13], { ...RISING, glow: 7 }),
      holding('up', [7, 3], [14, 13], { ...RISING, glow: 3 }),
      holding('up', [0, 10], [13, 14], RISING),
    ],
  },
};
