import { z } from 'zod';
import { moodSchema } from '../../story/behaviours.ts';
import { weightsSchema } from '../../story/styles.ts';
import { templateSchema } from '../../story/wording.ts';

const partSchema = z.enum(['hero', 'giver', 'other', 'third']);
const variantsSchema = z.array(templateSchema).min(1);

/** One wording, or a list of them. */
const wordingsSchema = z
  .union([z.string().transform((line) => [line]), z.array(z.string())], 'Write a line, or a list of them.')
  .pipe(variantsSchema);

/** Without `by`, the narrator says it. */
const lineSchema = z.strictObject({ by: partSchema.optional(), line: wordingsSchema, mood: moodSchema });

const deedSchema = z.strictObject({
  by: partSchema,
  verb: z.string(),
  to: partSchema.optional(),
  /** Nobody sees who did it. It is the secret that a later `discover` or `gossip` is about. */
  unseen: z.boolean().default(false),
  /** Whom a `gossip` falsely names. */
  blames: partSchema.optional(),
});

const stepSchema = z.strictObject({
  task: z.enum(['search', 'dig', 'fight', 'lead', 'watch', 'creep', 'plead']),
  at: z.enum(['site', 'midway']).default('site'),
  objective: templateSchema,
  /** For a fight, the creatures of each wave. For a dig, those that each wrong hole wakes. */
  waves: z.array(z.array(z.string()).min(1).max(6)).default([]),
  /** How long a watch lasts. */
  seconds: z.number().min(1).max(120).default(8),
  /** Said and done once it is over. */
  says: z.array(lineSchema).default([]),
  deeds: z.array(deedSchema).default([]),
});

const trustSchema = z.number().min(-10).max(10).default(0);

const outcomeSchema = z.strictObject({
  text: templateSchema,
  styles: weightsSchema,
  deeds: z.array(deedSchema).min(1, 'A choice must go into the chronicle. Give it a deed.'),
  says: z.array(lineSchema).default([]),
  /** What the giver says when the hero comes back. */
  report: lineSchema.omit({ by: true }),
  coins: z.int().min(0),
  /** Trust won or lost, besides what the deeds bring. */
  standing: z.strictObject({ giver: trustSchema, other: trustSchema, third: trustSchema }),
  /** What the third person says on hearing of it. */
  heard: lineSchema.omit({ by: true }),
  journal: templateSchema,
});

const kindSchema = z.strictObject({
  title: templateSchema,
  styles: weightsSchema,
  /** People who want these are the likeliest to ask it, and a hero who does is the likeliest to be asked. */
  desires: z.array(z.string()).min(1),
  /** What must lie between the giver and the other. With `desire`, there is no other. */
  motive: z.enum(['grudge', 'threat', 'distrust', 'desire']),
  site: z.enum(['away', 'giver', 'other']),
  /** Whether the other goes to the site. */
  lurks: z.boolean().default(false),
  items: z.array(z.strictObject({ name: z.string().min(1), icon: z.string() })).default([]),
  /** How the item starts: at the site, or `held` by the giver. */
  itemIs: z.enum(['hidden', 'lying', 'held']).default('hidden'),
  pitch: variantsSchema,
  mood: moodSchema,
  /** Done when the quest is taken. */
  deeds: z.array(deedSchema).default([]),
  steps: z.array(stepSchema).min(1),
  dilemma: z.strictObject({
    with: z.enum(['giver', 'other', 'site']),
    objective: templateSchema,
    line: wordingsSchema,
    mood: moodSchema,
    outcomes: z
      .record(z.string(), outcomeSchema)
      .refine((outcomes) => [2, 3].includes(Object.keys(outcomes).length), 'Give two or three outcomes.'),
  }),
});

const OCCASIONS = [
  ...['grudge', 'threat', 'distrust', 'desire', 'calling', 'accept', 'decline', 'declined', 'taken'],
  ...['waiting', 'persevere', 'giveUp', 'ponder', 'return', 'meanwhile', 'lately', 'catchUp', 'wave'],
  ...['spotted', 'watched', 'plea', 'rebuff', 'search', 'dig', 'emptyHole', 'creep'],
  ...['tip', 'withdrawn', 'offered', 'beckoning'],
  ...['abandoned', 'died', 'burned', 'calledAway', 'ended'],
] as const;

export const callingsSchema = z.strictObject({
  format: z.literal(1),
  kinds: z.record(z.string(), kindSchema),
});

export const questsSchema = callingsSchema.extend({
  /** How many are on offer at once. */
  offers: z.int().min(0).max(8),
  /** How many there are in all, so that a player can finish them. */
  perChapter: z.int().min(0),
  lines: z.record(z.enum(OCCASIONS), variantsSchema),
  /** For each desire, the argument that moves someone who has it. */
  appeals: z.record(z.string(), templateSchema),
});

/** `kinds` includes the callings, which are for a hero who has one of their desires. */
export type Quests = z.infer<typeof questsSchema> & { callings: string[] };
export type QuestKind = z.infer<typeof kindSchema>;
export type QuestStep = z.infer<typeof stepSchema>;
export type QuestDeed = z.infer<typeof deedSchema>;
export type QuestLine = z.infer<typeof lineSchema>;
export type Outcome = z.infer<typeof outcomeSchema>;
export type Part = z.infer<typeof partSchema>;
export type Occasion = (typeof OCCASIONS)[number];
