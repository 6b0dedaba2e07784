import { z } from 'zod';

const extentSchema = z.int().min(0).max(20);

const propKindSchema = z.strictObject({
  /** The tiles that it blocks, wide and deep, counted from its foot. */
  size: z.tuple([extentSchema, extentSchema]),
  /** The tiles north of those that its picture covers, wide and deep. */
  hides: z.tuple([extentSchema, extentSchema]).default([0, 0]),
  /** A `building` burns and a `house` is lived in. Any other tag is for routines to name. */
  tags: z.array(z.string().min(1)).default([]),
});

export const propsSchema = z.strictObject({
  format: z.literal(1),
  props: z.record(z.string(), propKindSchema),
});

export type PropKind = z.infer<typeof propKindSchema>;
export type PropKinds = ReadonlyMap<string, PropKind>;

export function kindOf(props: PropKinds, name: string): PropKind {
  const kind = props.get(name);
  if (!kind) throw new Error(`There is no prop called ${name}.`);
  return kind;
}

/** The tiles that a prop takes up on a plan. One that blocks nothing still takes one. */
export function footprintOf({ size: [wide, deep] }: PropKind): { width: number; height: number } {
  return { width: Math.max(wide, 1), height: Math.max(deep, 1) };
}
