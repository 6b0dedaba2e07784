import type { Point } from '../../core/maths.ts';
import type { Doll, Picture } from '../../pack/figures.ts';
import type { Look } from '../../story/look.ts';
import type { Sprite } from '../sprite.ts';
import type { Paints } from './paints.ts';

/** The side of the doll that shows. Facing left is the mirror of `side`, which faces right. */
export type Aspect = 'front' | 'back' | 'side';

/** How the doll holds itself. Hands are in pixels from the top left of the skull's 16-pixel box. */
export interface Stance {
  /** Pixels by which all above the legs sinks. */
  sink: number;
  /** Pixels by which the head juts to the right. */
  lean: number;
  /** Which leg leads, from -1 to 1. */
  stride: number;
  /** Pixels by which the whole body goes to the right. */
  step?: number;
  weaponHand: Point;
  freeHand: Point;
  /** Where the weapon points, when it is in use. */
  aim?: number;
  /** Whether an arrow is on the string. */
  nocked?: boolean;
  /** The radius of the light at a staff's head. */
  glow?: number;
  eyesShut?: boolean;
  unarmed?: boolean;
}

/** One person in one stance, part-way through being painted. */
export interface Sitting {
  canvas: Sprite;
  doll: Doll;
  look: Look;
  aspect: Aspect;
  stance: Stance;
  paints: Paints;
  isGreat: boolean;
  /** The top left of the skull's box. */
  skull: Point;
  /** The first row under the soles. */
  ground: number;
}

/** From the top left of the skull's box. A long hem stops at the ground. */
export function place(
  { canvas, paints, skull, ground }: Sitting,
  picture: Picture,
  x: number,
  y: number,
): void {
  canvas.rows(picture.slice(0, ground - skull.y - y), paints, skull.x + x, skull.y + y);
}
