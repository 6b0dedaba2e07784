import { z } from 'zod';
import { readYaml } from '../core/yaml.ts';
import { linesSchema } from '../story/behaviours.ts';
import type { PackFiles } from './files.ts';

const HINTS = ['here', 'near', 'far', 'door', 'purpose', 'otherwise', 'urgent', 'fight', 'idle'] as const;

const guidanceSchema = z.strictObject({
  format: z.literal(1),
  opening: z.strictObject({ hero: linesSchema, stakes: linesSchema }),
  hints: z.record(z.enum(HINTS), linesSchema),
});

export type Guidance = z.infer<typeof guidanceSchema>;

export const loadGuidance = (files: PackFiles): Guidance =>
  readYaml(files['rules/guidance.yaml'], guidanceSchema).data;
