import { z } from 'zod';
import { suggest } from '../core/diagnostics.ts';
import { readYaml, type YamlFile } from '../core/yaml.ts';
import { rowOf, type SocietyContent } from '../society/content.ts';
import { moodSchema } from '../story/behaviours.ts';
import { weightsSchema } from '../story/styles.ts';
import { slotsIn, templateSchema } from '../story/wording.ts';
import type { Creatures } from './creatures.ts';
import type { Figures } from './figures.ts';
import type { PackFiles } from './files.ts';
import { shippedFiles } from './shipped.ts';

const FILE = 'society/quests.yaml';

const partSchema = z.enum(['hero', 'giver', 'other', 'third']);
const variantsSchema = z.array(templateSchema).min(1);

/** Without `by`, the narrator says it. */
const lineSchema = z.strictObject({ by: partSchema.optional(), line: templateSchema, mood: moodSchema });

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
  task: z.enum(['search', 'fight', 'lead', 'watch', 'creep', 'plead']),
  at: z.enum(['site', 'midway']).default('site'),
  objective: templateSchema,
  /** For a fight, the creatures of each wave. */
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
  pitch: variantsSchema,
  mood: moodSchema,
  /** Done when the quest is taken. */
  deeds: z.array(deedSchema).default([]),
  steps: z.array(stepSchema).min(1),
  dilemma: z.strictObject({
    with: z.enum(['giver', 'other', 'site']),
    objective: templateSchema,
    line: templateSchema,
    mood: moodSchema,
    outcomes: z
      .record(z.string(), outcomeSchema)
      .refine((outcomes) => [2, 3].includes(Object.keys(outcomes).length), 'Give two or three outcomes.'),
  }),
});

const OCCASIONS = [
  ...['grudge', 'threat', 'distrust', 'desire', 'calling', 'accept', 'decline', 'declined', 'taken'],
  ...['waiting', 'persevere', 'giveUp', 'ponder', 'return', 'meanwhile', 'quiet', 'catchUp', 'wave'],
  ...['spotted', 'watched', 'plea', 'rebuff', 'search', 'creep', 'offered'],
  ...['abandoned', 'died', 'burned', 'calledAway', 'ended'],
] as const;

const questsSchema = z.strictObject({
  format: z.literal(1),
  /** How many are on offer at once. */
  offers: z.int().min(0).max(8),
  lines: z.record(z.enum(OCCASIONS), variantsSchema),
  /** For each desire, the argument that moves someone who has it. */
  appeals: z.record(z.string(), templateSchema),
  kinds: z.record(z.string(), kindSchema),
});

export type Quests = z.infer<typeof questsSchema>;
export type QuestKind = z.infer<typeof kindSchema>;
export type QuestStep = z.infer<typeof stepSchema>;
export type QuestDeed = z.infer<typeof deedSchema>;
export type QuestLine = z.infer<typeof lineSchema>;
export type Outcome = z.infer<typeof outcomeSchema>;
export type Part = z.infer<typeof partSchema>;
export type Occasion = (typeof OCCASIONS)[number];

interface Known {
  society: SocietyContent;
  creatures: Creatures;
  figures: Figures;
}

type Path = PropertyKey[];
type Fail = YamlFile<Quests>['fail'];

/** Every text in some data, with its path. */
function textsIn(data: unknown, path: Path): [Path, string][] {
  if (typeof data === 'string') return [[path, data]];
  if (typeof data !== 'object' || data === null) return [];
  return Object.entries(data).flatMap(([key, value]) => textsIn(value, [...path, key]));
}

function checkParts(fail: Fail, path: Path, kind: QuestKind): void {
  const needsOther = kind.steps.some(({ task }) => ['watch', 'creep', 'plead'].includes(task));
  const noOther = 'With the motive "desire" there is no other person. Give another motive.';
  if (kind.motive === 'desire' && needsOther) fail([...path, 'motive'], noOther);
  for (const [where, text] of textsIn(kind, path)) {
    const slots = [text, ...slotsIn(text)];
    if (kind.motive === 'desire' && slots.includes('other')) fail(where, noOther);
    if (kind.items.length === 0 && slots.includes('item'))
      fail(where, 'List the "items" that {item} may be.');
  }
  for (const [index, { task, waves }] of kind.steps.entries()) {
    if ((task === 'fight') !== waves.length > 0)
      fail([...path, 'steps', index], 'A fight needs "waves", and no other task has them.');
  }
}

function checkDeeds(fail: Fail, path: Path, kind: QuestKind, { verbs }: SocietyContent): void {
  const lists: [Path, QuestDeed[]][] = [
    [[], kind.deeds],
    ...kind.steps.map(({ deeds }, index): [Path, QuestDeed[]] => [['steps', index], deeds]),
    ...Object.entries(kind.dilemma.outcomes).map(([name, { deeds }]): [Path, QuestDeed[]] => [
      ['dilemma', 'outcomes', name],
      deeds,
    ]),
  ];
  for (const [holder, deeds] of lists) {
    for (const [index, { verb, to }] of deeds.entries()) {
      const where = [...path, ...holder, 'deeds', index];
      const { kinds } = rowOf(verbs, verb);
      if (kinds.includes('person', 1) !== (to !== undefined))
        fail(
          where,
          to ? `"${verb}" is not done to anyone. Remove "to".` : `Say whom "${verb}" is done "to".`,
        );
      if (kinds.includes('item') && kind.items.length === 0)
        fail(where, `"${verb}" needs the quest's "items".`);
      if (['discover', 'gossip'].includes(verb) && !kind.deeds.some(({ unseen }) => unseen))
        fail(where, `"${verb}" needs a secret. Open the quest with a deed that is "unseen".`);
    }
  }
}

/** Each name that the file takes from another: its path, what it is, and the names that there are. */
function borrowedNames(name: string, kind: QuestKind, known: Known): [Path, string, string, string[]][] {
  const sorts: [RegExp, string, string[]][] = [
    [/^desires\./, 'desire', [...known.society.desires.keys()]],
    [/deeds\.\d+\.verb$/, 'verb', [...known.society.verbs.keys()]],
    [/^items\.\d+\.icon$/, 'icon', [...known.figures.icons.keys()]],
    [/^steps\.\d+\.waves\./, 'creature', Object.keys(known.creatures)],
  ];
  return textsIn(kind, []).flatMap(([path, text]) =>
    sorts
      .filter(([pattern]) => pattern.test(path.join('.')))
      .map(([, sort, names]): [Path, string, string, string[]] => [
        ['kinds', name, ...path],
        text,
        sort,
        names,
      ]),
  );
}

export function loadQuests(files: PackFiles, known: Known): Quests {
  const { data, fail } = readYaml(files[FILE], questsSchema);
  // A designer's own pack need not have all that the shipped quests name. It goes without those that do not fit.
  const isBorrowed = files[FILE] === shippedFiles[FILE];
  for (const [name, kind] of Object.entries(data.kinds)) {
    const stray = borrowedNames(name, kind, known).find(([, text, , names]) => !names.includes(text));
    if (stray && isBorrowed) {
      delete data.kinds[name];
      continue;
    }
    if (stray) {
      const [path, text, sort, names] = stray;
      fail(path, `There is no ${sort} "${text}". ${suggest(text, names)}`);
    }
    checkParts(fail, ['kinds', name], kind);
    checkDeeds(fail, ['kinds', name], kind, known.society);
  }
  return data;
}
