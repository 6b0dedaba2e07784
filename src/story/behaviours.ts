import { z } from 'zod';
import { weightsSchema } from './styles.ts';
import { spokenSchema } from './wording.ts';

export const MOODS = ['calm', 'glad', 'angry', 'sad', 'afraid'] as const;
export const EMOTES = ['alarm', 'wonder', 'love', 'anger', 'sparkle'] as const;

export type Mood = (typeof MOODS)[number];
export type Emote = (typeof EMOTES)[number];

/** What a condition can ask besides the story's facts, and the arguments that each takes. */
export const SENSES = {
  hero: ['person'],
  armed: ['person'],
  beast: ['person'],
  unliving: ['person'],
  foe: ['person'],
  villain: ['person'],
  local: ['person'],
  weakened: ['person'],
  upset: ['person'],
  barred: ['person'],
  'left-alone': ['person', 'number'],
  near: ['person', 'spot', 'number'],
  undisturbed: [],
  'to-the-death': [],
  'just-parted': [],
  'foes-at-most': ['number'],
} as const;

/** The goals that characters take up when something happens to them. */
export const REACTIONS = ['struck', 'beaten', 'spared', 'barred', 'deserted', 'alarmed'] as const;
/** The goal that plays each step of the plot. */
export const PLAY_SCENE = 'play-scene';
/** The goal whose one behaviour is the verb's own `scene`. */
export const ACT_OUT = 'act-out';

export type Sense = keyof typeof SENSES;
export type ReactionGoal = (typeof REACTIONS)[number];

const conditionSchema = z.string().transform((text) => {
  const words = text.trim().split(/\s+/);
  const holds = words[0] !== 'not';
  const [name = '', ...args] = holds ? words : words.slice(1);
  return { holds, name, args };
});

/** All of them must hold. */
export const conditionsSchema = z.array(conditionSchema);
export const moodSchema = z.enum(MOODS).default('calm');
export const linesSchema = z.array(spokenSchema).min(1);

const role = z.enum(['who', 'other']);

function beat<Name extends string, Shape extends z.ZodRawShape>(name: Name, shape: Shape) {
  return z.strictObject({
    do: z.literal(name),
    by: role.default('who'),
    /** It succeeds as soon as this holds, whatever it is in the middle of. */
    success: conditionsSchema.min(1).optional(),
    /** It starts again whenever it ends. */
    persistent: z.boolean().optional(),
    /** Its failure counts as success. */
    optional: z.boolean().optional(),
    ...shape,
  });
}

export const beatSchema = z.discriminatedUnion('do', [
  beat('subgoal', { goal: z.string() }),
  beat('wait', { seconds: z.number().min(0).max(30).optional() }),

  beat('say', { mood: moodSchema, lines: linesSchema }),
  beat('narrate', { lines: linesSchema }),
  /** With `once`, it is passed over when all of its lines have been heard. */
  beat('bark', { lines: linesSchema, once: z.boolean().optional() }),
  beat('ask', { topic: z.string() }),
  beat('gesture', {}),
  beat('emote', { show: z.enum(EMOTES) }),

  beat('go', { to: z.enum(['mark', 'other']) }),
  beat('appear', {}),
  beat('usher', {}),
  beat('face', {}),
  beat('find-way-round', {}),
  beat('walk-on', {}),
  beat('flee', {}),
  beat('cower', {}),

  beat('fight', {}),
  beat('duel', {}),
  beat('battle', { against: z.string(), count: z.int().min(1).max(8) }),
  beat('rout', {}),
  beat('perform', {}),
]);

const behaviourSchema = z.strictObject({
  order: z.enum(['sequential', 'parallel']).default('sequential'),
  /** It is chosen only if this holds. */
  precondition: conditionsSchema.default([]),
  /** It is chosen only if this holds, and fails as soon as it does not. */
  context: conditionsSchema.default([]),
  specificity: z.int().default(0),
  styles: weightsSchema.default({}),
  /** How many of a parallel behaviour's beats must succeed. Left out, all of them. */
  needed: z.int().min(1).optional(),
  beats: z.array(beatSchema),
});

export const behavioursSchema = z.strictObject({
  format: z.literal(1),
  goals: z.record(z.string(), z.array(behaviourSchema).min(1)),
});

export type Condition = z.infer<typeof conditionSchema>;
export type Role = z.infer<typeof role>;
/** A line that a story's author wrote, which anyone may be given. */
type Recital = Omit<Extract<z.infer<typeof beatSchema>, { do: 'say' }>, 'do' | 'lines'> & {
  do: 'recite';
  speaker: string | null;
  text: string;
};
export type Beat = z.infer<typeof beatSchema> | Recital;
export type Behaviour = Omit<z.infer<typeof behaviourSchema>, 'beats'> & { beats: Beat[] };
/** The ways to reach each goal. */
export type Goals = Record<string, Behaviour[]>;
