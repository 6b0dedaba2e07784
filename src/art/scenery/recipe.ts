import type { Ramp } from '../../core/ramps.ts';
import type { Random } from '../../core/random.ts';
import type { Sprite } from '../sprite.ts';

/** What a formula is told about the one variant that it paints. */
export interface Recipe {
  ramp: Ramp;
  trim: Ramp | undefined;
  scale: number;
  variant: number;
  random: Random;
}

/** Paints a prop with no outline, standing on the middle of the bottom edge. */
export type Painter = (recipe: Recipe) => Sprite;
