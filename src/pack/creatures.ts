import { z } from 'zod';
import { checkKnown } from '../core/diagnostics.ts';
import { readYaml, type YamlFile } from '../core/yaml.ts';
import { type Look, lookSchema, OUTFITS, WEAPONS } from '../story/look.ts';
import { type Attack, loadAttacks, tiles } from './attacks.ts';
import { linesWith } from './combat.ts';
import { bodyFault, type Figures } from './figures.ts';
import type { PackFiles } from './files.ts';

const flag = z.boolean().optional();
const share = z.number().gt(0).lt(1);
const count = z.int().min(1).max(4);
const speed = z.number().min(0.1).max(8);
const attackIds = z.array(z.string()).min(1);

const mannersSchema = z.strictObject({
  circles: flag,
  flits: flag,
  keepsAway: tiles.optional(),
  burrows: flag,
  blinks: flag,
  shields: flag,
  rises: flag,
  flees: share.optional(),
  splits: z.strictObject({ into: z.string(), count }).optional(),
  calls: z.strictObject({ for: z.string(), count }).optional(),
});

/** What it leaves out stays as it was. */
const phaseSchema = z.strictObject({
  below: share,
  attacks: attackIds,
  manners: mannersSchema.optional(),
  speed: speed.optional(),
  adds: z.array(z.string()).default([]),
  taunts: linesWith('who'),
});

const creatureSchema = z.strictObject({
  name: z.string(),
  look: lookSchema.partial().default({}),
  /** A person yields and runs, and does not die. */
  person: z.boolean().default(false),
  health: z.int().min(1).max(5000),
  speed,
  attacks: attackIds,
  manners: mannersSchema.default({}),
  /** Multiplies the damage of each of the hero's arms. */
  takes: z.partialRecord(z.enum(['blade', 'bow', 'staff']), z.number().min(0.1).max(5)).default({}),
  /** How much sooner than usual a blade or an arrow meets its body. */
  girth: z.number().min(0).max(2).default(0),
  coins: z.int().min(0).default(0),
  /** Blows neither stagger it nor knock it back. */
  unflinching: z.boolean().default(false),
  phases: z.array(phaseSchema).default([]),
});

const castingSchema = z
  .array(
    z.strictObject({
      body: z.array(z.string()).optional(),
      weapon: z.array(z.enum(WEAPONS)).optional(),
      outfit: z.array(z.enum(OUTFITS)).optional(),
      fightsAs: z.string(),
    }),
  )
  .refine((rules) => Object.keys(rules.at(-1) ?? {}).length === 1, {
    error: 'End with a line that has only fightsAs, so that it fits anyone.',
  });

export type Manners = z.infer<typeof mannersSchema>;
export type Creature = z.infer<typeof creatureSchema>;
export type Creatures = Record<string, Creature>;
type Casting = z.infer<typeof castingSchema>;

export interface Bestiary {
  /** The bosses are among them. */
  creatures: Creatures;
  attacks: Record<string, Attack>;
  /** Which creature a person of the story fights as. */
  casting: { folk: Casting; villains: Casting };
}

const format = z.literal(1);
const table = z.record(z.string(), creatureSchema);
const creaturesSchema = z.strictObject({ format, creatures: table, folk: castingSchema });
const bossesSchema = z.strictObject({ format, bosses: table, villains: castingSchema });

export function creatureFor(casting: Casting, look: Look): string {
  const parts = ['body', 'weapon', 'outfit'] as const;
  const fits = (rule: Casting[number]): boolean =>
    parts.every((part) => rule[part]?.some((each) => each === look[part]) ?? true);
  return casting[casting.findIndex(fits)].fightsAs;
}

type Path = PropertyKey[];

interface Check {
  fail: YamlFile<unknown>['fail'];
  bestiary: Bestiary;
  figures: Figures;
}

function mustExist({ fail, bestiary }: Check, path: Path, kind: 'creature' | 'attack', id: string): void {
  checkKnown(fail, path, kind, id, Object.keys(bestiary[`${kind}s`]));
}

function checkBody({ fail, figures }: Check, path: Path, body?: string): void {
  const fault = bodyFault(figures, body);
  if (fault) fail(path, fault);
}

function checkWays(check: Check, path: Path, ways: { attacks: string[]; manners?: Manners }): void {
  for (const [at, id] of ways.attacks.entries()) mustExist(check, [...path, 'attacks', at], 'attack', id);
  const { splits, calls } = ways.manners ?? {};
  for (const [manner, id] of Object.entries({ splits: splits?.into, calls: calls?.for })) {
    if (id === undefined) continue;
    const where = [...path, 'manners', manner];
    mustExist(check, where, 'creature', id);
    const { manners } = check.bestiary.creatures[id];
    if (manners.splits || manners.calls)
      check.fail(where, `"${id}" splits or calls for help too, so the fight might never end.`);
  }
}

function checkCreatures(check: Check, key: string, creatures: Creatures): void {
  for (const [id, creature] of Object.entries(creatures)) {
    checkBody(check, [key, id, 'look', 'body'], creature.look.body);
    checkWays(check, [key, id], creature);
    for (const [index, phase] of creature.phases.entries()) {
      const path = [key, id, 'phases', index];
      checkWays(check, path, phase);
      for (const [at, add] of phase.adds.entries()) mustExist(check, [...path, 'adds', at], 'creature', add);
      if (index > 0 && phase.below >= creature.phases[index - 1].below)
        check.fail([...path, 'below'], 'Each phase must begin at less health than the one before.');
    }
  }
}

function checkCasting(check: Check, key: string, casting: Casting): void {
  for (const [index, { body = [], fightsAs }] of casting.entries()) {
    mustExist(check, [key, index, 'fightsAs'], 'creature', fightsAs);
    for (const [at, each] of body.entries()) checkBody(check, [key, index, 'body', at], each);
  }
}

export function loadBestiary(files: PackFiles, figures: Figures): Bestiary {
  const common = readYaml(files['world/creatures.yaml'], creaturesSchema);
  const great = readYaml(files['world/bosses.yaml'], bossesSchema);
  const { creatures, folk } = common.data;
  const { bosses, villains } = great.data;
  for (const id of Object.keys(bosses))
    if (Object.hasOwn(creatures, id)) great.fail(['bosses', id], `There is already a creature "${id}".`);
  const bestiary = {
    creatures: { ...creatures, ...bosses },
    attacks: loadAttacks(files),
    casting: { folk, villains },
  };
  checkCreatures({ fail: common.fail, bestiary, figures }, 'creatures', creatures);
  checkCasting({ fail: common.fail, bestiary, figures }, 'folk', folk);
  checkCreatures({ fail: great.fail, bestiary, figures }, 'bosses', bosses);
  checkCasting({ fail: great.fail, bestiary, figures }, 'villains', villains);
  return bestiary;
}
