import { z } from 'zod';
import { rampSchema } from '../core/ramps.ts';
import type { Random } from '../core/random.ts';

export const SKINS = ['skin', 'tan', 'dark'] as const;
export const HAIR_COLOURS = ['autumn', 'wood', 'gold', 'ink', 'red', 'stone'] as const;
export const HAIR_STYLES = ['short', 'long', 'curly', 'braid', 'bun', 'bald'] as const;
export const OUTFITS = ['tunic', 'coat', 'robe', 'dress', 'apron', 'plate'] as const;
export const CLOTHS = [
  'blue',
  'red',
  'teal',
  'purple',
  'gold',
  'moss',
  'wood',
  'rose',
  'cream',
  'ink',
] as const;
export const HATS = [
  'none',
  'hood',
  'straw',
  'cap',
  'kerchief',
  'helm',
  'pointed',
  'top',
  'crown',
  'circlet',
] as const;
export const WEAPONS = ['none', 'sword', 'staff', 'axe', 'spear', 'dagger', 'bow'] as const;

/** One record drives the walking figure and the portrait. */
export const lookSchema = z.strictObject({
  /** `human`, or a body from `assets/art/bodies.yaml`. */
  body: z.string(),
  /** Of the clothes, or of a beast's hide. */
  colour: rampSchema,
  accent: rampSchema,
  skin: rampSchema,
  hair: rampSchema,
  hairStyle: z.enum(HAIR_STYLES),
  beard: z.boolean(),
  outfit: z.enum(OUTFITS),
  hat: z.enum(HATS),
  weapon: z.enum(WEAPONS),
});

export type Look = z.infer<typeof lookSchema>;

export const PRONOUNS = ['she', 'he', 'they', 'it'] as const;
export type Pronouns = (typeof PRONOUNS)[number];

const HAIR_STYLES_BY_PRONOUNS: Record<Pronouns, readonly Look['hairStyle'][]> = {
  she: ['long', 'braid', 'bun', 'curly'],
  he: ['short', 'short', 'curly', 'bald'],
  they: ['short', 'curly', 'long', 'bun'],
  it: ['bald'],
};

/** Fills whatever `known` leaves open with the features of an everyday person. */
export function completeLook(known: Partial<Look>, pronouns: Pronouns, random: Random): Look {
  return {
    body: 'human',
    colour: random.pick(CLOTHS),
    accent: random.pick(['red', 'blue', 'teal', 'gold']),
    skin: random.pick(SKINS),
    hair: random.pick(HAIR_COLOURS),
    hairStyle: random.pick(HAIR_STYLES_BY_PRONOUNS[pronouns]),
    beard: random.chance(0.35) && pronouns === 'he',
    outfit: random.pick(pronouns === 'she' ? ['tunic', 'dress', 'coat'] : ['tunic', 'tunic', 'coat']),
    hat: 'none',
    weapon: 'none',
    ...known,
  };
}
