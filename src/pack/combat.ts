import { z } from 'zod';
import { suggest } from '../core/diagnostics.ts';
import { readYaml } from '../core/yaml.ts';
import { slotsIn, templateSchema } from '../story/wording.ts';
import { seconds, tiles } from './attacks.ts';
import type { PackFiles } from './files.ts';

/** Lines that may name the hero, and whichever other slots are given. */
export function linesWith(...others: string[]): z.ZodType<string[]> {
  const slots = ['hero', ...others];
  const line = templateSchema.refine((text) => slotsIn(text).every((slot) => slots.includes(slot)), {
    error: `The slots here are ${slots.map((slot) => `{${slot}}`).join(', ')}.`,
  });
  return z.array(line).min(1);
}

const factor = z.number().min(0.1).max(5);
const strokeSchema = z.strictObject({ damage: z.int().min(1), rest: seconds, knockBack: tiles });
const shotSchema = strokeSchema.extend({ range: tiles.min(2), speed: z.number().min(1).max(20) });

const difficultySchema = z.strictObject({
  name: z.string(),
  about: z.string(),
  harm: factor,
  damage: factor,
  windUp: factor,
  attackers: z.int().min(1),
  canFall: z.boolean(),
  coinsLost: z.number().min(0).max(1),
});

const combatSchema = z.strictObject({
  format: z.literal(1),
  blade: z.strictObject({ reach: tiles.min(1), combo: z.array(strokeSchema).min(1) }),
  bow: shotSchema,
  staff: shotSchema.extend({ windUp: seconds, radius: tiles.min(0.5), slows: seconds }),
  dodge: z.strictObject({ length: tiles, seconds, rest: seconds }),
  usualDifficulty: z.string(),
  difficulties: z.record(z.string(), difficultySchema),
  lines: z.strictObject({
    yield: linesWith(),
    knockedDown: linesWith(),
    backUp: linesWith(),
    gloat: linesWith('who'),
    robbed: linesWith('who', 'item'),
    found: linesWith('who', 'there'),
    tended: linesWith('who', 'there'),
    poorer: linesWith('item'),
    heardOfFall: linesWith('who'),
    heardOfBeating: linesWith('who'),
  }),
});

export type CombatRules = z.infer<typeof combatSchema>;
export type Difficulty = z.infer<typeof difficultySchema>;

export function loadCombat(files: PackFiles): CombatRules {
  const { data, fail } = readYaml(files['rules/combat.yaml'], combatSchema);
  const [usual, known] = [data.usualDifficulty, Object.keys(data.difficulties)];
  if (!known.includes(usual))
    fail(['usualDifficulty'], `There is no difficulty "${usual}". ${suggest(usual, known)}`);
  return data;
}
