import { z } from 'zod';
import { checkKnown, InputError, nearMiss, suggest } from '../../core/diagnostics.ts';
import { Random } from '../../core/random.ts';
import { readYaml, type SourceFile } from '../../core/yaml.ts';
import type { Entry, TaleBook } from '../../director/tale/book.ts';
import { HERO } from '../../director/tale/book.ts';
import { FORMS, SLOT } from '../../director/tale/figure.ts';
import { PRONOUNS } from '../../story/look.ts';
import type { Lore } from '../../story/lore.ts';
import { readLook } from '../../story/notation/look.ts';

const choicesSchema = z.string().transform((text) => text.split('|').map((choice) => choice.trim()));
const nameSchema = z
  .string()
  .regex(/^[^,;:()[\]"]+$/, 'A name cannot be empty, or hold a bracket or any of , ; : "');

const sharedSchema = z.object({
  names: choicesSchema.pipe(z.array(nameSchema)).optional(),
  pronouns: choicesSchema.pipe(z.array(z.enum(PRONOUNS))).optional(),
  look: z.string().optional(),
  home: z.string().optional(),
  icon: z.string().optional(),
  environment: z.string().optional(),
  preposition: z.string().optional(),
});
export const textsOrOneSchema = z
  .union([z.string(), z.array(z.string()).min(1)], {
    error: ({ input }) => (input === undefined ? undefined : 'This should be a text, or a list of texts.'),
  })
  .transform((written) => [written].flat());
/** A text, or a list of texts of which one is drawn. */
export const wordingSchema = textsOrOneSchema.transform((texts) =>
  texts.length === 1 ? texts[0] : `[${texts.join('|')}]`,
);
const entrySchema = sharedSchema.catchall(wordingSchema);

const castSchema = z.strictObject({
  format: z.literal(1),
  firstNames: z.partialRecord(z.enum(PRONOUNS), z.string()).default({}),
  sorts: z.record(
    z.string(),
    z.strictObject({
      type: z.enum(['person', 'item', 'secret', 'place']),
      is: z.array(z.string()).default([]),
      every: entrySchema.default({}),
      entries: z.array(entrySchema).min(1),
    }),
  ),
});

type Fail = (key: string, message: string) => never;

/** Reads the people, things and places that roles are filled from. */
export function loadCast(
  sources: readonly SourceFile[],
  lore: Lore,
): Pick<TaleBook, 'firstNames' | 'entries'> {
  const files = sources.map((source) => readYaml(source, castSchema));
  const firstNames: TaleBook['firstNames'] = new Map(
    PRONOUNS.map((pronouns) => [
      pronouns,
      files.flatMap(({ data }) => data.firstNames[pronouns]?.split(/\s+/) ?? []),
    ]),
  );
  const placeTags = files.flatMap(({ data }) =>
    Object.entries(data.sorts).flatMap(([sort, { type, is }]) => (type === 'place' ? [sort, ...is] : [])),
  );
  const entries = new Map<string, Entry[]>();
  for (const file of files) {
    for (const [sort, { type, is, every, entries: written }] of Object.entries(file.data.sorts)) {
      for (const [index, own] of written.entries()) {
        const fail: Fail = (key, message) =>
          file.fail(
            ['sorts', sort, ...(key in every && !(key in own) ? ['every'] : ['entries', index]), key],
            message,
          );
        const { names, pronouns, look, home, icon, environment, preposition, ...texts } = {
          ...every,
          ...own,
        };
        const entry: Entry = {
          type,
          tags: [...new Set([type, sort, ...is])],
          names: names ?? fail('names', 'This is missing. Add it.'),
          pronouns: pronouns ?? (type === 'person' ? ['she', 'he'] : ['it']),
          ...{ look, home, icon, preposition },
          environment: environment && standInFor(environment, lore, fail),
          texts: new Map(Object.entries(texts)),
        };
        checkEntry(entry, lore, fail);
        checkAmong(home, placeTags, 'home', fail);
        const nameless = entry.pronouns.find((each) => firstNames.get(each)?.length === 0);
        if (nameless && entry.names.some((name) => name.includes('{first}')))
          fail('names', `There are no firstNames for "${nameless}". Add some.`);
        for (const tag of entry.tags) entries.set(tag, [...(entries.get(tag) ?? []), entry]);
      }
    }
  }
  if (!entries.has(HERO)) files[0].fail(['sorts'], `There is no sort "${HERO}". Add it.`);
  return { firstNames, entries };
}

function checkAmong(value: string | undefined, known: readonly string[], key: string, fail: Fail): void {
  checkKnown(fail, key, key, value, known);
}

/** A designer model need not have every environment that the cast uses. A near miss is still taken for a slip. */
function standInFor(environment: string, { environments }: Lore, fail: Fail): string {
  if (nearMiss(environment, environments)) checkAmong(environment, environments, 'environment', fail);
  return environments.includes(environment)
    ? environment
    : new Random(environment, 'stand-in').pick(environments);
}

function checkEntry({ type, look, icon, environment, names, texts }: Entry, lore: Lore, fail: Fail): void {
  checkAmong(icon, [...new Set(lore.lexicon.icons.values())], 'icon', fail);
  if (type === 'place' && !environment) fail('environment', 'This is missing. Add it.');
  for (const [key, text] of [['names', names.join(' ')], ...texts]) {
    const roles = key === 'names' ? ['first', 'owner'] : ['self', 'owner', HERO];
    for (const [slot, role, form = 'name'] of text.matchAll(SLOT)) {
      if (!roles.includes(role.toLowerCase()))
        fail(key, `${slot} means nothing here. ${suggest(role, roles)}`);
      if (!FORMS.includes(form)) fail(key, `${slot} has no such form. ${suggest(form, FORMS)}`);
    }
  }
  try {
    if (look) readLook({ text: look, at: { file: '', line: 1, column: 1 } }, lore.lexicon);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    fail('look', error.diagnostics[0].message);
  }
}
