import type { Ramp } from '../../core/ramps.ts';
import type { Look } from '../../story/look.ts';
import { type Colour, colour, shaded } from '../palette.ts';

/** The colour of each letter in a picture. */
export type Paints = Readonly<Record<string, Colour>>;

export const OUTLINE = colour('ink', 1);

const USUAL_SHADE = 3;
const CLOTH_SHADES: Partial<Record<Ramp, number>> = { cream: 4, snow: 4, moss: 4, bog: 4 };
const HAIR_SHADES: Partial<Record<Ramp, number>> = { stone: 4, snow: 4, cream: 4, wood: 2 };

const clothOf = (ramp: Ramp): Colour => colour(ramp, CLOTH_SHADES[ramp] ?? USUAL_SHADE);
const hairOf = (look: Look): Colour => colour(look.hair, HAIR_SHADES[look.hair] ?? USUAL_SHADE);
const skinOf = (look: Look): Colour => colour(look.skin, 4);

/** Gives each letter a shade one darker than the last. */
function darkening(letters: string, lightest: Colour): Paints {
  return Object.fromEntries([...letters].map((letter, index) => [letter, shaded(lightest, -index)]));
}

function around(base: Colour, letters: string, baseLetter: string): Paints {
  const middle = letters.indexOf(baseLetter);
  return Object.fromEntries([...letters].map((letter, index) => [letter, shaded(base, middle - index)]));
}

export const FIXED_PAINTS: Paints = {
  ...darkening('PpK', colour('ink', 4)),
  ...darkening('MmnN', colour('stone', 5)),
  ...darkening('YGgo', colour('gold', 5)),
  ...darkening('Bb', colour('wood', 4)),
  ...darkening('RrqX', colour('red', 4)),
  ...darkening('Iiy', colour('water', 5)),
  ...darkening('Fft', colour('leaf', 4)),
  ...darkening('Wu', colour('cream', 3)),
  w: colour('cream', 5),
  d: colour('wood', 1),
  k: colour('ink', 0),
  E: colour('ink', 0),
  e: colour('ink', 0),
  Q: colour('cream', 5),
  '+': colour('wood', 3),
};

export const mainPaints = (ramp: Ramp): Paints => around(clothOf(ramp), 'LCcvV', 'c');
export const accentPaints = (ramp: Ramp): Paints => around(clothOf(ramp), 'Aax', 'a');

export function paintsOf(look: Look): Paints {
  return {
    ...FIXED_PAINTS,
    ...mainPaints(look.colour),
    ...accentPaints(look.accent),
    ...around(skinOf(look), 'SszZ', 's'),
    ...around(hairOf(look), 'HhjJ', 'h'),
    O: look.skin === 'skin' ? colour('red', 5) : shaded(skinOf(look), -1),
  };
}

/** An open eye is E over e, with Q beside it. Shut, it is a line. */
export function withEyesShut(paints: Paints, lid: Colour): Paints {
  return { ...paints, E: lid, Q: paints.e };
}
