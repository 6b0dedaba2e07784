import { z } from 'zod';
import { suggest } from '../core/diagnostics.ts';
import { rampSchema, type Swatch, swatchSchema } from '../core/ramps.ts';
import { readYaml } from '../core/yaml.ts';
import { designerSchema } from '../world/designer.ts';
import type { Land } from '../world/land.ts';
import type { PackFiles } from './files.ts';

/** The painters in `art/scenery/` that an entry can name. */
const FORMULAS = [
  ...([
    'tree',
    'bush',
    'willow',
    'pine',
    'cypress',
    'dead-tree',
    'palm',
    'cactus',
    'hedge',
    'potted',
    'toadstool',
  ] as const),
  ...(['rock', 'spire', 'peak', 'cave-mouth', 'ribcage'] as const),
  ...(['cottage', 'hut', 'inn', 'tent', 'stall'] as const),
  ...(['windmill', 'chapel', 'crypt', 'tower', 'lighthouse', 'palace', 'manor'] as const),
  ...(['wall', 'wall-side', 'broken-wall', 'column', 'broken-column', 'obelisk', 'shrine', 'tomb'] as const),
  ...([
    'stairs',
    'well',
    'fountain',
    'cart',
    'haystack',
    'hoard',
    'log',
    'bench',
    'banner',
    'boat',
    'wreck',
  ] as const),
  ...(['throne', 'bookshelf', 'fireplace', 'clock', 'armchair', 'round-table', 'long-table', 'bed'] as const),
  ...(['window', 'painting', 'tapestry', 'casement', 'shelf', 'herbs', 'tool-rack'] as const),
  ...(['clump', 'rosette', 'crystals', 'butte'] as const),
  ...(['flower-bed', 'fruit-tree', 'gazebo', 'washing-line', 'drying-net'] as const),
  ...(['townhouse', 'smithy', 'bakery', 'shop'] as const),
  ...(['bedhead', 'quilt', 'dresser', 'table', 'stool', 'rug', 'cauldron', 'pew', 'altar'] as const),
  ...(['counter', 'oven', 'forge', 'sacks', 'loom', 'keg', 'millstone'] as const),
] as const;

export type Formula = (typeof FORMULAS)[number];

export const rgbSchema = z.int({ error: 'Write a colour as 0xRRGGBB.' }).min(0).max(0xffffff);
const pixelsSchema = z.int().min(1).max(256);

const groundSchema = z.strictObject({
  cover: swatchSchema,
  pattern: z.enum(['tufts', 'lawn', 'leaves', 'dunes', 'bare', 'scree', 'snow']),
  /** A second tone, close to the cover: the patches in grass, or the stripes of a lawn. */
  mottle: swatchSchema.optional(),
  flowers: z.array(rampSchema),
  /** How far the flowers spread in drifts. */
  bloom: z.number().min(0).max(1).default(0),
  /** The flowers that are planted along its roads. */
  beds: z.array(rampSchema).default([]),
  road: swatchSchema,
  roadway: z.enum(['earth', 'rutted', 'gravel', 'setts', 'broken']).default('earth'),
  paving: swatchSchema,
  masonry: z.enum(['cobbles', 'slabs', 'chequer']),
  shore: swatchSchema,
  water: swatchSchema,
  rock: swatchSchema,
  /** The top of a cliff. */
  top: swatchSchema,
  thicket: swatchSchema,
  wall: swatchSchema,
  walling: z.enum(['ashlar', 'paper', 'timbered']),
  carpet: swatchSchema,
  /** Multiplies everything that is seen here. */
  ambient: rgbSchema.default(0xffffff),
  fog: z.number().min(0).max(1).default(0),
  gate: z.enum(['iron', 'timber']),
  life: z.array(z.enum(['butterflies', 'fireflies', 'motes'])).default([]),
  /** The colour of the birds that feed here, if any do. */
  birds: rampSchema.nullable().default(null),
});

const drawingSchema = z.string().transform((text) => text.trim().split(/\s+/));

const pictureSchema = z.strictObject({
  formula: z.enum(FORMULAS).optional(),
  /** A formula's main colour and its second one. Variants take each list in turn. */
  ramps: z.array(rampSchema).min(1).default(['stone']),
  trims: z.array(rampSchema).default([]),
  scale: z.number().min(0.3).max(3).default(1),
  /** In place of a formula: rows of letters, one drawing to a variant. */
  drawings: z.array(drawingSchema).min(1).optional(),
  key: z.record(z.string().length(1), swatchSchema).default({}),
  outline: z.boolean().default(true),
  variants: z.int().min(1).max(16).optional(),
  /** In pixels: the radius of a round shadow, or the width and depth of a building's. */
  shadow: z.union([pixelsSchema, z.tuple([pixelsSchema, pixelsSchema])]).optional(),
  /** Lies under whoever walks over it. */
  flat: z.boolean().default(false),
  /** Bends in the wind. */
  sways: z.boolean().default(false),
  /** The share of the time that one of its leaves is falling. */
  sheds: z.number().min(0).max(1).default(0),
  /** Shows its variants in turn, each for this many milliseconds. */
  frameMs: z.int().min(30).optional(),
  /** A live flame stands this many pixels above its foot. */
  flame: z.int().min(0).optional(),
  /** The radius, and the height above the foot, are in pixels. */
  light: z.strictObject({ colour: rgbSchema, radius: pixelsSchema, height: z.int().min(0) }).optional(),
});

const groundsFileSchema = z.strictObject({
  format: z.literal(1),
  grounds: z.record(z.string(), groundSchema),
});

const sceneryFileSchema = z.strictObject({
  format: z.literal(1),
  /** The letters that every drawing may use. */
  key: z.record(z.string().length(1), swatchSchema),
  props: z.record(z.string(), pictureSchema),
});

export type GroundStyle = z.infer<typeof groundSchema>;
export type GateStyle = GroundStyle['gate'];
export type PropPicture = z.infer<typeof pictureSchema> & { variants: number };

export interface Scenery {
  grounds: Map<string, GroundStyle>;
  props: Map<string, PropPicture>;
}

function loadPictures(files: PackFiles, land?: Land): Map<string, PropPicture> {
  const { data, fail } = readYaml(files['art/scenery.yaml'], sceneryFileSchema);
  const pictures = new Map<string, PropPicture>();
  for (const [kind, picture] of Object.entries(data.props)) {
    if (!picture.formula === !picture.drawings) fail(['props', kind], 'Give either a formula or drawings.');
    const key: Record<string, Swatch> = { ...data.key, ...picture.key };
    for (const [index, rows] of (picture.drawings ?? []).entries()) {
      const stray = [...rows.join('')].find((letter) => letter !== '.' && !key[letter]);
      if (stray) fail(['props', kind, 'drawings', index], `"${stray}" has no colour. Add it to a key.`);
    }
    const variants = picture.variants ?? picture.drawings?.length ?? picture.ramps.length;
    pictures.set(kind, { ...picture, key, variants });
  }
  for (const [kind, { tags }] of land?.props ?? []) {
    const picture = pictures.get(kind) ?? fail(['props'], `The prop "${kind}" has no picture. Add one here.`);
    if (tags.includes('building') && !Array.isArray(picture.shadow)) {
      fail(
        ['props', kind, 'shadow'],
        'A building needs the shadow [width, depth], which its ruin stands on.',
      );
    }
  }
  return pictures;
}

/** Refuses the designer model at the first ground style that it names and `styles` lacks. */
function checkGrounds(files: PackFiles, { designer }: Land, styles: readonly string[]): void {
  for (const section of ['environments', 'interiors', 'houses'] as const) {
    for (const [name, { ground }] of Object.entries(designer[section])) {
      if (styles.includes(ground)) continue;
      const { fail } = readYaml(files['world/designer.yaml'], designerSchema);
      fail([section, name, 'ground'], `There is no ground style "${ground}". ${suggest(ground, styles)}`);
    }
  }
}

/** Given the land, it also checks that every prop and ground style there has a picture. */
export function loadScenery(files: PackFiles, land?: Land): Scenery {
  const { data } = readYaml(files['art/grounds.yaml'], groundsFileSchema);
  if (land) checkGrounds(files, land, Object.keys(data.grounds));
  return { grounds: new Map(Object.entries(data.grounds)), props: loadPictures(files, land) };
}

function named<T>(entries: Map<string, T>, name: string): T {
  const entry = entries.get(name);
  if (!entry) throw new Error(`The scenery has no picture of "${name}".`);
  return entry;
}

export const groundStyle = (scenery: Scenery, name: string): GroundStyle => named(scenery.grounds, name);

export const propPicture = (scenery: Scenery, kind: string): PropPicture => named(scenery.props, kind);
