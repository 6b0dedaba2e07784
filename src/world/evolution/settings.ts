import { z } from 'zod';
import { PREFERENCES, shareSchema } from '../../player/model.ts';

export const MUTATIONS = [
  'add-region',
  'add-detour',
  'delete-region',
  'retype-region',
  'move-island',
  'add-loop',
  'remove-loop',
] as const;

export const TERMS = [
  ...PREFERENCES,
  'neighbours',
  'variety',
  'spacing',
  'loops',
  'freshness',
  'compactness',
] as const;

export type MutationName = (typeof MUTATIONS)[number];
export type Term = (typeof TERMS)[number];

const weight = z.number().min(0).max(100);
const range = (end: z.ZodNumber): z.ZodTuple<[z.ZodNumber, z.ZodNumber], null> => z.tuple([end, end]);

export const evolutionSchema = z.strictObject({
  format: z.literal(1),
  population: z.int().min(2).max(200),
  generations: z.int().min(0).max(1000),
  tournament: z.int().min(1).max(20),
  crossover: shareSchema,
  mutations: z.record(z.enum(MUTATIONS), weight),
  weights: z.record(z.enum(TERMS), weight),
  targets: z.strictObject({
    travel: range(z.number().min(1).max(10)),
    exploration: range(z.number().min(0).max(0.8)),
    combat: range(shareSchema),
    treasure: range(shareSchema),
  }),
});

export type EvolutionSettings = z.infer<typeof evolutionSchema>;
