import { z } from 'zod';
import { beatSchema, linesSchema as lines } from './behaviours.ts';
import { weightsSchema } from './styles.ts';
import { templateSchema } from './wording.ts';

export type { Emote, Mood } from './behaviours.ts';

/** How a step of a PDDL task is staged. Its verb is the manner, a colon, and the action's own name. */
export const MANNERS = ['deed', 'departure', 'journey', 'happening'] as const;

export type Manner = (typeof MANNERS)[number];

const verbStagingSchema = z.strictObject({
  /** What the hero is told to do, as `who`. */
  objective: templateSchema,
  /** The label of the action button. Without one, the scene starts as the hero comes near. */
  prompt: templateSchema.optional(),
  /** Its label among the things that the hero may do unasked. Without one, they do it only as a step. */
  freely: templateSchema.optional(),
  /** How long the hero has for it, besides the journey, and what whoever caused it does after that. */
  deadline: z.strictObject({ seconds: z.number().min(10), otherwise: z.string().optional() }).optional(),
  /** What it happens beside. */
  at: z.enum(['other', 'item', 'gate', 'stage']),
  /** It plays in the open, even at a place with an interior. */
  outdoors: z.boolean().default(false),
  /** The two walk there together. */
  journey: z.boolean().default(false),
  /** The play styles that doing it shows, and that being asked to do it pleases. */
  styles: weightsSchema.default({}),
  chronicle: templateSchema,
  scene: z
    .array(beatSchema)
    .refine(
      (beats) => beats.filter((beat) => beat.do === 'perform').length === 1,
      'Give one "do: perform" beat.',
    ),
});

/** A line of the epilogue, and whose it is. Every condition that is given must hold. */
const fateSchema = z.strictObject({
  of: z.enum(['hero', 'friend', 'foe', 'place']).optional(),
  when: z.string().optional(),
  ending: z.enum(['planned', 'alternative', 'fallback']).optional(),
  /** An entry of the chronicle. The three fields below narrow it. */
  deed: z.string().optional(),
  unasked: z.boolean().default(false),
  toward: z.enum(['friend', 'foe', 'villain']).optional(),
  times: z.int().min(1).default(1),
  lines: z.array(templateSchema).min(1),
});

export const stagingSchema = z.strictObject({
  format: z.literal(1),
  verbs: z.record(z.string(), verbStagingSchema),
  /** For a verb that has no staging of its own. */
  narrated: verbStagingSchema,
  manners: z.record(z.enum(MANNERS), verbStagingSchema),
  /** The play styles that are shown by beating a wild enemy and by opening a chest. */
  sidelines: z.strictObject({ fight: weightsSchema, chest: weightsSchema }),
  /** By environment, where `at` would read badly. */
  prepositions: z.record(z.string(), z.string()),
  objectives: z.strictObject({ go: templateSchema, meet: templateSchema, join: templateSchema }),
  prompts: z.strictObject({
    talk: templateSchema,
    look: templateSchema,
    open: templateSchema,
    /** In these three, {other} is whoever is asked, and is left out when nobody else could be. */
    why: templateSchema,
    whether: templateSchema,
    motive: templateSchema,
  }),
  remarks: z.strictObject({
    joined: lines,
    defeated: lines,
    fled: lines,
    locked: lines,
    notYet: lines,
    deadline: lines,
    impossible: lines,
  }),
  /** What people say of what they know. {deed} is an event, and {other} whoever told them of it. */
  hearsay: z.strictObject({
    reproach: lines,
    furtherReproach: lines,
    staleReproach: lines,
    praise: lines,
    jeer: lines,
    cheer: lines,
    news: lines,
    rumour: lines,
    firstHand: lines,
    discovery: lines,
    confidence: lines,
    confession: lines,
    grievance: lines,
    saga: lines,
    outset: lines,
    sequel: lines,
    denial: lines,
    correction: lines,
    testimony: lines,
    embittered: lines,
    spillover: lines,
    consequence: lines,
    because: lines,
    besides: lines,
    surmise: lines,
    desire: lines,
  }),
  /** The first entry whose fact is true of a character gives their fate. */
  fates: z.array(fateSchema),
});

export type Staging = z.infer<typeof stagingSchema>;
export type VerbStaging = z.infer<typeof verbStagingSchema>;

export const mannerOf = (verb: string): Manner | undefined =>
  verb.includes(':') ? MANNERS.find((manner) => verb.startsWith(`${manner}:`)) : undefined;

export function stagingOf(staging: Staging, verb: string): VerbStaging {
  const manner = mannerOf(verb);
  if (manner) return staging.manners[manner];
  return Object.hasOwn(staging.verbs, verb) ? staging.verbs[verb] : staging.narrated;
}
