import { hashPoint } from '../../core/hash.ts';
import { lerp } from '../../core/maths.ts';
import { ease } from '../noise.ts';

/** Patterns that repeat in both directions, worked out once so that painting only looks them up. */
export interface Textures {
  /** Smooth noise from -0.5 to 0.5, with bumps 32, 8 and 2 pixels wide. */
  broad: Float32Array;
  medium: Float32Array;
  fine: Float32Array;
  /** Noise drawn out sideways, for water and rock strata. */
  streaks: Float32Array;
  /** Whole pixels by which to move an edge: a little between terrains, and far between styles. */
  bend: Int8Array;
  drift: Int8Array;
  /** Steps of shade. */
  cobbles: Float32Array;
  crags: Float32Array;
  foliage: Float32Array;
}

const SIZE = 256;
const WRAP = SIZE - 1;
/** Busy patterns can repeat sooner without its showing. */
const SHORT_PERIOD = SIZE / 2;

/** The index in any texture of a pixel in world coordinates. */
export const texel = (x: number, y: number): number => (y & WRAP) * SIZE + (x & WRAP);

/** A texture that repeats a square of `period` pixels. */
function tabulate(period: number, valueAt: (x: number, y: number) => number): Float32Array {
  const table = new Float32Array(SIZE * SIZE);
  for (let y = 0; y < period; y++) {
    for (let x = 0; x < period; x++) table[y * SIZE + x] = valueAt(x, y);
    table.copyWithin(y * SIZE + period, y * SIZE, (y + 1) * SIZE - period);
  }
  return table.copyWithin(period * SIZE, 0);
}

function noise(bumpWidth: number, bumpHeight: number, salt: number): Float32Array {
  const table = new Float32Array(SIZE * SIZE);
  for (let y = 0; y < SIZE; y += bumpHeight) {
    for (let x = 0; x < SIZE; x += bumpWidth) {
      const from = hashPoint(x, y, salt) - 0.5;
      const to = hashPoint((x + bumpWidth) & WRAP, y, salt) - 0.5;
      for (let step = 0; step < bumpWidth; step++)
        table[y * SIZE + x + step] = lerp(from, to, ease(step / bumpWidth));
    }
  }
  for (let y = 0; y < SIZE; y++) {
    const above = (y - (y % bumpHeight)) * SIZE;
    const below = (above + bumpHeight * SIZE) % table.length;
    const share = ease((y % bumpHeight) / bumpHeight);
    for (let x = 0; x < SIZE; x++) table[y * SIZE + x] = lerp(table[above + x], table[below + x], share);
  }
  return table;
}

/** A pixel's place in a stone: its offset from the middle, and how far it is from the nearest joint. */
type StoneShader = (across: number, down: number, fromJoint: number, luck: number) => number;

/** Irregular stones that fit together, `columns` by `rows` of them before they repeat. */
function stones(columns: number, rows: number, shade: StoneShader): Float32Array {
  const lucks = Float32Array.from({ length: columns * rows * 3 }, (_, index) => hashPoint(index, rows));
  return tabulate(SHORT_PERIOD, (x, y) => {
    const column = (x * columns) / SHORT_PERIOD;
    const row = (y * rows) / SHORT_PERIOD;
    let nearest = columns;
    let second = columns;
    let across = 0;
    let down = 0;
    let luck = 0;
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
  for (let top = 0; top < SHORT_PERIOD; top += spacing) {
    for (let left = 0; left < SHORT_PERIOD; left += spacing) {
      const centreX = left + Math.floor(hashPoint(left, top, 1) * spacing);
      const centreY = top + Math.floor(hashPoint(left, top, 2) * spacing);
      const radius = 4.5 + hashPoint(left, top, 3) * 3;
      const lift = hashPoint(left, top, 4) * 0.7 - 0.45;
      for (let y = -spacing; y <= spacing; y++) {
        for (let x = -spacing; x <= spacing; x++) {
          const ragged = hashPoint((centreX + x) >> 1, centreY + y) - 0.5;
          if (Math.sqrt(x * x + y * y * 1.4) / radius + ragged * 0.35 > 1) continue;
          const light = (-x * 0.5 - y * 1.5) / radius + ragged * 0.5 + lift;
          table[texel((centreX + x) & (SHORT_PERIOD - 1), (centreY + y) & (SHORT_PERIOD - 1))] = Math.max(
            -2,
            Math.min(1, Math.round(light - 0.15)),
          );
        }
      }
    }
  }
  return tabulate(SHORT_PERIOD, (x, y) => table[texel(x, y)]);
}

/** A sum of noises, each times its weight, in whole pixels. */
export function displacement(...parts: [Float32Array, number][]): Int8Array {
  const total = new Float32Array(SIZE * SIZE);
  for (const [part, weight] of parts)
    for (let at = 0; at < total.length; at++) total[at] += part[at] * weight;
  for (let at = 0; at < total.length; at++) total[at] = Math.round(total[at]);
  return new Int8Array(total);
}

function weave(): Textures {
  const [broad, medium, fine] = [noise(32, 32, 1), noise(8, 8, 2), noise(2, 2, 3)];
  return {
    broad,
    medium,
    fine,
    streaks: noise(8, 2, 4),
    bend: displacement([broad, 4], [medium, 3]),
    drift: displacement([broad, 30], [medium, 22], [fine, 18]),
    cobbles: stones(16, 21, (_across, down, fromJoint, luck) => {
      if (fromJoint < 0.13) return -1;
      return down < -0.2 && luck < 0.35 ? 1 : 0;
    }),
    crags: stones(14, 7, (across, down, fromJoint) => {
      if (fromJoint < 0.1) return -2;
      if (across + down * 0.6 < -0.33) return 1;
      return across < 0.08 ? 0 : -1;
    }),
    foliage: foliage(),
  };
}

let woven: Textures | undefined;

export function textures(): Textures {
  woven ??= weave();
  return woven;
}
