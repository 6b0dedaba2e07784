import { createNoise2D } from 'simplex-noise';
import type { Bounds } from '../../core/grid.ts';
import { clamp, lerp } from '../../core/maths.ts';
import { Random } from '../../core/random.ts';
import { whole } from './sheet.ts';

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
export class Sampled {
  private readonly side: number;
  readonly samples: Float64Array;

  /** `field` is also given the sample's index, which is the same for all that are taken over one square. */
  constructor(
    private readonly square: Bounds,
    field: (x: number, y: number, index: number) => number,
  ) {
    const { left, top, width } = square;
    this.side = width / SAMPLE_STEP + 1;
    this.samples = new Float64Array(this.side * this.side);
    let index = 0;
    for (let y = top; y <= top + width; y += SAMPLE_STEP)
      for (let x = left; x <= left + width; x += SAMPLE_STEP, index++)
        this.samples[index] = field(x, y, index);
  }

  at(x: number, y: number): number {
    const { square, side, samples } = this;
    const across = x - square.left;
    const down = y - square.top;
    const corner = whole(down / SAMPLE_STEP) * side + whole(across / SAMPLE_STEP);
    const share = (across % SAMPLE_STEP) / SAMPLE_STEP;
    const upper = lerp(samples[corner], samples[corner + 1], share);
    const lower = lerp(samples[corner + side], samples[corner + side + 1], share);
    return lerp(upper, lower, (down % SAMPLE_STEP) / SAMPLE_STEP);
  }
}
