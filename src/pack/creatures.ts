import { z } from 'zod';
import { readYaml } from '../core/yaml.ts';
import { lookSchema } from '../story/look.ts';
import { bodyFault, type Figures } from './figures.ts';
import type { PackFiles } from './files.ts';

/** The creature whose figures the story's own characters fight by. */
export const CHAMPION = 'champion';

const seconds = z.number().min(0.1).max(10);

const creatureSchema = z.strictObject({
  name: z.string(),
  look: lookSchema.partial(),
  /** A person yields and runs, and does not die. */
  person: z.boolean().default(false),
  health: z.int().min(1).max(5000),
  damage: z.int().min(0).max(200),
  speed: z.number().min(0.1).max(8),
  reach: z.number().min(0.5).max(3),
  windUp: seconds,
  rest: seconds,
  coins: z.int().min(0),
  /** Blows neither stagger it nor knock it back. */
  unflinching: z.boolean().default(false),
});

export type Creature = z.infer<typeof creatureSchema>;
export type Creatures = Record<string, Creature>;

const creaturesSchema = z.strictObject({
  format: z.literal(1),
  creatures: z.object({ [CHAMPION]: creatureSchema }).catchall(creatureSchema),
});

export function loadCreatures(files: PackFiles, figures: Figures): Creatures {
  const { data, fail } = readYaml(files['world/creatures.yaml'], creaturesSchema);
  for (const [id, { look }] of Object.entries(data.creatures)) {
    const fault = bodyFault(figures, look.body);
    if (fault) fail(['creatures', id, 'look', 'body'], fault);
  }
  return data.creatures;
}
