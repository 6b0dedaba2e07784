import { clamp } from '../../core/maths.ts';
import { valueNoise } from '../noise.ts';
import { colour } from '../palette.ts';
import { Sprite } from '../sprite.ts';

/** One colour, as 0xRRGGBB, laid on more or less thickly. The palette has no such thing as see-through. */
export interface Wash {
  width: number;
  height: number;
  rgba: Uint8ClampedArray<ArrayBuffer>;
}

export const RIPPLE_FRAMES = 4;

/** Light falls off in steps, as the palette's ramps do. */
const POOL_BANDS = 8;
/** The ground is seen at a slant, so a round pool looks this much flatter. */
const FORESHORTENING = 0.82;

/** `thicknessAt` runs from 0 to 1, and is asked with `across` and `down` from -1 to 1. */
export function paintWash(
  width: number,
  height: number,
  rgb: number,
  thicknessAt: (across: number, down: number) => number,
): Wash {
  const rgba = new Uint8ClampedArray(width * height * 4);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += 4) {
      rgba[at] = rgb >> 16;
      rgba[at + 1] = (rgb >> 8) & 255;
      rgba[at + 2] = rgb & 255;
      rgba[at + 3] = 255 * thicknessAt((2 * x + 1) / width - 1, (2 * y + 1) / height - 1);
    }
  }
  return { width, height, rgba };
}

export function paintPool(radius: number, rgb: number): Wash {
  return paintWash(radius * 2, Math.round(radius * FORESHORTENING) * 2, rgb, (across, down) => {
    const nearness = Math.max(0, 1 - Math.sqrt(across * across + down * down));
    return Math.round(nearness * POOL_BANDS) / POOL_BANDS;
  });
}

export function paintFogBank(variant: number): Wash {
  return paintWash(220, 56, 0xb4c8d8, (across, down) => {
    const billow =
      valueNoise(across * 2.5, down * 2.5, variant) * 0.7 + valueNoise(across * 8, down * 7, variant) * 0.3;
    return Math.floor(clamp(billow * 1.5 * (1 - across * across - down * down) - 0.1, 0, 1) * 4) / 4;
  });
}

/** To be drawn see-through, under whoever casts it. */
export function paintShadow(radius: number): Sprite {
  const depth = Math.max(2, Math.round(radius * 0.38));
  return new Sprite(radius * 2, depth * 2).ellipse(radius, depth, radius, depth, colour('ink', 0));
}

/** A glint of light on water. */
export function paintRipple(frame: number): Sprite {
  const rows = [
    ['.', '.', '...w'],
    ['.', '...w', '..www', '...w'],
    ['...w', '...w', 'ww.w.ww', '...w', '...w'],
    ['.', '.', '.w...w'],
  ][frame];
  return new Sprite(7, 5).rows(rows, { w: colour('water', 5) });
}
