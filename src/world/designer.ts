import { z } from 'zod';
import { shareSchema } from '../player/model.ts';

const environmentSchema = z.strictObject({
  /** A story's place with one of these words in its name has this environment. */
  words: z.array(z.string()),
  /** How readily it serves as a bridge. At 0 it appears only where the story names it. */
  bridge: shareSchema,
  danger: shareSchema,
  riches: shareSchema,
});

export const designerSchema = z.strictObject({
  format: z.literal(1),
  environments: z.record(z.string(), environmentSchema),
  /** How likely two environments are to be neighbours. A pair is given once, either way round. */
  neighbours: z.record(z.string(), z.record(z.string(), shareSchema)),
});

export type DesignerModel = z.infer<typeof designerSchema>;

/** For a pair that the model leaves out. */
const UNSTATED_LIKELIHOOD = 0.1;

export function neighbourLikelihood({ neighbours }: DesignerModel, one: string, other: string): number {
  return neighbours[one]?.[other] ?? neighbours[other]?.[one] ?? UNSTATED_LIKELIHOOD;
}
