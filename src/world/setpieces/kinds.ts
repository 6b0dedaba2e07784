import { z } from 'zod';
import { shareSchema } from '../../player/model.ts';
import { lookSchema } from '../../story/look.ts';
import { weightsSchema } from '../../story/styles.ts';

interface Needs {
  /** Besides the `heart`, the fewest of each part that its plan must have. */
  parts: Record<string, number>;
  prompts: string[];
  /** Besides `arrival` and `done`. */
  lines: string[];
}

/** The ways in which a set piece can play, and what each needs of a kind. */
export const MECHANISMS = {
  offer: { parts: {}, prompts: ['use'], lines: [] },
  fight: { parts: { post: 1 }, prompts: [], lines: ['wave'] },
  camp: {
    parts: { post: 1, watch: 1, fire: 1 },
    prompts: ['use', 'rest', 'sleep'],
    lines: ['alarm', 'unseen', 'rested', 'slept'],
  },
  search: {
    parts: { cell: 3 },
    prompts: ['use', 'search', 'claim'],
    lines: ['rules', 'empty', 'wave', 'won'],
  },
  plates: { parts: { cell: 9 }, prompts: ['use', 'reset'], lines: ['rules'] },
  trail: { parts: { cell: 16 }, prompts: ['use'], lines: ['rules', 'wrong'] },
  blocks: { parts: { cell: 20 }, prompts: ['use', 'reset'], lines: ['rules'] },
  order: {
    parts: { cell: 4 },
    prompts: ['use', 'light'],
    lines: ['rules', 'wrong', 'before', 'next', 'not-first', 'not-last'],
  },
  dig: { parts: { cell: 20, landmark: 1 }, prompts: ['use', 'dig'], lines: ['rules', 'near', 'far'] },
  race: { parts: {}, prompts: ['use'], lines: ['rules', 'wrong'] },
} satisfies Record<string, Needs>;

export type MechanismName = keyof typeof MECHANISMS;

export const FIXTURES = [
  'tablet',
  'chest',
  'cage',
  'vault',
  'altar',
  'lookout',
  'lantern',
  'barrow',
] as const;
export type Fixture = (typeof FIXTURES)[number];

/** What tells one brazier from another, in the order in which they stand. */
export const EMBLEMS = ['Sun', 'Moon', 'Star', 'Wave', 'Leaf'] as const;
export type Emblem = (typeof EMBLEMS)[number];

/** In a list of foes, one of the environment's own creatures. */
export const NATIVE = 'native';

const wordsSchema = z.array(z.string().min(1)).min(1);
const prizeSchema = z.enum(['small', 'fair', 'great']);

const blessingSchema = z.strictObject({
  name: z.string(),
  seconds: z.number().min(1).max(3600),
  /** Multipliers, as for a perk. */
  effects: z.record(z.string(), z.number().min(0.2).max(5)),
});

export type Blessing = z.infer<typeof blessingSchema>;

const replySchema = z.strictObject({
  text: z.string(),
  answer: z.string(),
  styles: weightsSchema.default({}),
  coins: z.int().min(0).default(0),
  prize: prizeSchema.optional(),
  /** How often the prize comes, and what is said when it does not. */
  luck: z.strictObject({ chance: shareSchema, otherwise: z.string() }).optional(),
  blessing: blessingSchema.optional(),
  /** For how many tiles around the map is revealed. */
  charts: z.int().min(0).max(200).default(0),
  /** Whether a true event from the chronicle follows the answer. */
  recalls: z.boolean().default(false),
});

export type Reply = z.infer<typeof replySchema>;

const kindSchema = z.strictObject({
  mechanism: z.enum(Object.keys(MECHANISMS) as MechanismName[]),
  plans: wordsSchema,
  names: wordsSchema,
  /** Left out, it suits them all. */
  environments: wordsSchema.optional(),
  /** The least preference for combat at which it appears. */
  combat: shareSchema.default(0),
  styles: weightsSchema,
  prize: prizeSchema.default('fair'),
  fixture: z.enum(FIXTURES).optional(),
  /** One of these stands at its heart. */
  figures: z.array(lookSchema.partial()).default([]),
  /** What its figure or its guard is called. They speak any line that is all in double quotes. */
  speaker: z.string().optional(),
  waves: z.array(wordsSchema).default([]),
  /** Whether the first wave stands in plain sight. */
  guarded: z.boolean().default(false),
  /** The fewest moves that its puzzle may take. */
  least: z.int().min(1).max(20).default(1),
  landmarks: z.array(z.string()).default([]),
  questions: z
    .array(z.strictObject({ text: z.string(), replies: z.array(replySchema).min(1).max(3) }))
    .default([]),
  prompts: z.record(z.string(), z.string()).default({}),
  lines: z.record(z.string(), wordsSchema),
});

export type PieceKind = z.infer<typeof kindSchema>;

const countSchema = z.number().min(0).max(4);

export const setPiecesSchema = z.strictObject({
  format: z.literal(1),
  /** How many lie beside the roads of a bridge, at a preference for exploration of 0 and of 1. */
  wayside: z.tuple([countSchema, countSchema]),
  words: z.strictObject({ leave: z.string(), poor: z.string(), forgotten: z.string() }),
  kinds: z.record(z.string(), kindSchema),
});

export type SetPieces = z.infer<typeof setPiecesSchema>;
