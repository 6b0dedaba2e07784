import { z } from 'zod';
import { conditionsSchema, moodSchema } from './behaviours.ts';
import { weightsSchema } from './styles.ts';
import { templateSchema } from './wording.ts';

/** The topic that anyone may raise when the hero stops to talk. */
export const SMALL_TALK = 'small-talk';

const replySchema = z.strictObject({
  text: templateSchema,
  styles: weightsSchema,
  answer: templateSchema.optional(),
  /** Of the answer. */
  mood: moodSchema,
});

const questionSchema = z.strictObject({
  when: conditionsSchema.default([]),
  line: templateSchema,
  /** What it is about, for when the reply is brought up later: `the wasps`. */
  about: z.string().nullable().default(null),
  mood: moodSchema,
  replies: z.array(replySchema).min(2).max(4),
});

const topicSchema = z.strictObject({
  /** It is not raised until this many seconds of play after the last question on any topic. */
  pause: z.number().min(0),
  questions: z.array(questionSchema).min(1),
});

export const repliesSchema = z.strictObject({
  format: z.literal(1),
  topics: z.object({ [SMALL_TALK]: topicSchema }).catchall(topicSchema),
});

export type Topics = Record<string, z.infer<typeof topicSchema>>;
