import { PIXELS_PER_TILE } from '../../art/palette.ts';
import type { Bounds } from '../../core/grid.ts';
import type { Point } from '../../core/maths.ts';

/** From tiles to whole pixels of art. */
export const inPixels = ({ x, y }: Point): Point => ({
  x: Math.round(x * PIXELS_PER_TILE),
  y: Math.round(y * PIXELS_PER_TILE),
});

export const middleOf = (bounds: Bounds): Point => ({
  x: bounds.left + bounds.width / 2,
  y: bounds.top + bounds.height / 2,
});

export function widened({ left, top, width, height }: Bounds, margin: number, below = margin): Bounds {
  return {
    left: left - margin,
    top: top - margin,
    width: width + 2 * margin,
    height: height + margin + below,
  };
}

/** The columns and rows of the squares of a grid that a rectangle touches, in reading order. */
export function squaresOver(bounds: Bounds, size: number): Point[] {
  const squares: Point[] = [];
  for (let y = Math.floor(bounds.top / size); y * size < bounds.top + bounds.height; y++) {
    for (let x = Math.floor(bounds.left / size); x * size < bounds.left + bounds.width; x++)
      squares.push({ x, y });
  }
  return squares;
}
