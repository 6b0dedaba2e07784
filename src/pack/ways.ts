import { z } from 'zod';
import { checkKnown } from '../core/diagnostics.ts';
import { readYaml } from '../core/yaml.ts';
import { weightsSchema } from '../story/styles.ts';
import { templateSchema } from '../story/wording.ts';
import { linesWith } from './combat.ts';
import type { PackFiles } from './files.ts';

const WAYS = ['fight', 'persuade', 'bribe', 'steal', 'trap', 'spare'] as const;
const GROUNDS = [
  'proof',
  'motive',
  'weakness',
  'want',
  'grievance',
  'shame',
  'fame',
  'warning',
  'hope',
  'secret',
] as const;
const LABELS = [
  'parley',
  'fight',
  'reason',
  'bribe',
  'feed',
  'withdraw',
  'reconsider',
  'purse',
  'weapon',
  'bind',
  'lay',
  'lift',
  'spare',
  'tend',
] as const;
const OCCASIONS = [
  'beast',
  'nothingToSay',
  'listens',
  'falters',
  'wavers',
  'unmoved',
  'slandered',
  'tooLittle',
  'unbought',
  'bought',
  'fed',
  'disarmed',
  'weakened',
  'snared',
  'bound',
  'tornFree',
  'laid',
  'noSnare',
  'spared',
  'tended',
  'withdrawn',
] as const;

const amount = z.number().positive();
const share = z.number().gt(0).max(1);
const names = z.array(z.string());

const waysSchema = z.strictObject({
  format: z.literal(1),
  styles: z.record(z.enum(WAYS), weightsSchema),
  learning: share,
  sight: z.strictObject({ range: amount.max(8), spread: z.number().min(-1).max(1) }),
  hearing: z.array(z.strictObject({ within: amount.max(8), seconds: amount })),
  deepSleep: amount,
  might: z.strictObject({ disarmed: amount, enraged: amount }),
  snares: z.strictObject({
    radius: amount,
    holds: z.strictObject({ seconds: amount, boss: amount, hurried: share }),
    knots: z.strictObject({ boss: z.int().min(1), seconds: amount }),
    passOver: names,
  }),
  bribes: z.strictObject({ purses: amount, foe: amount, villain: amount, food: z.string(), eaters: names }),
  purse: z.int().min(0),
  resolve: z.strictObject({ foe: amount, villain: amount }),
  natures: z
    .record(
      z.string(),
      z.strictObject({
        greed: amount.optional(),
        tells: linesWith('who'),
        /** In place of `tells`, for the tale's villain and for a friend who has betrayed the hero. */
        declares: linesWith('who').optional(),
        pleads: linesWith('who').optional(),
        /** Invites the hero's arguments. */
        asks: linesWith('who').optional(),
      }),
    )
    .refine((natures) => Object.keys(natures).length > 0, { error: 'Give at least one nature.' }),
  arguments: z.record(
    z.enum(GROUNDS),
    z.strictObject({
      weight: amount,
      moves: names.optional(),
      says: linesWith('who', 'deed', 'secret'),
      /** In place of `says`, for a deed that the hero had a part in or saw. */
      firsthand: linesWith('who', 'deed').optional(),
      yields: linesWith('who'),
    }),
  ),
  labels: z.record(z.enum(LABELS), templateSchema),
  lines: z.record(z.enum(OCCASIONS), linesWith('who', 'item')),
});

const partSchema = z.strictObject({
  /** The creature that takes its place, unless it is a person already. */
  becomes: z.string().optional(),
  /** Goes before its name. */
  title: z.string().optional(),
  stance: z.enum(['asleep', 'turned', 'waiting', 'cowering']).optional(),
  health: amount.default(1),
  might: amount.default(1),
  purse: amount.default(1),
  greed: amount.optional(),
  listens: z.boolean().optional(),
  isGreat: z.boolean().optional(),
});

const faceSchema = z
  .strictObject({
    /** Goes before the leader's name. */
    title: z.string().optional(),
    /** Takes the place of it. */
    name: z.string().optional(),
    hails: linesWith('who').optional(),
  })
  .refine(({ title, name }) => !title !== !name, { error: 'Give a title or a name, and not both.' });

const PACES = ['quiet', 'steady', 'restless'] as const;

const encountersSchema = z.strictObject({
  format: z.literal(1),
  pacing: z.strictObject({
    lingers: share,
    hard: amount,
    restSeconds: amount,
    dullSeconds: amount,
    barrenSeconds: amount,
    stale: share,
  }),
  encounters: z.record(
    z.string(),
    z.strictObject({
      pace: z.array(z.enum(PACES)).min(1),
      styles: weightsSchema,
      leader: partSchema.optional(),
      others: partSchema.optional(),
      /** Who the leader may be. */
      faces: z.array(faceSchema).default([]),
      /** Only the leader is there. */
      thinned: z.boolean().default(false),
      find: z.string().optional(),
      remarks: linesWith().optional(),
      hails: linesWith('who').optional(),
    }),
  ),
  finds: z.record(
    z.string(),
    z.strictObject({
      prompt: z.string(),
      icon: z.string(),
      ware: z.string().optional(),
      coins: z.int().min(0).default(0),
      isLetter: z.boolean().default(false),
    }),
  ),
  windfalls: z.array(z.string()),
  lines: z.record(z.enum(['letter', 'blottedLetter']), z.array(templateSchema).min(1)),
});

export type WayRules = z.infer<typeof waysSchema>;
export type Way = (typeof WAYS)[number];
export type Ground = (typeof GROUNDS)[number];
export type EncounterRules = z.infer<typeof encountersSchema>;
export type EncounterPart = z.infer<typeof partSchema>;
export type Face = z.infer<typeof faceSchema>;
export type Pace = (typeof PACES)[number];

/** The names that the two files may use. */
type Known = Record<'creature' | 'good' | 'desire' | 'icon', string[]>;

export function loadWays(files: PackFiles, known: Known): WayRules {
  const file = readYaml(files['rules/ways.yaml'], waysSchema);
  const { snares, bribes, natures } = file.data;
  const expectAll = (path: string[], kind: string, ids: string[], among: string[]): void => {
    for (const [index, id] of ids.entries()) checkKnown(file.fail, [...path, index], kind, id, among);
  };
  expectAll(['snares', 'passOver'], 'creature', snares.passOver, known.creature);
  expectAll(['bribes', 'eaters'], 'creature', bribes.eaters, known.creature);
  checkKnown(file.fail, ['bribes', 'food'], 'good', bribes.food, known.good);
  for (const nature of Object.keys(natures))
    checkKnown(file.fail, ['natures', nature], 'desire', nature, known.desire);
  for (const [ground, { moves = [] }] of Object.entries(file.data.arguments))
    expectAll(['arguments', ground, 'moves'], 'nature', moves, Object.keys(natures));
  return file.data;
}

export function loadEncounters(files: PackFiles, known: Known): EncounterRules {
  const file = readYaml(files['world/encounters.yaml'], encountersSchema);
  const { encounters, finds, windfalls } = file.data;
  for (const [id, kind] of Object.entries(encounters)) {
    checkKnown(file.fail, ['encounters', id, 'find'], 'find', kind.find, Object.keys(finds));
    for (const part of ['leader', 'others'] as const)
      checkKnown(
        file.fail,
        ['encounters', id, part, 'becomes'],
        'creature',
        kind[part]?.becomes,
        known.creature,
      );
  }
  for (const [id, { icon, ware }] of Object.entries(finds)) {
    checkKnown(file.fail, ['finds', id, 'icon'], 'icon', icon, known.icon);
    checkKnown(file.fail, ['finds', id, 'ware'], 'good', ware, known.good);
  }
  for (const [index, windfall] of windfalls.entries())
    checkKnown(file.fail, ['windfalls', index], 'find', windfall, Object.keys(finds));
  const unserved = PACES.find((pace) => !Object.values(encounters).some((kind) => kind.pace.includes(pace)));
  if (unserved) file.fail(['encounters'], `No encounter has the pace "${unserved}".`);
  return file.data;
}
