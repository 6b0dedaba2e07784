import { z } from 'zod';
import { swatchSchema } from '../core/ramps.ts';
import { shareSchema } from '../player/model.ts';
import { lookSchema, PRONOUNS } from '../story/look.ts';
import { terrainNameSchema } from './prefab.ts';

const wordsSchema = z.array(z.string().min(1)).min(1);

/** Shares of the three terrains that cannot be walked on. */
const obstaclesSchema = z.strictObject({
  water: shareSchema.default(0),
  thicket: shareSchema.default(0),
  cliff: shareSchema.default(0),
});

const scatterSchema = z.strictObject({
  props: wordsSchema,
  /** Open land is an edge beside thicket or cliff, a bank beside water and a verge beside a road. */
  on: z.enum(['ground', 'edge', 'bank', 'verge', 'shore', 'water', 'cliff']).default('ground'),
  /** The share of such tiles that get one. */
  cover: shareSchema,
  /** Whether they gather in patches, with bare land between. */
  clumped: z.boolean().default(false),
});

const avenueSchema = z.strictObject({
  props: wordsSchema,
  /** Tiles from one to the next, and how far along that the first stands. */
  every: z.int().min(2),
  offset: z.int().min(0).default(0),
  /** How many stand side by side, as in a fence. */
  length: z.int().min(1).max(8).default(1),
});

const personSchema = z.strictObject({
  trade: z.string(),
  pronouns: z.enum(PRONOUNS).optional(),
  look: lookSchema.partial().default({}),
  lines: wordsSchema,
});

const environmentSchema = z.strictObject({
  /** A story's place with one of these words in its name has this environment. */
  words: z.array(z.string()),
  /** How readily it serves as a bridge. At 0 it appears only where the story names it. */
  bridge: shareSchema,
  danger: shareSchema,
  riches: shareSchema,
  /** A style from `assets/art/grounds.yaml`. */
  ground: z.string(),
  /** Its colour in the studio's graphs, if not that of its ground. */
  tint: swatchSchema.optional(),
  /** What closes its unlinked sides, in proportion. */
  borders: obstaclesSchema.refine(
    ({ water, thicket, cliff }) => water + thicket + cliff > 0,
    'Give water, thicket or cliff a share above 0.',
  ),
  /** The shares of its open land that ponds, copses and outcrops take. */
  patches: obstaclesSchema.prefault({}),
  /** About how many tiles of open land lie to each side of its roads. */
  openness: z.number().min(3).max(40).default(9),
  /** How many tiles of sand lie along its waters. */
  beach: z.number().min(0).max(10).default(0),
  /** How likely a river is to rise here. */
  springs: shareSchema.default(0),
  /** What stands in its thickets. A name that is repeated comes up more often. */
  trees: wordsSchema,
  /** The low props that line its thickets. */
  undergrowth: wordsSchema,
  scatter: z.array(scatterSchema),
  /** What lines its roads. */
  avenues: z.array(avenueSchema).default([]),
  /** Prefabs. One of `places` is the heart of an island, and one of `landmarks` ends a side path. */
  places: wordsSchema,
  landmarks: wordsSchema,
  sights: z.array(z.string()),
  /** What an island's door leads to. Without it, gates close a `yard`. */
  interior: z.string().optional(),
  yard: z.string().default('walled-yard'),
  creatures: z.array(z.string()),
  people: z.array(personSchema),
  /** A bridge is called by one word from each list. */
  names: z.strictObject({ first: wordsSchema, last: wordsSchema }),
});

const interiorSchema = z.strictObject({
  ground: z.string(),
  walls: z.enum(['wall', 'cliff']),
  /** Of the passages between its rooms. */
  floor: terrainNameSchema,
  /** The prop that marks the way out. */
  mat: z.string(),
  /** Prefabs: the first room, and the rooms behind gates. */
  halls: wordsSchema,
  chambers: wordsSchema,
});

const houseSchema = interiorSchema.pick({ ground: true, floor: true, mat: true }).extend({
  /** Prefabs. A settlement repeats none until it has used them all. */
  rooms: wordsSchema,
});

const namesakeSchema = z.strictObject({
  /** A story's place with one of these words in its name is built from these prefabs, whatever its environment. */
  words: wordsSchema,
  places: wordsSchema,
});

/** At a preference of 0, and of 1. */
const rangeSchema = z.tuple([z.number().min(0).max(100), z.number().min(0).max(100)]);

export const designerSchema = z.strictObject({
  format: z.literal(1),
  /** How many there are to a thousand tiles of walkable land. */
  density: z.strictObject({ enemies: rangeSchema, treasures: rangeSchema }),
  /** The ground style of the sea and the beaches round the land. */
  sea: z.string(),
  /** The prop that stands where roads fork. */
  signpost: z.string(),
  /** The interior under a yard, which holds a place's second and later gates. */
  vault: z.string(),
  interiors: z.record(z.string(), interiorSchema),
  /** What is behind the door of each prop that can be entered. */
  houses: z.record(z.string(), houseSchema).default({}),
  namesakes: z.array(namesakeSchema).default([]),
  /** What incidental people are called. */
  names: z.strictObject({ she: wordsSchema, he: wordsSchema, they: wordsSchema }),
  /** Waits by the start of a tale that opens outside any settlement. */
  pedlar: personSchema.optional(),
  environments: z.record(z.string(), environmentSchema),
  /** How likely two environments are to be neighbours. A pair is given once, either way round. */
  neighbours: z.record(z.string(), z.record(z.string(), shareSchema)),
});

export type DesignerModel = z.infer<typeof designerSchema>;
export type Environment = z.infer<typeof environmentSchema>;
export type InteriorStyle = z.infer<typeof interiorSchema>;
export type Avenue = z.infer<typeof avenueSchema>;
export type ScatterRule = z.infer<typeof scatterSchema>;

/** For a pair that the model leaves out. */
const UNSTATED_LIKELIHOOD = 0.1;

export function neighbourLikelihood(
  { neighbours }: Pick<DesignerModel, 'neighbours'>,
  one: string,
  other: string,
): number {
  return neighbours[one]?.[other] ?? neighbours[other]?.[one] ?? UNSTATED_LIKELIHOOD;
}
