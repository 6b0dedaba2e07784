import { hashPoint } from '../core/hash.ts';
import { lerp } from '../core/maths.ts';

export const ease = (share: number): number => share * share * (3 - 2 * share);

/** Smooth noise in [0, 1), with one bump to each unit. */
export function valueNoise(x: number, y: number, salt = 0): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const across = ease(x - left);
  const upper = lerp(hashPoint(left, top, salt), hashPoint(left + 1, top, salt), across);
  const lower = lerp(hashPoint(left, top + 1, salt), hashPoint(left + 1, top + 1, salt), across);
  return lerp(upper, lower, ease(y - top));
}
