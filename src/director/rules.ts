import { z } from 'zod';
import { lookSchema, PRONOUNS } from '../story/look.ts';
import { weightsSchema } from '../story/styles.ts';
import { templateSchema } from '../story/wording.ts';

const lines = z.array(templateSchema).min(1);
const verbs = z.array(z.string()).default([]);

/** The verbs that a repair may give someone: those done alone, to a friend of the hero's, and to a foe. */
const remediesSchema = z.strictObject({ alone: verbs, friend: verbs, foe: verbs });

const newcomerFields = {
  styles: weightsSchema,
  /** Who they may be. The first whose name is not in use is taken, from a seeded place in the list. */
  people: z
    .array(
      z.strictObject({
        name: z.string().min(1),
        pronouns: z.enum(PRONOUNS),
        look: lookSchema.partial().default({}),
      }),
    )
    .min(1),
  /** The narrator brings them on, and then they speak. */
  entrance: lines,
  says: lines,
};

const extraSchema = z.strictObject({
  ...newcomerFields,
  /** The player's deeds that can call them in. */
  after: z.array(z.string()).min(1),
  does: z.array(z.string()).min(1),
  /** How often they come in one game. */
  calls: z.int().min(1).default(1),
});

const understudySchema = z.strictObject({
  ...newcomerFields,
  /** Whether they take after the one whom they replace. */
  resembles: z.boolean().default(false),
});

export const directorRulesSchema = z.strictObject({
  format: z.literal(1),
  remedies: z.strictObject({
    hero: remediesSchema,
    friend: remediesSchema,
    foe: remediesSchema,
    dead: remediesSchema,
  }),
  extras: z.record(z.string(), extraSchema),
  understudies: z.strictObject({ friend: understudySchema, foe: understudySchema, beast: understudySchema }),
  /** Facts about a role that its understudy does not take on. */
  personal: z.array(z.string()),
  /** Verbs in which nobody can stand in for another. */
  irreplaceable: verbs,
  /** Verbs so like each other that to refuse one is to refuse them all. */
  alike: z.array(verbs).default([]),
  /** Whether only the player may break an open link. If free characters may too, their deeds are repaired alike. */
  shielded: z.boolean().default(true),
  intervention: z.strictObject({
    budget: z.int().min(0).max(99),
    /** What it is spent to prevent. */
    prevents: z.enum(['fallback', 'later-outcome']),
    /** By the verb that is foiled. A verb with no lines is never foiled. */
    lines: z.record(z.string(), lines),
  }),
  /** How far one deed moves the player's styles, by how freely it was chosen. */
  learning: z.strictObject({
    free: z.number().min(0).max(1),
    planned: z.number().min(0).max(1),
    reply: z.number().min(0).max(1),
    encounter: z.number().min(0).max(1),
  }),
  notices: z.strictObject({
    refused: lines,
    missed: lines,
    restored: lines,
    errand: lines,
    dropped: lines,
    lost: lines,
    outcome: lines,
    /** The errand that leads to a later outcome. */
    salvage: lines,
    fallback: lines,
    /** Said by someone who saw the deed. */
    witness: lines,
    /** Said in its place, if the deed was a killing. */
    mourner: lines,
  }),
});

export type DirectorRules = z.infer<typeof directorRulesSchema>;
type Extra = z.infer<typeof extraSchema>;
export type Casting = Pick<Extra, keyof typeof newcomerFields>;

/** Stands for turning down an objective, where a verb would stand. */
export const REFUSE = 'refuse';
