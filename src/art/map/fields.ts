import type { Bounds } from '../../core/grid.ts';

type Size = Pick<Bounds, 'width' | 'height'>;

/** How far each cell is from the nearest for which `isSource` holds. */
export function distancesFrom({ width, height }: Size, isSource: (cell: number) => boolean): Float32Array {
  const field = new Float32Array(width * height);
  for (let cell = 0; cell < field.length; cell++) field[cell] = isSource(cell) ? 0 : width + height;
  for (const way of [1, -1]) {
    for (let count = width + 1; count < field.length; count++) {
      const cell = way > 0 ? count : field.length - 1 - count;
      const behind = cell - way * width;
      const straight = Math.min(field[cell - way], field[behind]) + 1;
      field[cell] = Math.min(
        field[cell],
        straight,
        Math.min(field[behind - 1], field[behind + 1]) + Math.SQRT2,
      );
    }
  }
  return field;
}

/** Blurs a field in place. */
export function soften({ width }: Size, field: Float32Array, passes: number): Float32Array {
  for (let pass = 0; pass < passes; pass++) {
    for (const step of [1, width]) {
      const before = field.slice();
      for (let cell = step; cell < field.length - step; cell++)
        field[cell] = (before[cell - step] + 2 * before[cell] + before[cell + step]) / 4;
    }
  }
  return field;
}

/** The value at a share of the way across and down from one cell to its neighbours. */
export function between(
  field: Float32Array,
  cell: number,
  width: number,
  across: number,
  down: number,
): number {
  const upper = field[cell] + (field[cell + 1] - field[cell]) * across;
  const lower = field[cell + width] + (field[cell + width + 1] - field[cell + width]) * across;
  return upper + (lower - upper) * down;
}
