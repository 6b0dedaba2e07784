import { z } from 'zod';
import { checkKnown } from '../core/diagnostics.ts';
import { readYaml } from '../core/yaml.ts';
import { MOODS } from '../story/behaviours.ts';
import { lookSchema } from '../story/look.ts';
import { weightsSchema } from '../story/styles.ts';
import type { Figures } from './figures.ts';
import type { PackFiles } from './files.ts';

export const ARMS = ['blade', 'bow', 'staff'] as const;
export const SLOTS = [...ARMS, 'armour', 'charm'] as const;
export const PRIZES = ['small', 'fair', 'great'] as const;

/** Perks that change how a fight goes, and not only its figures. */
export const KNACKS = ['riposte', 'cleave', 'piercing', 'chill', 'second-wind', 'rally'] as const;

/** What a perk, a piece of gear or a potion can multiply. An arm's name stands for its damage. */
export const MEASURES = [
  ...ARMS,
  'health',
  'harmTaken',
  // The pause between attacks, and between dodges.
  'rest',
  'dodgeRest',
  'speed',
  // Talking foes round, going unseen, and how well a snare holds.
  'sway',
  'stealth',
  'traps',
  // What shops ask.
  'prices',
  // The coins in a prize, and the chance of loot.
  'finds',
  // What a potion heals, and how long it lasts.
  'potions',
  // Experience gained.
  'learning',
] as const;

export type Slot = (typeof SLOTS)[number];
export type Measure = (typeof MEASURES)[number];
export type Effects = Partial<Record<Measure, number>>;

const share = z.number().min(0).max(1);
const amount = z.int().min(0);
const effects = z.partialRecord(z.enum(MEASURES), z.number().min(0.2).max(5)).default({});
const described = { name: z.string(), icon: z.string(), text: z.string(), styles: weightsSchema.default({}) };
const priced = { ...described, price: z.int().min(1), effects };

const perkSchema = z.strictObject({
  ...described,
  effects,
  knack: z.enum(KNACKS).optional(),
  /** How often it can be taken. */
  ranks: z.int().min(1).default(1),
});

const gearSchema = z.strictObject({
  ...priced,
  slot: z.enum(SLOTS),
  /** The hero starts in tier 0, which is never found or stocked. */
  tier: amount,
  look: lookSchema.pick({ outfit: true, colour: true, accent: true, hat: true }).partial().default({}),
});

const goodSchema = z.strictObject({
  ...priced,
  /** A share of full health. */
  heals: share.default(0),
  /** How long its effects last. */
  seconds: z.number().min(0).default(0),
  /** How many can be carried. */
  most: z.int().min(1),
  /** Its weight among things found. */
  common: z.number().min(0),
});

const shopSchema = z.strictObject({
  name: z.string(),
  trades: z.array(z.string()),
  slots: z.array(z.enum(SLOTS)),
  /** One piece of gear is stocked for each. */
  tiers: z.array(z.int().min(1)),
  goods: z.record(z.string(), z.int().min(1)),
});

const standingSchema = z.strictObject({
  name: z.string(),
  /** The least regard that earns it. */
  from: z.number(),
  /** Null for someone who will not trade. */
  prices: z.number().min(0.1).nullable(),
  mood: z.enum(MOODS),
  says: z.array(z.string()).min(1),
});

const growthSchema = z.strictObject({
  format: z.literal(1),
  levels: z.strictObject({ first: z.int().min(1), more: amount, most: z.int().min(1), health: share }),
  experience: z.strictObject({
    foe: amount,
    foeCoin: z.number().min(0),
    event: amount,
    quest: amount,
    region: amount,
  }),
  learning: z.strictObject({ perk: share, purchase: share }),
  prizes: z.record(
    z.enum(PRIZES),
    z.strictObject({ coins: amount, experience: amount, good: share, gear: share, chest: amount }),
  ),
  loot: z.strictObject({ fromFoe: share, levelsPerTier: z.int().min(1) }),
  start: z.record(z.string(), z.int().min(1)),
  perks: z.record(z.string(), perkSchema),
  gear: z.record(z.string(), gearSchema),
  goods: z.record(z.string(), goodSchema),
  shops: z.object({ stall: shopSchema }).catchall(shopSchema),
  trade: z.strictObject({ offer: share, bestOffer: share, leastPrice: share }),
  standings: z.array(standingSchema).min(1),
  sources: z.record(z.enum(['did', 'suffered', 'saw', 'told', 'found']), z.string()),
});

export type Perk = z.infer<typeof perkSchema>;
export type Gear = z.infer<typeof gearSchema>;
export type Good = z.infer<typeof goodSchema>;
export type ShopKind = z.infer<typeof shopSchema>;
export type Standing = z.infer<typeof standingSchema>;
export type GrowthRules = z.infer<typeof growthSchema>;

export function loadGrowth(files: PackFiles, figures: Figures): GrowthRules {
  const { data, fail } = readYaml(files['rules/growth.yaml'], growthSchema);
  const [gear, goods] = [Object.keys(data.gear), Object.keys(data.goods)];
  for (const table of ['perks', 'gear', 'goods'] as const) {
    for (const [id, { icon }] of Object.entries(data[table]))
      checkKnown(fail, [table, id, 'icon'], 'icon', icon, [...figures.icons.keys()]);
  }
  for (const id of goods)
    if (gear.includes(id)) fail(['goods', id], 'A piece of gear has this id. Give one of them another.');
  for (const id of Object.keys(data.start))
    checkKnown(fail, ['start', id], 'gear or good', id, [...gear, ...goods]);
  for (const [shop, kind] of Object.entries(data.shops))
    for (const id of Object.keys(kind.goods))
      checkKnown(fail, ['shops', shop, 'goods', id], 'good', id, goods);
  if (data.trade.bestOffer >= data.trade.leastPrice)
    fail(['trade', 'bestOffer'], 'Keep this below leastPrice, or selling back would make money.');
  return { ...data, standings: data.standings.toSorted((one, other) => other.from - one.from) };
}
