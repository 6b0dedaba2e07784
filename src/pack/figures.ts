import { z } from 'zod';
import { suggest } from '../core/diagnostics.ts';
import { rampSchema } from '../core/ramps.ts';
import { readYaml } from '../core/yaml.ts';
import { MOODS } from '../story/behaviours.ts';
import { HAIR_STYLES, HATS, OUTFITS, WEAPONS } from '../story/look.ts';
import type { PackFiles } from './files.ts';
import { LETTERS } from './letters.ts';
import { loadRigs, type Rig } from './rigs.ts';

const CLEAR = '.';
const MIRROR = '|';
export const GRIP = '+';

const LARGEST_PICTURE = 96;

/** Rows of letters. */
export type Picture = readonly string[];

function unfolded(row: string): string {
  if (!row.endsWith(MIRROR)) return row;
  const half = [...row.slice(0, -1)];
  return [...half, ...half.toReversed()].join('');
}

const pictureSchema = z.string().transform((text, context): Picture => {
  const rows = text.trim().split(/\s+/).map(unfolded);
  for (const [index, row] of rows.entries()) {
    const stray = [...row].find((letter) => letter !== CLEAR && !LETTERS.includes(letter));
    if (stray) {
      context.addIssue(`Row ${index + 1} has "${stray}". Draw with a dot or one of ${LETTERS.join('')}.`);
    }
  }
  if (rows.length > LARGEST_PICTURE || rows.some((row) => row.length > LARGEST_PICTURE)) {
    context.addIssue(`This is too large. Keep it within ${LARGEST_PICTURE} letters each way.`);
  }
  return rows;
});

const pixels = z.int().min(0).max(LARGEST_PICTURE);
const flag = z.boolean().default(false);
const format = z.literal(1);
const pictures = z.array(pictureSchema).min(1);

const views = { front: pictureSchema, back: pictureSchema.optional(), side: pictureSchema.optional() };
const partSchema = z.strictObject(views);

const heldSchema = pictureSchema.refine((rows) => rows.some((row) => row.includes(GRIP)), {
  error: `Mark where the hand grips it with "${GRIP}".`,
});

/** How a weapon is used, which picks the frames of an attack. */
const actionSchema = z.enum(['slash', 'thrust', 'shoot', 'cast']);

const dollSchema = z.strictObject({
  format,
  head: partSchema,
  beard: partSchema,
  cloak: partSchema,
  mantle: partSchema,
  pauldrons: partSchema,
  hair: z.record(z.enum(HAIR_STYLES), partSchema),
  hats: z.record(
    z.enum(HATS).exclude(['none']),
    z.strictObject({ ...views, rise: pixels, hides: pixels, cloaked: flag }),
  ),
  outfits: z.record(z.enum(OUTFITS), z.strictObject({ ...views, armoured: flag, cloaked: flag })),
  weapons: z.record(
    z.enum(WEAPONS).exclude(['none']),
    z.strictObject({
      upright: heldSchema,
      slanted: heldSchema.optional(),
      pole: flag,
      action: actionSchema.default('slash'),
    }),
  ),
});

const facesSchema = z.strictObject({
  format,
  eyes: pictures,
  lashes: pictures,
  noses: pictures,
  cheeks: pictures,
  lines: pictureSchema,
  marks: pictures,
  trinkets: pictures,
  brows: pictures,
  mouths: pictures,
  blink: pictureSchema,
  moods: z.record(
    z.enum(MOODS),
    z.strictObject({
      brows: pictureSchema.optional(),
      eyes: pictureSchema.optional(),
      lids: pictureSchema.optional(),
      mouth: pictureSchema.optional(),
      talking: pictureSchema,
    }),
  ),
});

const bodySchema = z.strictObject({
  /** Pixels between it and the ground. Whatever hovers never stops moving. */
  hover: pixels.default(0),
  /** The square of the first frame that its portrait enlarges. */
  head: z
    .strictObject({ x: z.int(), y: z.int(), size: z.literal([12, 16, 24, 48]) })
    .default({ x: 0, y: 0, size: 24 }),
  /** With this, its portrait is a person's, in front of the backdrop at twice the size. */
  face: z.strictObject({ hairStyle: z.enum(HAIR_STYLES), backdrop: pictureSchema }).optional(),
  frames: z.array(pictureSchema).min(2, 'Draw at least two frames, so that it can move.').max(8),
  windUp: pictureSchema.optional(),
  strike: pictureSchema.optional(),
});

const iconSchema = z.strictObject({ colour: rampSchema.default('red'), picture: pictureSchema });

const bodiesSchema = z.strictObject({ format, bodies: z.record(z.string(), bodySchema) });
const iconsSchema = z.strictObject({ format, icons: z.record(z.string(), iconSchema) });

export type Action = z.infer<typeof actionSchema>;
export type Part = z.infer<typeof partSchema>;
export type Doll = z.infer<typeof dollSchema>;
export type Faces = z.infer<typeof facesSchema>;
export type Body = z.infer<typeof bodySchema>;
type Icon = z.infer<typeof iconSchema>;

/** The pictures of everyone who moves and everything that they carry. */
export interface Figures {
  doll: Doll;
  faces: Faces;
  /** Every body but `human`, which is the doll. */
  bodies: ReadonlyMap<string, Body | Rig>;
  icons: ReadonlyMap<string, Icon>;
}

/** What is wrong with the body that a look names, if anything. */
export function bodyFault({ bodies }: Figures, body = 'human'): string | undefined {
  const known = ['human', ...bodies.keys()];
  return known.includes(body) ? undefined : `There is no body "${body}". ${suggest(body, known)}`;
}

export function loadFigures(files: PackFiles): Figures {
  const bodies = readYaml(files['art/bodies.yaml'], bodiesSchema);
  for (const [id, { head, frames }] of Object.entries(bodies.data.bodies)) {
    if (id === 'human') bodies.fail(['bodies', id], 'People are drawn in doll.yaml. Give this another name.');
    const shown = frames[0]
      .slice(Math.max(0, head.y), head.y + head.size)
      .flatMap((row) => [...row.slice(Math.max(0, head.x), head.x + head.size)]);
    if (shown.every((letter) => letter === CLEAR)) {
      bodies.fail(['bodies', id, 'head'], 'This square of the first frame is empty. Move it over the head.');
    }
  }
  return {
    doll: readYaml(files['art/doll.yaml'], dollSchema).data,
    faces: readYaml(files['art/faces.yaml'], facesSchema).data,
    bodies: new Map<string, Body | Rig>([
      ...loadRigs(files['art/beasts.yaml'], ['human', ...Object.keys(bodies.data.bodies)]),
      ...Object.entries(bodies.data.bodies),
    ]),
    icons: new Map(Object.entries(readYaml(files['art/icons.yaml'], iconsSchema).data.icons)),
  };
}
