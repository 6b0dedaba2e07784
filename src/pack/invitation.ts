import { z } from 'zod';
import { readYaml } from '../core/yaml.ts';
import { spelledOut } from '../core/yaml-syntax.ts';
import { locksSchema } from '../world/locks.ts';
import { designSchema, editsOf } from './design.ts';
import { codeOf, sourceInCode } from './design-link.ts';
import type { PackFiles } from './files.ts';
import { loadPack } from './pack.ts';
import { completeModel, playerSchema } from './player.ts';
import { shippedFiles } from './shipped.ts';

const FORMAT = 1;

/** Goes up with each release in which a seed gives another tale or world. A test notices when it must. */
export const GENERATOR = 1;

const sourceSchema = z.strictObject({ name: z.string(), text: z.string() });

const taleSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('new') }),
  z.strictObject({
    kind: z.literal('shipped'),
    path: z
      .string()
      .refine(
        (path) => path.endsWith('.story') && Object.hasOwn(shippedFiles, path),
        'This version has no such story.',
      ),
  }),
  z.strictObject({ kind: z.literal('own'), text: z.string(), locks: locksSchema.optional() }),
  z.strictObject({ kind: z.literal('task'), domain: sourceSchema, problem: sourceSchema, hero: z.string() }),
]);

const invitationSchema = z.object({
  format: z.literal(FORMAT, 'It is from a newer version of Plotlands. Update the game to open it.'),
  generator: z.int(),
  seed: z.string(),
  player: playerSchema.transform(completeModel),
  tale: taleSchema,
  files: designSchema.shape.files,
});

/** All that it takes to begin the same game again. */
export type Invitation = z.infer<typeof invitationSchema>;

/** What a game keeps of how it began. Its pack has the rest. */
export type Origin = Omit<Invitation, 'format' | 'files'>;

/** The part of a link from its # on. */
export function invitationHash(origin: Origin, edits: PackFiles): string {
  const files = Object.fromEntries(Object.entries(edits).map(([path, { text }]) => [path, text]));
  return `#/tale/${codeOf(spelledOut(JSON.stringify({ format: FORMAT, ...origin, files })))}`;
}

/** Nothing, if the link is of another kind. */
export function invitationIn(link: string): Invitation | undefined {
  const code = /#\/tale\/([\w-]+)/.exec(link)?.[1];
  if (code === undefined) return undefined;
  const invitation = readYaml(sourceInCode(code), invitationSchema).data;
  loadPack(editsOf(invitation));
  return invitation;
}
