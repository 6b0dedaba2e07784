import { clamp } from '../core/maths.ts';
import { RAMPS, type Ramp, type Swatch } from '../core/ramps.ts';

/** A ramp and a shade in one byte, so that shadow, season and ruin are swaps. 0 is clear. */
export type Colour = number;

export const CLEAR: Colour = 0;
export const PIXELS_PER_TILE = 16;

const LIGHTEST = 5;
const SHADE_BITS = 7;

const SHADES: Record<Ramp, string> = {
  ink: '140f1e 1f1a2e 2e2842 433c5a 5c5675 7d7894',
  grass: '1d3b35 2c5a3c 447c41 62a046 8cc152 c3df73',
  leaf: '122a2e 1a4536 27663c 3f8c42 6db44b b0d962',
  pine: '0f202c 15363a 1d5048 2c6e52 4a9160 82b873',
  autumn: '3a1a28 6b2a2c a4442c d4722f eea53e fbd872',
  dirt: '35222a 5a3a33 85583d ad7f50 c9a068 e4c78e',
  sand: '5e3f3a 94684a c0955c dfbb76 efd696 fbeebe',
  water: '172a52 1f4478 2a68a0 3c92c0 74c6da d8f4f0',
  stone: '211f33 3b3b52 5b5f75 83899a adb3ba dadfd8',
  wood: '26161f 452727 6b3f2e 935d38 ba8449 dcb170',
  red: '2e1226 5c1c31 912b38 c4463f e57752 f7b07c',
  blue: '181a3a 242f60 324c8e 4673b8 6ca2d8 aad4ee',
  purple: '20142f 3a2152 5c3278 874aa0 b473c0 e0aadc',
  gold: '422420 7a4722 b5782a e2ac38 f7d85e fff6b8',
  cream: '453745 7a6668 ab9788 d3c3a5 ede2c4 fffaea',
  skin: '4a2530 8a4a40 c47a58 e8a87c f8cfa4 ffead0',
  tan: '38202a 66382f 965a3c bd8052 d9a470 efc896',
  dark: '22141e 3e2426 5e382e 80503a a06e4c c09268',
  moss: '171f26 25332f 384a38 4f6440 70834c 9fa964',
  bog: '101c24 172e32 214440 305e4c 4f8060 94b488',
  teal: '10242e 173c44 215a5a 327c70 55a68a 98d4ae',
  snow: '39405f 64739a 93a6c4 bccde0 dfeaf2 fbfdff',
  rose: '3a1830 6e2a4c a8466a d87392 f0a6b4 fddcdc',
};

const DARKEST = Object.fromEntries(RAMPS.map((ramp, index) => [ramp, (index + 1) * 8])) as Record<
  Ramp,
  Colour
>;

export function colour(ramp: Ramp, shade: number): Colour {
  return DARKEST[ramp] + clamp(Math.round(shade), 0, LIGHTEST);
}

export function swatch(name: Swatch): Colour {
  return colour(name.slice(0, -1) as Ramp, Number(name.slice(-1)));
}

export const shadeOf = (painted: Colour): number => painted & SHADE_BITS;

export const rampOf = (painted: Colour): Ramp => RAMPS[(painted >> 3) - 1];

/** The same colour, lighter or (for negative steps) darker. */
export function shaded(painted: Colour, steps: number): Colour {
  return painted && (painted & ~SHADE_BITS) + clamp(shadeOf(painted) + steps, 0, LIGHTEST);
}

const RGBA = new Uint8Array(256 * 4);
for (const ramp of RAMPS) {
  for (const [shade, hex] of SHADES[ramp].split(' ').entries()) {
    const rgb = Number.parseInt(hex, 16);
    RGBA.set([rgb >> 16, (rgb >> 8) & 255, rgb & 255, 255], colour(ramp, shade) * 4);
  }
}
const PACKED_RGBA = new Uint32Array(RGBA.buffer);

/** Four bytes a pixel, as canvases and PNG files take them. */
export function toRgba(pixels: Uint8Array): Uint8ClampedArray<ArrayBuffer> {
  const packed = new Uint32Array(pixels.length);
  for (let index = 0; index < pixels.length; index++) packed[index] = PACKED_RGBA[pixels[index]];
  return new Uint8ClampedArray(packed.buffer);
}

/** As 0xRRGGBB. */
export function toRgb(painted: Colour): number {
  return (RGBA[painted * 4] << 16) | (RGBA[painted * 4 + 1] << 8) | RGBA[painted * 4 + 2];
}

export const toCss = (painted: Colour): string => `#${toRgb(painted).toString(16).padStart(6, '0')}`;
