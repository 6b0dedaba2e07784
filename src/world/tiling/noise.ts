import { createNoise2D } from 'simplex-noise';
import { Random } from '../../core/random.ts';

/** Varies smoothly between -1 and 1. */
export type Noise = (x: number, y: number) => number;

/** `scale` is about the distance in tiles from one crest to the next. */
export function noiseOf(seed: string, name: string, scale: number): Noise {
  const random = new Random(seed, 'noise', name);
  const simplex = createNoise2D(() => random.next());
  // Simplex noise is always 0 at its origin, which would make every world alike there.
  const [shiftX, shiftY] = [random.between(0, 100), random.between(0, 100)];
  return (x, y) => simplex(x / scale + shiftX, y / scale + shiftY);
}

/** The level that noise exceeds on about a given share of the land. */
export const levelFor = (share: number): number => (share > 0 ? 0.78 - 1.6 * share : 1);
