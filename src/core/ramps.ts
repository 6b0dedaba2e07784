import { z } from 'zod';

/** The palette's colour ramps. Content names colours by these; `art/palette.ts` holds their values. */
export const RAMPS = [
  'ink',
  'grass',
  'leaf',
  'pine',
  'autumn',
  'dirt',
  'sand',
  'water',
  'stone',
  'wood',
  'red',
  'blue',
  'purple',
  'gold',
  'cream',
  'skin',
  'tan',
  'dark',
  'moss',
  'bog',
  'teal',
  'snow',
  'rose',
] as const;

export type Ramp = (typeof RAMPS)[number];

export const rampSchema = z.enum(RAMPS);

/** A ramp and a shade from 0 (darkest) to 5, written as one word: `wood3`. */
export const swatchSchema = z.templateLiteral([rampSchema, z.literal([0, 1, 2, 3, 4, 5])], {
  error: `Write a colour and a shade from 0 to 5, such as wood3. The colours are ${RAMPS.join(', ')}.`,
});

export type Swatch = z.infer<typeof swatchSchema>;
