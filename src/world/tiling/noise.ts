import { createNoise2D } from 'simplex-noise';
import type { Bounds } from '../../core/grid.ts';
import { clamp, lerp } from '../../core/maths.ts';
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

/** Spreads noise about evenly from 0 up to, but not including, 1. */
export const shareOf = (noise: number): number => clamp(0.5 + 0.62 * noise, 0, 0.999);

const SAMPLE_STEP = 4;

/** A quick stand-in for a slowly varying field, for the tiles of a square whose side is a multiple of four. */
export function sampledOver({ left, top, width }: Bounds, field: Noise): Noise {
  const side = width / SAMPLE_STEP + 1;
  const samples = new Float64Array(side * side);
  for (let index = 0; index < samples.length; index++) {
    samples[index] = field(left + (index % side) * SAMPLE_STEP, top + Math.floor(index / side) * SAMPLE_STEP);
  }
  return (x, y) => {
    const across = (x - left) / SAMPLE_STEP;
    const down = (y - top) / SAMPLE_STEP;
    const corner = Math.floor(down) * side + Math.floor(across);
    const share = across - Math.floor(across);
    const upper = lerp(samples[corner], samples[corner + 1], share);
    const lower = lerp(samples[corner + side], samples[corner + side + 1], share);
    return lerp(upper, lower, down - Math.floor(down));
  };
}
