import type { Look } from '../../../story/look.ts';
import { type Colour, rampOf, shaded } from '../../palette.ts';
import type { Sprite } from '../../sprite.ts';
import type { Paints } from '../paints.ts';

export const PORTRAIT_SIZE = 48;
/** The line that the face is symmetrical about. */
export const MIDDLE = PORTRAIT_SIZE / 2;

/** A portrait part-way through being painted. */
export interface Bust {
  canvas: Sprite;
  look: Look;
  paints: Paints;
  /** This person's pick of some feature. It is always the same for one name. */
  trait<T>(name: string, choices: readonly T[]): T;
}

export const isFineFeatured = ({ look }: Bust): boolean =>
  !look.beard && ['long', 'braid', 'bun'].includes(look.hairStyle);

/** A rounded surface lit from the top left. `across` runs from -1 to 1. */
export function rounded(base: Colour, across: number): Colour {
  if (across > -0.7 && across < -0.25) return shaded(base, 1);
  return across > 0.5 ? shaded(base, -1) : base;
}

/** Fills the rows from `top` to before `bottom`, each as far from the middle as `reachAt` says. */
export function lathe(
  canvas: Sprite,
  [top, bottom]: readonly [number, number],
  reachAt: (share: number) => number,
  paintAt: (across: number, x: number, y: number) => Colour,
): void {
  for (let y = top; y < bottom; y++) {
    const reach = Math.round(reachAt((y + 0.5 - top) / (bottom - top)));
    for (let x = MIDDLE - reach; x < MIDDLE + reach; x++) {
      canvas.set(x, y, paintAt((x + 0.5 - MIDDLE) / reach, x, y));
    }
  }
}

/** Darkens the skin, and only the skin, under something that overhangs it. */
export function shadeSkin({ canvas, paints }: Bust, x: number, y: number): void {
  const below = canvas.get(x, y);
  if (below && rampOf(below) === rampOf(paints.s) && below > paints.z) canvas.set(x, y, paints.z);
}
