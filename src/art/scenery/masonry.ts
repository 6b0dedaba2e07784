import { hashPoint } from '../../core/hash.ts';
import { lerp } from '../../core/maths.ts';
import type { Ramp } from '../../core/ramps.ts';
import { valueNoise } from '../noise.ts';
import { CLEAR, type Colour, colour } from '../palette.ts';
import type { Sprite } from '../sprite.ts';

export type Pattern = (x: number, y: number) => Colour;

/** Buildings use this ramp for window panes and nothing else, so that fire and ruin can find them. */
export const GLASS: Ramp = 'water';

export const bricks =
  (ramp: Ramp, shade = 3): Pattern =>
  (x, y) => {
    const along = x + ((y >> 2) & 1) * 4;
    if ((y & 3) === 3 || (along & 7) === 7) return colour(ramp, shade - 1);
    return colour(ramp, shade + Number(hashPoint(along >> 3, y >> 2) > 0.7));
  };

/** Large, smooth blocks whose joints only show here and there. */
export const ashlar =
  (ramp: Ramp, shade = 4): Pattern =>
  (x, y) => {
    const course = Math.floor(y / 5);
    const along = x + (course & 1) * 5;
    const isJoint = y % 5 === 4 || along % 10 === 9;
    const luck = hashPoint(Math.floor(along / 10), course, 3);
    return colour(ramp, shade - Number(isJoint ? luck > 0.35 : luck > 0.93));
  };

export const plaster: Pattern = (x, y) => colour('cream', valueNoise(x / 4, y / 2) > 0.8 ? 3 : 4);

export const boarding =
  (ramp: Ramp): Pattern =>
  (x) =>
    colour(ramp, x % 4 === 3 ? 1 : 2 + Number(hashPoint(x >> 2, 5) > 0.4));

/** Fills a shape with a pointed or rounded top. `fill` also learns how far a pixel is from the sides and top. */
export function arch(
  sprite: Sprite,
  centre: number,
  top: number,
  width: number,
  height: number,
  fill: (x: number, y: number, fromEdge: number) => Colour,
): void {
  const half = width / 2;
  sprite.rect(centre - half, top, width, height, (x, y) => {
    const fromEdge = half - Math.hypot(x + 0.5 - half, Math.max(0, half - y - 0.5));
    return fromEdge > 0 ? fill(x, y, fromEdge) : CLEAR;
  });
}

const pane = (x: number, y: number): Colour => colour(GLASS, (x + y) % 7 < 2 ? 4 : y < 3 ? 1 : 2);

export function casement(
  sprite: Sprite,
  centre: number,
  top: number,
  frame: Ramp = 'wood',
  height = 11,
): void {
  sprite.rect(centre - 6, top, 11, height, colour(frame, frame === 'wood' ? 1 : 5));
  sprite.rect(centre - 5, top + 1, 9, height - 2, (x, y) =>
    x === 4 || y % 5 === 4 ? colour(frame, 3) : pane(x, y),
  );
  sprite.shadeRect(centre - 6, top + height, 12, 1, -1);
}

export function lancet(
  sprite: Sprite,
  centre: number,
  top: number,
  width: number,
  height: number,
  frame: Ramp,
): void {
  arch(sprite, centre, top, width, height, (x, y, fromEdge) => {
    if (fromEdge < 1) return colour(frame, 1);
    return width > 7 && (x === width >> 1 || y % 7 === 6) ? colour('ink', 2) : pane(x, y);
  });
  sprite.rect(centre - width / 2 - 1, top + height, width + 2, 2, (_, y) => colour(frame, y ? 2 : 5));
}

export function door(sprite: Sprite, centre: number, bottom: number, width = 14, height = 22): void {
  const isDouble = width > 16;
  arch(sprite, centre, bottom - height, width, height, (x, y, fromEdge) => {
    if (fromEdge < 1.2 || (isDouble && x === width / 2)) return colour('wood', 0);
    if (y % 10 === 7) return isDouble ? colour('gold', 2 + (x % 3 === 0 ? 2 : 0)) : colour('ink', 3);
    return colour('wood', x % 3 === 0 || fromEdge < 2.2 ? 2 : 3);
  });
  for (const x of isDouble ? [-3, 2] : [3]) sprite.rect(centre + x, bottom - 11, 2, 2, colour('gold', 4));
}

/** A doorway's surround of cut stones. */
export function archway(
  sprite: Sprite,
  centre: number,
  bottom: number,
  width: number,
  height: number,
  ramp: Ramp,
): void {
  arch(sprite, centre, bottom - height, width, height, (x, y, fromEdge) =>
    colour(ramp, fromEdge < 1 ? 2 : (y + (y < width / 3 ? x : 0)) % 5 === 4 ? 3 : 5),
  );
}

export interface Drum {
  centre: number;
  top: number;
  bottom: number;
  /** At the top, and at the bottom if that differs. */
  radius: number;
  baseRadius?: number;
}

/** A round wall, lit from the left, whose courses curve towards the viewer. */
export function drum(
  sprite: Sprite,
  { centre, top, bottom, radius, baseRadius = radius }: Drum,
  pattern: Pattern,
): void {
  for (let y = top; y < bottom; y++) {
    const half = Math.round(lerp(radius, baseRadius, (y - top) / (bottom - top)));
    for (let x = -half; x < half; x++) {
      const across = (x + 0.5) / half;
      const curve = Math.round((1 - Math.sqrt(1 - across * across)) * half * 0.25);
      if (y + curve >= bottom) continue;
      const turn = across + ((x + y) & 1) * 0.07;
      sprite.set(centre + x, y, pattern(x + 64, y - top + curve));
      sprite.shade(centre + x, y, turn > 0.82 ? -2 : turn > 0.38 || across < -0.92 ? -1 : 0);
    }
  }
}

/** A parapet with its merlons, whose foot is at `bottom`. It shades the wall below. */
export function battlements(sprite: Sprite, left: number, bottom: number, width: number, ramp: Ramp): void {
  sprite.shadeRect(left, bottom, width, 3, -1);
  sprite.rect(left, bottom - 5, width, 5, (x, y) => colour(ramp, y === 4 ? 2 : y === 3 && x % 4 < 2 ? 3 : 4));
  const gaps = Math.round((width - 6) / 10);
  for (let merlon = 0; merlon <= gaps; merlon++) {
    const x = left + Math.round((merlon * (width - 6)) / gaps);
    sprite.rect(x, bottom - 11, 6, 6, (column, row) => colour(ramp, row < 2 ? 5 : column === 5 ? 2 : 4));
  }
}

/** A hanging with a forked tail and a gold device. */
export function hanging(
  sprite: Sprite,
  centre: number,
  top: number,
  width: number,
  height: number,
  ramp: Ramp,
): void {
  sprite.rect(centre - width / 2, top, width, height, (x, y) => {
    const out = Math.abs(x + 0.5 - width / 2);
    const fromHem = height - y - (width / 2 - out) * 0.7;
    if (fromHem < 0) return CLEAR;
    const device = out + Math.abs(y - height * 0.38) * 0.7;
    if (fromHem < 1.5 || y === 2 || (device < width / 4 && device > width / 4 - 2.2))
      return colour('gold', 4);
    return colour(ramp, x > width - 3 || y < 2 ? 2 : 3);
  });
  sprite.rect(centre - width / 2 - 1, top, width + 2, 1, colour('gold', 3));
}
