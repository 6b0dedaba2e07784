import { z } from 'zod';

const extentSchema = z.int().min(0).max(20);

const propKindSchema = z.strictObject({
  /** The tiles that it blocks, wide and deep, counted from its foot. */
  size: z.tuple([extentSchema, extentSchema]),
  tags: z.array(z.enum(['building'])).default([]),
});

export const propsSchema = z.record(z.string(), propKindSchema);

export type PropKind = z.infer<typeof propKindSchema>;
export type PropKinds = ReadonlyMap<string, PropKind>;
