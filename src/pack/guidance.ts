import { z } from 'zod';
import { suggest } from '../core/diagnostics.ts';
import { readYaml } from '../core/yaml.ts';
import { linesSchema } from '../story/behaviours.ts';
import { lookSchema } from '../story/look.ts';
import type { Creatures } from './creatures.ts';
import type { PackFiles } from './files.ts';

const HINTS = ['here', 'near', 'far', 'door', 'purpose', 'otherwise', 'urgent', 'fight', 'idle'] as const;

const lessonSchema = z.strictObject({
  task: z.enum(['reach', 'talk', 'fight', 'dodge', 'swap']),
  control: z.enum(['walk', 'interact', 'attack', 'dodge', 'swap']),
  objective: z.string().min(1),
  hint: z.string().min(1).optional(),
  says: z.array(z.string()).default([]),
  sends: z.array(z.string()).max(4).default([]),
});

const guidanceSchema = z.strictObject({
  format: z.literal(1),
  opening: z.strictObject({ hero: linesSchema, stakes: linesSchema }),
  hints: z.record(z.enum(HINTS), linesSchema),
  guide: z.strictObject({ name: z.string().min(1), look: lookSchema.partial() }),
  lessons: z.array(lessonSchema).min(1),
});

export type Lesson = z.infer<typeof lessonSchema>;
export type Guidance = z.infer<typeof guidanceSchema>;

export function loadGuidance(files: PackFiles, creatures: Creatures): Guidance {
  const { data, fail } = readYaml(files['rules/guidance.yaml'], guidanceSchema);
  const known = Object.keys(creatures);
  for (const [index, { sends }] of data.lessons.entries()) {
    for (const name of sends.filter((each) => !known.includes(each)))
      fail(['lessons', index, 'sends'], `There is no creature "${name}". ${suggest(name, known)}`);
  }
  return data;
}
