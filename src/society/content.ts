import { z } from 'zod';
import type { ChronicleEntry } from '../story/chronicle.ts';
import type { Pronouns } from '../story/look.ts';
import type { Staging } from '../story/staging.ts';
import { templateSchema } from '../story/wording.ts';
import type { Verb } from './verbs.ts';

/** What someone can choose to do with a turn. All but `work`, `visit` and `lie` are named for their verb. */
export const PURSUITS = [
  'work',
  'visit',
  'trade',
  'gossip',
  'court',
  'ally',
  'give',
  'heal',
  'forgive',
  'discover',
  'search',
  'quarrel',
  'lie',
  'steal',
  'betray',
  'subdue',
  'kill',
  'seize',
  'destroy',
] as const;

export type Pursuit = (typeof PURSUITS)[number];

const format = z.literal(1);
const pursuit = z.enum(PURSUITS);
const share = z.number().min(0).max(1);
const strength = z.number().min(0).max(10);
const lines = z.array(templateSchema).min(1);
const words = z.string().transform((text) => text.trim().split(/\s+/));

/** A table with at least one row. It becomes a Map, since a row's name can be any word. */
export const table = <Row extends z.ZodType>(row: Row) =>
  z
    .record(z.string(), row)
    .refine((rows) => Object.keys(rows).length > 0, 'Give at least one.')
    .transform((rows) => new Map(Object.entries(rows)));

/** A factor for each pursuit, in the order of PURSUITS. */
const favours = z
  .partialRecord(pursuit, z.number().min(0).max(20))
  .transform((factors) => Float64Array.from(PURSUITS, (each) => factors[each] ?? 1));

const chances = z
  .partialRecord(
    pursuit,
    z.number().min(0, 'A probability cannot be below 0.').max(1, 'A probability cannot be above 1.'),
  )
  .superRefine((row, context) => {
    const total = Object.values(row).reduce((sum, chance) => sum + chance, 0);
    if (Math.abs(total - 1) > 1e-6)
      context.addIssue(`These probabilities add up to ${Number(total.toFixed(6))}. Make them add up to 1.`);
  })
  .transform((row) => Float64Array.from(PURSUITS, (each) => row[each] ?? 0));

export const naturesSchema = z.strictObject({
  format,
  desires: table(
    z.strictObject({
      wants: z.string(),
      /** The same, as a villain wants it. */
      warped: z.string().optional(),
      excuses: z.partialRecord(pursuit, lines).default({}),
      chances,
      trusts: table(z.number().min(-10).max(10)),
    }),
  ),
  personalities: table(z.strictObject({ favours, temper: z.number().min(0).max(3), stealth: share })),
  flaws: table(
    z.strictObject({
      called: z.string(),
      lapses: z.array(pursuit).min(1),
      needs: z.array(z.string()).min(1),
    }),
  ),
  needs: table(z.strictObject({ lesson: templateSchema, metBy: z.array(pursuit).min(1) })),
});

export const folkSchema = z.strictObject({
  format,
  homelands: table(z.strictObject({ folk: z.string(), favours })),
  trades: table(z.strictObject({ favours, might: z.number().min(0).max(3).default(1) })),
  /** A name is a beginning joined to an ending. */
  surnames: z.tuple([words, words]),
  towns: z.tuple([words, words]),
  heirlooms: z.tuple([words, words]),
  wilds: table(words),
});

const meaningSchema = z.strictObject({
  /** How well worth telling it is. What is worth nothing is not remembered either. */
  news: strength.default(0),
  harm: strength.default(0),
  kindness: strength.default(0),
  /** How much of that is felt by those who care for the one it was done to, and by those who live there. */
  friends: share.default(0.4),
  locals: share.default(0),
  /** How much rivalry it stirs in someone who loves one of the pair. */
  jealousy: share.default(0),
  /** It is wrong enough to make a villain of its victim. */
  grave: z.boolean().default(false),
  /** It leaves something for passers-by to find. */
  traces: z.boolean().default(false),
  /** Ways to tell it, in place of the sentence in staging.yaml. */
  told: lines.optional(),
  /** How it is put after "that", where that sentence would not do. */
  recalled: templateSchema.optional(),
});

export const deedsSchema = z.strictObject({
  format,
  verbs: table(meaningSchema),
  pursuits: z.partialRecord(
    pursuit,
    z.strictObject({
      /** The rivalry below which nobody does it. Above that, it grows likelier up to a rivalry of 10. */
      grudge: strength.default(0),
      /** The least weight of the chief grievance, so that hard words alone never lead to it. */
      wrong: strength.default(0),
      /** How far conscience stands in its way. */
      wicked: share.default(0),
      /** It can be done by stealth. */
      furtive: z.boolean().default(false),
      /** Multiplies its chance in a restless society, such as a game's. */
      restless: z.number().min(0).max(100).default(1),
    }),
  ),
});

export const ROLES = ['who', 'other', 'third'] as const;

const role = z.enum(ROLES).optional();
const earlierStep = z.int().min(1).optional();

const stepSchema = z.strictObject({
  does: z.array(z.string()).min(1),
  by: role,
  to: role,
  blames: role,
  lie: z.literal(true).optional(),
  unseen: z.literal(true).optional(),
  /** It shares the first step's item, or its place. */
  same: z.enum(['item', 'place']).optional(),
  because: earlierStep,
  about: earlierStep,
});

export const patternsSchema = z.strictObject({
  format,
  patterns: table(
    z.strictObject({ title: templateSchema, told: lines, steps: z.array(stepSchema).min(2).max(6) }),
  ),
});

const kinWords = z.strictObject({ she: z.string(), he: z.string(), they: z.string() });

export const phrasesSchema = z.strictObject({
  format,
  somebody: z.string(),
  kin: z.record(z.enum(['spouse', 'parent', 'child', 'sibling', 'cousin', 'ally', 'sweetheart']), kinWords),

  events: z.record(
    z.enum([
      'gossip',
      'lie',
      'discover',
      'foiled',
      'unseen',
      'ousted',
      'spite',
      'accusation',
      'freshQuarrel',
    ]),
    lines,
  ),
  recalled: z.record(z.enum(['gossip', 'lie', 'accusation', 'discover', 'foiled', 'ousted']), templateSchema),
  trifles: z.record(z.enum(['trade', 'any']), lines),
  attempts: table(z.string()),
  reasons: z.record(
    z.enum([
      'own',
      'suffered',
      'kindness',
      'saw',
      'told',
      'found',
      'sequel',
      'ally',
      'untrue',
      'lied',
      'mistaken',
      'pardon',
      'root',
    ]),
    lines,
  ),
  fates: z.record(
    z.enum(['killed', 'rules', 'uprooted', 'resolved', 'unresolved', 'unsuspected', 'notorious', 'widowed']),
    lines,
  ),
  backstory: z.strictObject({ first: templateSchema, next: lines, last: templateSchema }),
  seasons: z.array(z.string()).min(1),
  provocations: z.record(
    z.enum(['beast', 'person']),
    z
      .array(
        z.strictObject({
          offence: templateSchema,
          verb: z.enum(['subdue', 'betray', 'seize']),
          wrong: templateSchema,
        }),
      )
      .min(1),
  ),
});

export type Meaning = z.infer<typeof meaningSchema>;
export type PatternStep = z.infer<typeof stepSchema>;
export type Phrases = z.infer<typeof phrasesSchema>;

type Rows<Schema extends z.ZodType> = Omit<z.infer<Schema>, 'format'>;

/** All that a society draws on. */
export interface SocietyContent
  extends Rows<typeof naturesSchema>,
    Rows<typeof folkSchema>,
    Rows<typeof patternsSchema>,
    Pick<z.infer<typeof deedsSchema>, 'pursuits'> {
  verbs: Map<string, Verb>;
  meanings: Map<string, Meaning>;
  phrases: Phrases;
  staging: Staging;
  firstNames: Map<Pronouns, string[]>;
}

const UNREMARKABLE = meaningSchema.parse({});

export const meaningOf = ({ meanings }: SocietyContent, verb: string): Meaning =>
  meanings.get(verb) ?? UNREMARKABLE;

export type Tone = 'harm' | 'kindness' | 'neither';

export function toneOf(content: SocietyContent, { verb, foils }: ChronicleEntry): Tone {
  const { harm, kindness } = meaningOf(content, foils ?? verb);
  return harm > 0 ? 'harm' : kindness > 0 ? 'kindness' : 'neither';
}

/** A row that loading or founding has made sure of. */
export function rowOf<Row>(rows: ReadonlyMap<string, Row>, name: string): Row {
  const row = rows.get(name);
  if (row === undefined) throw new Error(`The society knows nothing of "${name}".`);
  return row;
}
