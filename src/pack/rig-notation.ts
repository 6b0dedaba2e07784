import { z } from 'zod';
import { suggest } from '../core/diagnostics.ts';
import { LETTERS } from './letters.ts';

/** Pixels ahead, up, and to the beast's right. */
export type Vector = readonly [number, number, number];

const FURTHEST = 96;
const GRAINS = ['fur', 'scales', 'bands', 'speckles', 'gloss', 'glow'] as const;
const SHAPE_WORDS = [...GRAINS, 'single', 'great', 'fine'];

/** What follows the paint in each kind of shape. */
const FORMS = {
  ball: { fits: /^3 [13]$/, example: 'ball c 0,8,0 6,4,4' },
  block: { fits: /^3 [13]$/, example: 'block c 0,8,0 6,4,4' },
  limb: { fits: /^4( 4)+$/, example: 'limb c 0,8,0,2 3,0,0,1' },
  sail: { fits: /^3 3( 3)+$/, example: 'sail a 0,8,2 0,16,9 -6,9,7' },
  eye: { fits: /^3 1$/, example: 'eye Y 5,9,2 1' },
  mouth: { fits: /^3 1$/, example: 'mouth X 6,6,0 2' },
};

export interface Shape {
  kind: keyof typeof FORMS;
  paint: string;
  /** Its groups of numbers, as `FORMS` shows them. */
  figures: number[][];
  grain?: (typeof GRAINS)[number];
  /** It has no twin. On a pair of joints, it is on the left one. */
  single: boolean;
  /** Only a boss has it. */
  great: boolean;
  /** It shows only when the beast is painted large. */
  fine: boolean;
}

const isNumeric = (word: string): boolean => /^[-\d.]/.test(word);
const numbersIn = (word: string): number[] => word.split(',').map((part) => (part ? Number(part) : NaN));
const isNear = (value: number): boolean => Math.abs(value) <= FURTHEST;

export const vectorSchema = z
  .string()
  .transform(numbersIn)
  .refine((numbers) => numbers.length === 3 && numbers.every(isNear), {
    error: `Write three numbers within ${FURTHEST}, as in "4,10,0".`,
  })
  .transform(([ahead, up, aside]): Vector => [ahead, up, aside]);

export const shapeSchema = z.string().transform((text, context): Shape => {
  const [name, paint, ...rest] = text.trim().split(/\s+/);
  if (!Object.hasOwn(FORMS, name)) {
    context.addIssue(`There is no shape "${name}". ${suggest(name, Object.keys(FORMS))}`);
    return z.NEVER;
  }
  const kind = name as Shape['kind'];
  const figures = rest.filter(isNumeric).map(numbersIn);
  const words = rest.filter((word) => !isNumeric(word));
  if (!LETTERS.includes(paint)) context.addIssue(`Paint it with one of ${LETTERS.join('')}.`);
  if (
    !FORMS[kind].fits.test(figures.map(({ length }) => length).join(' ')) ||
    !figures.flat().every(isNear)
  ) {
    context.addIssue(`Write it like "${FORMS[kind].example}", with numbers within ${FURTHEST}.`);
  }
  for (const word of words.filter((other) => !SHAPE_WORDS.includes(other))) {
    context.addIssue(`A shape cannot be "${word}". ${suggest(word, SHAPE_WORDS)}`);
  }
  const grain = GRAINS.find((known) => words.includes(known));
  const [single, great, fine] = ['single', 'great', 'fine'].map((word) => words.includes(word));
  return { kind, paint, figures, grain, single, great, fine };
});

/** A joint at rest. Turns are in degrees, shifts in pixels, and `stretch` and `swell` in shares of its size. */
export const UNBENT = {
  pitch: 0,
  yaw: 0,
  roll: 0,
  ahead: 0,
  up: 0,
  out: 0,
  stretch: 0,
  swell: 0,
  /** In a cycle: how far it rises while it swings forward. */
  lift: 0,
  /** In a cycle: the share of a turn by which it is late. */
  lag: 0,
  /** In a cycle: the share of a turn by which the left of a pair follows the right. */
  split: 0,
};

export type Bend = typeof UNBENT;

const LARGEST_AMOUNTS: Record<keyof Bend, number> = {
  pitch: 360,
  yaw: 360,
  roll: 360,
  ahead: FURTHEST,
  up: FURTHEST,
  out: FURTHEST,
  lift: FURTHEST,
  stretch: 0.9,
  swell: 0.9,
  lag: 1,
  split: 1,
};

export const bendSchema = z.string().transform((text, context): Bend => {
  const bend = { ...UNBENT };
  for (const clause of text.split(',')) {
    const [word, ...amount] = clause.trim().split(/\s+/);
    if (!Object.hasOwn(UNBENT, word)) {
      context.addIssue(`A joint cannot "${word}". ${suggest(word, Object.keys(UNBENT))}`);
      continue;
    }
    const way = word as keyof Bend;
    const most = LARGEST_AMOUNTS[way];
    bend[way] = amount.length === 1 ? Number(amount[0]) : NaN;
    if (!(Math.abs(bend[way]) <= most))
      context.addIssue(`Follow "${way}" with a number from -${most} to ${most}.`);
  }
  return bend;
});
