import { z } from 'zod';
import { readYaml } from '../core/yaml.ts';
import type { PackFiles } from './files.ts';

const ELEMENTS = ['plain', 'arrow', 'fire', 'frost', 'venom', 'web', 'hex', 'stone'] as const;
export type Element = (typeof ELEMENTS)[number];

export const seconds = z.number().min(0.1).max(10);
export const tiles = z.number().min(0).max(12);

const attackSchema = z
  .strictObject({
    kind: z.enum(['swipe', 'lunge', 'charge', 'slam', 'shot', 'lob']),
    from: tiles.default(0),
    range: tiles.min(0.5),
    /** The depth of a fan, the length of a lane or the radius of a circle. */
    size: tiles.min(0.5),
    /** Of the lane of a lunge or a charge. */
    width: tiles.min(0.5).default(1.2),
    speed: z.number().min(1).max(20).default(10),
    count: z.int().min(1).max(9).default(1),
    spread: z.number().min(0).max(1).default(0.3),
    damage: z.int().min(1).max(200),
    windUp: seconds,
    rest: seconds,
    slows: seconds.optional(),
    lingers: seconds.optional(),
    /** What it looks like. */
    element: z.enum(ELEMENTS).default('plain'),
  })
  .refine(({ from, range }) => from < range, { path: ['from'], error: 'It must be less than the range.' });

export type Attack = z.infer<typeof attackSchema>;

const attacksSchema = z.strictObject({ format: z.literal(1), attacks: z.record(z.string(), attackSchema) });

export const loadAttacks = (files: PackFiles): Record<string, Attack> =>
  readYaml(files['world/attacks.yaml'], attacksSchema).data.attacks;
