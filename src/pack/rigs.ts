import { z } from 'zod';
import { suggest } from '../core/diagnostics.ts';
import { readYaml, type SourceFile } from '../core/yaml.ts';
import { MOODS } from '../story/behaviours.ts';
import { type Tint, tintsOf } from './letters.ts';
import { bendSchema, shapeSchema, vectorSchema } from './rig-notation.ts';

/** How each joint is bent. `arm` is both of a pair, and `arm.left` or `arm.right` is one. */
const moveSchema = z.record(z.string(), bendSchema);

const degrees = z.number().min(0).max(90);

const rigSchema = z.strictObject({
  /** Pixels between it and the ground. */
  hover: z.int().min(0).max(32).default(0),
  scale: z.number().min(0.25).max(2).default(1),
  /** How many times larger a boss is. */
  great: z.number().min(1).max(2.5).default(1.7),
  /** How far it turns towards the player when it goes sideways, and when it comes down the screen. */
  turn: z.tuple([degrees, degrees]).default([20, 90]),
  /** The middle of its portrait, and how many pixels of the beast that spans. */
  portrait: z.strictObject({ at: vectorSchema, size: z.number().min(6).max(96) }),
  joints: z.record(
    z.string(),
    z.strictObject({ on: z.string().optional(), at: vectorSchema, shapes: z.array(shapeSchema).min(1) }),
  ),
  moves: z.strictObject({
    /** Held under every other move. */
    always: moveSchema.default({}),
    idle: moveSchema,
    walk: moveSchema,
    windUp: moveSchema,
    strike: moveSchema,
    hurt: moveSchema,
    down: moveSchema,
  }),
});

const rigsSchema = z.strictObject({
  format: z.literal(1),
  /** Shared by all beasts, each of which bends the joints that it has. */
  moods: z.record(z.enum([...MOODS, 'talking']), moveSchema),
  beasts: z.record(z.string(), rigSchema),
});

export type Move = z.infer<typeof moveSchema>;
/** A body of solid shapes on joints, which can be painted from any side and at any size. */
export type Rig = z.infer<typeof rigSchema> & {
  moods: z.infer<typeof rigsSchema>['moods'];
  /** The colours of a look that show on it. */
  tints: Tint[];
};

/** `taken` are the names of other bodies. */
export function loadRigs(file: SourceFile, taken: readonly string[]): [string, Rig][] {
  const { data, fail } = readYaml(file, rigsSchema);
  return Object.entries(data.beasts).map(([id, rig]) => {
    if (taken.includes(id)) fail(['beasts', id], 'Another body has this name. Give this another name.');
    const joints: string[] = [];
    for (const [name, { on }] of Object.entries(rig.joints)) {
      if (on !== undefined && !joints.includes(on)) {
        fail(
          ['beasts', id, 'joints', name, 'on'],
          `No joint "${on}" comes before it. ${suggest(on, joints)}`,
        );
      }
      joints.push(name);
    }
    for (const [name, move] of Object.entries(rig.moves)) {
      const stray = Object.keys(move).find((key) => !joints.includes(key.replace(/\.(left|right)$/, '')));
      if (stray)
        fail(['beasts', id, 'moves', name, stray], `There is no such joint. ${suggest(stray, joints)}`);
    }
    const paints = Object.values(rig.joints).flatMap(({ shapes }) => shapes.map(({ paint }) => paint));
    return [id, { ...rig, moods: data.moods, tints: tintsOf(paints) }];
  });
}
