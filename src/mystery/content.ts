import { z } from 'zod';
import { table } from '../society/content.ts';
import { KINSHIPS } from '../society/society.ts';
import { MOODS } from '../story/behaviours.ts';
import { lookSchema, PRONOUNS } from '../story/look.ts';
import { weightsSchema } from '../story/styles.ts';
import { caseLineSchema as line, templateSchema } from '../story/wording.ts';
import { AXES, pairOf, pairsAmong } from './relations.ts';

/** The three people whom a motive is about. */
export const ROLES = ['culprit', 'victim', 'third'] as const;
export const DIFFICULTIES = ['gentle', 'tricky', 'fiendish'] as const;
export const FEWEST_SUSPECTS = 4;

export type Role = (typeof ROLES)[number];
export type Difficulty = (typeof DIFFICULTIES)[number];

const format = z.literal(1);
const role = z.enum(ROLES);
const axis = z.enum(AXES);
const share = z.number().min(0).max(1);
const lines = z.array(line).min(1);
const level = z.int().min(-10).max(10);
const linesFor = <const Key extends string>(...keys: Key[]) => z.record(z.enum(keys), lines);

const crimeSchema = z.strictObject({
  /** The concept above it in the ontology. */
  is: z.string(),
  /** What it counts as in the chronicle. */
  verb: z.string(),
  motives: z.array(z.string()).min(2, 'Give at least two, so that there is something to work out.'),
  deeds: z
    .array(
      z.strictObject({
        title: line,
        things: z.array(z.string()).min(1),
        found: line,
        done: templateSchema,
        sound: line,
      }),
    )
    .min(1),
});

const motiveSchema = z.strictObject({
  is: z.string(),
  /** An event that could give it. One of the `verbs` from the chronicle serves, or else one of `events` is added. */
  ground: z.strictObject({
    by: role,
    to: role,
    verbs: z.array(z.string()).default([]),
    adds: z.string(),
    events: z.array(templateSchema).min(1),
    isCourtship: z.boolean().default(false),
  }),
  /** The feeling that makes a motive of the event. */
  hinge: z.strictObject({ from: role, to: role, axis, sign: z.literal([1, -1]) }),
  /** How a gossip puts the two together. */
  if: lines,
  holds: line,
  fails: line,
  confession: lines,
});

export const ontologySchema = z.strictObject({
  format,
  /** Each broader concept, and the one above it. */
  concepts: z.record(z.string(), z.string().nullable()).transform((rows) => new Map(Object.entries(rows))),
  crimes: table(crimeSchema),
  motives: table(motiveSchema),
});

const storedCaseSchema = z.strictObject({
  name: z.string(),
  crime: z.string(),
  motive: z.string(),
  feelings: z.partialRecord(
    z.enum(pairsAmong(ROLES).map(([from, to]) => pairOf(from, to))),
    z.tuple([level, level, level]),
  ),
});

export const caseBaseSchema = z.strictObject({ format, cases: z.array(storedCaseSchema).min(1) });

const difficultySchema = z.strictObject({
  name: z.string(),
  about: z.string(),
  suspects: z.int().min(FEWEST_SUSPECTS).max(8),
  hours: z.int().min(2).max(5),
  /** How many have no alibi, the culprit included, and how many of those lie about it. */
  secretive: z.int().min(2).max(FEWEST_SUSPECTS),
  lying: z.int().min(0).max(FEWEST_SUSPECTS),
  /** How many innocents the trace fits too. One of these is drawn. */
  doubles: z
    .array(
      z
        .int()
        .min(1)
        .max(FEWEST_SUSPECTS - 1),
    )
    .min(1),
  /** The least share of cases in which an innocent can be cleared only by their feelings. */
  byFeelings: share,
  /** How many others lie about some other hour. The rest refuse to speak of one. */
  fibbing: z.int().min(0).max(4),
  /** The chance that a suspect has a second grievance. */
  secondGrounds: share,
  /** How many feelings are shown and not told. */
  displays: z.int().min(0).max(4),
  /** Whether a witness may give the hour only by where they were. */
  isRoundabout: z.boolean(),
});

const shiftSchema = z.strictObject({ verb: z.string(), events: z.array(templateSchema).min(1) });

export const caseRulesSchema = z.strictObject({
  format,
  difficulties: z.record(z.enum(DIFFICULTIES), difficultySchema),
  /** The hours at which the time in question may begin. */
  begins: z.array(z.int().min(0).max(19)).min(1),
  /** The furthest that a stored case moves a feeling. */
  mostShift: z.int().min(1).max(20),
  shifts: z.record(axis, z.strictObject({ up: shiftSchema, down: shiftSchema })),
  /** By the tag of the objects that make the place. */
  haunts: table(
    z.strictObject({ name: z.string(), there: z.string(), mark: z.string(), undisturbed: z.string() }),
  ),
  secrets: z.array(z.strictObject({ told: line, trace: line })).min(1),
  offers: z.strictObject({
    styles: weightsSchema,
    /** The chance in a settlement, for a player with none of the styles and one with all. */
    chance: z.tuple([share, share]),
    /** What each case that is taken adds, and each that is refused takes away. */
    appetite: share,
    coins: z.int().min(0),
  }),
});

const memberSchema = z.strictObject({
  name: z.string().min(1),
  pronouns: z.enum(PRONOUNS),
  trade: z.string(),
  personality: z.string().optional(),
  desire: z.string().optional(),
  /** What others of the cast, by name, are to them. */
  kin: z.record(z.string(), z.enum(KINSHIPS)).default({}),
  look: lookSchema.partial().default({}),
  hello: z.array(line).min(1),
});

export const manorSchema = z.strictObject({
  format,
  name: z.string().min(1),
  /** The environment that it stands in, and the prefab of its rooms. */
  theme: z.strictObject({ environment: z.string(), plan: z.string() }),
  /** How the household looks as it greets the detective. */
  mood: z.enum(MOODS),
  background: lines,
  detective: memberSchema.pick({ name: true, pronouns: true, look: true }),
  /** The days that the household has lived together, and the days between cases. */
  past: z.int().min(0).max(365),
  interval: z.int().min(1).max(30),
  /** All that its people do of their own accord. */
  verbs: z.array(z.string()),
  cast: z.array(memberSchema),
});

const BANDS = ['strong-', 'moderate-', 'weak-', 'balanced', 'weak', 'moderate', 'strong'] as const;

export const bandName = (band: number): (typeof BANDS)[number] => BANDS[band + 3];

export const caseWordsSchema = z.strictObject({
  format,
  hours: z.array(z.string()).length(12, 'Give the twelve hours, from one.'),
  rules: lines,
  testimony: z.record(axis, linesFor(...BANDS)),
  displays: z.record(axis, linesFor('against', 'balanced', 'for')),
  /** What the board calls each band of each axis. */
  feelings: z.record(axis, z.array(z.string()).length(BANDS.length)),
  clues: linesFor(
    'together',
    'stayed',
    'alone',
    'private',
    'refusal',
    'heard',
    'heardWhile',
    'trail',
    'undisturbed',
    'confession',
    'stonewall',
    'proof',
    'ground',
    'since',
  ),
  reasoning: linesFor(
    'hour',
    'hourWhile',
    'trail',
    'alibi',
    'elsewhere',
    'caughtOut',
    'caughtByTrace',
    'proof',
    'proofEarlier',
    'noMotive',
    'left',
    'stale',
    'motive',
  ),
  nudges: linesFor('hour', 'trail', 'lie', 'cleared', 'motive', 'compare', 'accuse', 'enough'),
  talk: linesFor(
    'pitch',
    'summons',
    'accept',
    'later',
    'decline',
    'declined',
    'taken',
    'interval',
    'menu',
    'spent',
    'askEvening',
    'askOthers',
    'challenge',
    'leave',
    'unshaken',
    'gather',
    'abandoned',
    'denial',
    'wronged',
    'solved',
    'unproved',
    'mistaken',
    'thanks',
    'wasCaught',
    'wasWronged',
    'wasHelped',
    'wasFailed',
    'gotAway',
    'sawCaught',
    'sawAccused',
  ),
  leads: linesFor('call', 'question', 'search', 'watch', 'confront', 'accuse', 'look'),
});

export type Crime = z.infer<typeof crimeSchema>;
export type Motive = z.infer<typeof motiveSchema>;
export type StoredCase = z.infer<typeof storedCaseSchema>;
export type Level = z.infer<typeof difficultySchema>;
export type Words = z.infer<typeof caseWordsSchema>;
export type Manor = z.infer<typeof manorSchema>;

export interface MysteryContent extends z.infer<typeof ontologySchema>, z.infer<typeof caseRulesSchema> {
  cases: StoredCase[];
  manor: Manor;
  words: Words;
  /** Why the design can have no cases, or no manor. */
  misfits: { cases?: string; manor?: string };
}
