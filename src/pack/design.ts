import { Document, visit } from 'yaml';
import { z } from 'zod';
import { type Diagnostic, InputError, suggest } from '../core/diagnostics.ts';
import { located, readYaml, type SourceFile, withinBlock } from '../core/yaml.ts';
import { MISREAD, spelledOut } from '../core/yaml-syntax.ts';
import type { PlayerModel } from '../player/model.ts';
import { readStory } from '../story/read.ts';
import type { Story } from '../story/story.ts';
import { type Locks, locksSchema, NO_LOCKS } from '../world/locks.ts';
import { warningsOnLocks } from '../world/stale-locks.ts';
import { additionTo, OPEN_FOLDERS, type PackFiles } from './files.ts';
import { loadPack, type Pack, packWith } from './pack.ts';
import { completeModel, playerSchema } from './player.ts';
import { shippedFiles } from './shipped.ts';

const FORMAT = 1;
export const LONGEST_NAME = 120;
export const MOST_PERSONAS = 24;
/** What messages call a design's story. */
export const STORY_FILE = 'story';

/** A set of answers with a name. Null is a question that was skipped. */
export interface Persona {
  name: string;
  answers: (number | null)[];
}

/** A designer's whole work. It is laid over the shipped content, and holds only what differs. */
export interface Design {
  title: string;
  /** In the story notation. If it is blank, a tale is written for each player. */
  story: string;
  /** The seed and the player of the world that the designer was looking at. */
  seed: string;
  player: PlayerModel;
  personas: Persona[];
  locks: Locks;
  /** Texts by their path under `assets/`. */
  files: Record<string, string>;
}

/** The shipped stories are samples, and a design brings its own. */
export const EDITABLE_PATHS = Object.keys(shippedFiles)
  .filter((path) => !path.endsWith('.story'))
  .sort();

/** An open folder takes new files instead, and a persona's answers count on the questionnaire as it is written. */
export const EXTENSIBLE_PATHS = EDITABLE_PATHS.filter(
  (path) => ![...OPEN_FOLDERS, 'player'].some((folder) => path.startsWith(`${folder}/`)),
);

const KNOWN_PATHS = [...EDITABLE_PATHS, ...EXTENSIBLE_PATHS.map(additionTo)];

export function pathFault(path: string): string | undefined {
  const [, folder] = /^(.+)\/[\w-]+\.yaml$/.exec(path) ?? [];
  if (KNOWN_PATHS.includes(path) || OPEN_FOLDERS.includes(folder)) return undefined;
  const near = (path.includes('.more.') ? KNOWN_PATHS : EDITABLE_PATHS).filter(
    (known) => known.split('/')[0] === path.split('/')[0],
  );
  return `The game has no such file, and takes new ones only in ${OPEN_FOLDERS.join(', ')}. ${near.length > 0 ? suggest(path, near) : ''}`.trim();
}

/** People leave the quotes off a title or a seed such as 1066. */
const name = z
  .union([z.string().max(LONGEST_NAME), z.number()], 'Write some text of up to 120 characters.')
  .transform(String);

export const designSchema = z.strictObject(
  {
    format: z.literal(FORMAT, {
      error: ({ input }) =>
        typeof input === 'number' && input > FORMAT
          ? 'This design pack is from a newer version of Plotlands. Update the game to open it.'
          : `A design pack begins with "format: ${FORMAT}".`,
    }),
    title: name.default('Untitled'),
    story: z
      .string()
      .nullable()
      .default('')
      .transform((text) => text ?? ''),
    seed: name.default('1'),
    player: playerSchema.prefault({}).transform(completeModel),
    personas: z
      .array(z.strictObject({ name, answers: z.array(z.int().min(0).nullable()) }))
      .max(MOST_PERSONAS)
      .default([]),
    locks: locksSchema.default(NO_LOCKS),
    files: z
      .record(z.string(), z.string("Give the file's text, indented under a | sign."))
      .superRefine((files, context) => {
        for (const path of Object.keys(files)) {
          const message = pathFault(path);
          if (message) context.addIssue({ code: 'custom', path: [path], message });
        }
      })
      .default({}),
  },
  { error: ({ code }) => (code === 'invalid_type' ? 'This is not a design pack.' : undefined) },
);

export const editsOf = ({ files }: Pick<Design, 'files'>): PackFiles =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [path, { name: path, text }]));

export const packOf = (design: Pick<Design, 'files'>): Pack => packWith(editsOf(design));

/** Nothing, if a tale is to be written. */
export function storyOf(design: Pick<Design, 'story' | 'files'>): Story | undefined {
  if (design.story.trim() === '') return undefined;
  return readStory({ name: STORY_FILE, text: design.story }, packOf(design).lore);
}

/** Checks every text of a design, and gives its warnings. A fault is thrown, at its line in that text. */
export function checkDesign(design: Pick<Design, 'story' | 'files'>): readonly Diagnostic[] {
  loadPack(editsOf(design));
  return storyOf(design)?.warnings ?? [];
}

/** Reads a design pack as far as its texts, which may be faulty. */
export const openDesign = (source: SourceFile): Design => {
  const { format: _, ...design } = readYaml(source, designSchema).data;
  return design;
};

/** A fault in one of a pack's texts, at its place in the pack. */
function inPack(source: SourceFile, design: Design, fault: Diagnostic): Diagnostic {
  const { file, line, column } = fault;
  // What is missing from a file is reported at its very start.
  const mayBeAnAddition =
    EXTENSIBLE_PATHS.includes(file) && Object.hasOwn(design.files, file) && line + column === 2;
  const advice = mayBeAnAddition
    ? ` This replaces the game's whole file. To add to it, name it ${additionTo(file)}.`
    : '';
  const message = fault.message + advice;
  const path = file === STORY_FILE ? ['story'] : ['files', file];
  const at = withinBlock(source, path, fault);
  if (at) return { ...at, message: `${file}: ${message}` };
  // A text in quotes has no lines of its own, and a shipped file can be at odds with an edited one.
  const [nearest] = located(source, [{ path, message }]);
  return { ...nearest, message: `${file}, line ${line}: ${message}` };
}

/** Reads a design pack that is to be played, and checks it whole. */
export function readDesign(source: SourceFile): Design {
  const design = openDesign(source);
  try {
    checkDesign(design);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(error.diagnostics.map((fault) => inPack(source, design, fault)));
  }
  return design;
}

/** What is odd about a design's story and its locks, at their places in the pack. */
export function warningsInPack(
  source: SourceFile,
  design: Design,
  story: Story,
  { land }: Pack,
): Diagnostic[] {
  const places = new Map(story.places.map(({ id, name }) => [id, name]));
  const environments = Object.keys(land.designer.environments);
  const onLocks = warningsOnLocks(design.locks, places, environments);
  return [
    ...story.warnings.map((warning) => inPack(source, design, warning)),
    ...located(
      source,
      onLocks.map((message) => ({ path: ['locks'], message })),
    ),
  ];
}

export const designJson = (design: Design): string =>
  spelledOut(JSON.stringify({ format: FORMAT, ...design }));

/** Each text is a block that can be read and edited as it stands, unless only quotes can hold it. */
export function designYaml(design: Design): string {
  const document = new Document({ format: FORMAT, ...design }, { aliasDuplicateObjects: false });
  visit(document, {
    Scalar(_, scalar) {
      const { value } = scalar;
      if (typeof value === 'string' && (value.match(MISREAD) || value.trim() === ''))
        scalar.type = 'QUOTE_DOUBLE';
    },
  });
  return spelledOut(document.toString({ lineWidth: 0, blockQuote: 'literal' }));
}
