import { hashPoint } from '../../core/hash.ts';
import { lerp } from '../../core/maths.ts';

/** Patterns that repeat in both directions, worked out once so that painting only looks them up. */
export interface Textures {
  /** Smooth noise from -0.5 to 0.5, with bumps 32, 8 and 2 pixels wide. */
  broad: Float32Array;
  medium: Float32Array;
  fine: Float32Array;
  /** Noise drawn out sideways, for water and rock strata. */
  streaks: Float32Array;
  /** Steps of shade. */
  cobbles: Float32Array;
  crags: Float32Array;
  foliage: Float32Array;
}

const SIZE = 256;
const WRAP = SIZE - 1;

/** The index in any texture of a pixel in world coordinates. */
export const texel = (x: number, y: number): number => (y & WRAP) * SIZE + (x & WRAP);

function tabulate(valueAt: (x: number, y: number) => number): Float32Array {
  const table = new Float32Array(SIZE * SIZE);
  for (let y = 0; y < SIZE; y++) for (let x = 0; x < SIZE; x++) table[y * SIZE + x] = valueAt(x, y);
  return table;
}

const ease = (share: number): number => share * share * (3 - 2 * share);

function noise(bumpWidth: number, bumpHeight: number, salt: number): Float32Array {
  const corner = (x: number, y: number): number => hashPoint(x & WRAP, y & WRAP, salt) - 0.5;
  return tabulate((x, y) => {
    const left = x - (x % bumpWidth);
    const top = y - (y % bumpHeight);
    const across = ease((x - left) / bumpWidth);
    const upper = lerp(corner(left, top), corner(left + bumpWidth, top), across);
    const lower = lerp(corner(left, top + bumpHeight), corner(left + bumpWidth, top + bumpHeight), across);
    return lerp(upper, lower, ease((y - top) / bumpHeight));
  });
}

/** A pixel's place in a stone: its offset from the middle, and how far it is from the nearest joint. */
type StoneShader = (across: number, down: number, fromJoint: number, luck: number) => number;

/** Irregular stones that fit together, `columns` by `rows` of them to the texture. */
function stones(columns: number, rows: number, shade: StoneShader): Float32Array {
  const lucks = Float32Array.from({ length: columns * rows * 3 }, (_, index) => hashPoint(index, rows));
  return tabulate((x, y) => {
    const column = (x * columns) / SIZE;
    const row = (y * rows) / SIZE;
    let [nearest, second, across, down, luck] = [9, 9, 0, 0, 0];
    for (let near = 0; near < 9; near++) {
      const left = Math.floor(column) + (near % 3) - 1;
      const top = Math.floor(row) + Math.floor(near / 3) - 1;
      const stone = (((top + rows) % rows) * columns + ((left + columns) % columns)) * 3;
      const offsetX = column - left - 0.2 - 0.6 * lucks[stone];
      const offsetY = row - top - 0.2 - 0.6 * lucks[stone + 1];
      const away = Math.sqrt(offsetX * offsetX + offsetY * offsetY);
      second = Math.min(second, Math.max(away, nearest));
      if (away >= nearest) continue;
      nearest = away;
      across = offsetX;
      down = offsetY;
      luck = lucks[stone + 2];
    }
    return shade(across, down, second - nearest, luck);
  });
}

/** Overlapping clumps of leaves, each lit from the top left. */
function foliage(): Float32Array {
  const spacing = 8;
  const table = new Float32Array(SIZE * SIZE).fill(-2);
  for (let top = 0; top < SIZE; top += spacing) {
    for (let left = 0; left < SIZE; left += spacing) {
      const centreX = left + Math.floor(hashPoint(left, top, 1) * spacing);
      const centreY = top + Math.floor(hashPoint(left, top, 2) * spacing);
      const radius = 4.5 + hashPoint(left, top, 3) * 3;
      const lift = hashPoint(left, top, 4) * 0.7 - 0.45;
      for (let y = -spacing; y <= spacing; y++) {
        for (let x = -spacing; x <= spacing; x++) {
          const ragged = hashPoint((centreX + x) >> 1, centreY + y) - 0.5;
          if (Math.sqrt(x * x + y * y * 1.4) / radius + ragged * 0.35 > 1) continue;
          const light = (-x * 0.5 - y * 1.5) / radius + ragged * 0.5 + lift;
          table[texel(centreX + x, centreY + y)] = Math.max(-2, Math.min(1, Math.round(light - 0.15)));
        }
      }
    }
  }
  return table;
}

let made: Textures | undefined;

export function textures(): Textures {
  made ??= {
    broad: noise(32, 32, 1),
    medium: noise(8, 8, 2),
    fine: noise(2, 2, 3),
    streaks: noise(8, 2, 4),
    cobbles: stones(32, 42, (_across, down, fromJoint, luck) => {
      if (fromJoint < 0.13) return -1;
      return down < -0.2 && luck < 0.35 ? 1 : 0;
    }),
    crags: stones(28, 14, (across, down, fromJoint) => {
      if (fromJoint < 0.1) return -2;
      if (across + down * 0.6 < -0.33) return 1;
      return across < 0.08 ? 0 : -1;
    }),
    foliage: foliage(),
  };
  return made;
}
