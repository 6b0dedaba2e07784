import type { Bounds } from '../../core/grid.ts';
import { clamp, type Point } from '../../core/maths.ts';

/** The tile at the middle of the frame, and the CSS pixels to a tile. */
export interface Viewpoint extends Point {
  scale: number;
}

export type Size = Pick<Bounds, 'width' | 'height'>;

const CLOSEST = 8;
/** The map opens no closer than this, and with this many pixels to spare round what it must show. */
const OPENING = { scale: 3.5, margin: 60 };

export const wholeOf = (land: Bounds, frame: Size): Viewpoint => ({
  x: land.left + land.width / 2,
  y: land.top + land.height / 2,
  scale: Math.min(frame.width / land.width, frame.height / land.height, CLOSEST),
});

/** Keeps the middle of the frame over the map, and the map no smaller than the frame needs. */
export const keptOver = (land: Bounds, frame: Size, { x, y, scale }: Viewpoint): Viewpoint => ({
  x: clamp(x, land.left, land.left + land.width),
  y: clamp(y, land.top, land.top + land.height),
  scale: clamp(scale, wholeOf(land, frame).scale, CLOSEST),
});

export function takingIn(points: readonly Point[], frame: Size): Viewpoint {
  const [across, down] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, right, top, bottom] = [
    Math.min(...across),
    Math.max(...across),
    Math.min(...down),
    Math.max(...down),
  ];
  const fitting = (pixels: number, tiles: number): number =>
    Math.max(pixels - 2 * OPENING.margin, pixels / 2) / tiles;
  return {
    x: (left + right) / 2,
    y: (top + bottom) / 2,
    scale: Math.min(OPENING.scale, fitting(frame.width, right - left), fitting(frame.height, bottom - top)),
  };
}

export const panned = (view: Viewpoint, pixels: Point): Viewpoint => ({
  ...view,
  x: view.x + pixels.x / view.scale,
  y: view.y + pixels.y / view.scale,
});

/** What lies at `pivot`, in pixels from the middle of the frame, stays there. */
export function zoomed(land: Bounds, frame: Size, view: Viewpoint, factor: number, pivot: Point): Viewpoint {
  const { scale } = keptOver(land, frame, { ...view, scale: view.scale * factor });
  return panned({ ...panned(view, pivot), scale }, { x: -pivot.x, y: -pivot.y });
}
