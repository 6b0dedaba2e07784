import { z } from 'zod';
import { failAt, suggest } from '../core/diagnostics.ts';
import { RAMPS, rampSchema } from '../core/ramps.ts';
import { readYaml, type YamlFile } from '../core/yaml.ts';
import { KINDS } from '../story/deeds.ts';
import { type Glossary, glossarySchema } from '../story/glossary.ts';
import { lookSchema, PRONOUNS, WEAPONS } from '../story/look.ts';
import type { Lexicon, Lore, Trait } from '../story/lore.ts';
import { toId, wordsOf } from '../story/names.ts';
import { readDomain } from '../story/pddl/domain.ts';
import type { Domain } from '../story/pddl/syntax.ts';
import type { DesignerModel } from '../world/designer.ts';
import type { PackFiles } from './files.ts';

/** Words with spaces between them, which a long list reads best as. */
const wordsSchema = z.string().transform(wordsOf);
const verbsSchema = z.array(z.string());

const lexiconSchema = z.strictObject({
  format: z.literal(1),
  people: z.array(
    z.strictObject({
      words: wordsSchema,
      role: z.enum(['noun', 'title', 'name', 'quality']).default('noun'),
      pronouns: z.enum(PRONOUNS).optional(),
      look: lookSchema.partial().default({}),
    }),
  ),
  properWords: wordsSchema,
  commonWords: wordsSchema,
  colours: z.record(z.string(), rampSchema),
  casting: z.strictObject({
    friendly: verbsSchema,
    harmful: verbsSchema,
    fighting: verbsSchema,
    villains: z.array(lookSchema.partial()).min(1),
    weapons: z.array(z.enum(WEAPONS)).min(1),
  }),
  icons: z.record(z.string(), wordsSchema),
  defaultIcon: z.string(),
  settings: z.record(z.string(), z.array(z.string())),
  facts: z.record(
    z.string(),
    z.strictObject({
      is: z.string(),
      not: z.string(),
      mendIs: z.string().optional(),
      mendNot: z.string().optional(),
      means: z.boolean().optional(),
    }),
  ),
  exclusive: z.array(z.record(z.string(), z.string())),
});

type LexiconFile = YamlFile<z.infer<typeof lexiconSchema>>;

/** The beasts' bodies and the icons that can be painted. */
export interface Paintable {
  bodies: readonly string[];
  icons: readonly string[];
}

/** Loads the verbs and the lexicon. Given `paintable`, it checks the lexicon's bodies and icons too. */
export function loadLore(files: PackFiles, designer: DesignerModel, paintable?: Paintable): Lore {
  const domain = readDomain(files['rules/verbs.pddl']);
  checkVerbs(domain);
  const file = readYaml(files['rules/lexicon.yaml'], lexiconSchema);
  checkVerbsNamed(file, domain);
  checkWordings(file, domain);
  if (paintable) checkPaintable(file, paintable);
  const environments = Object.keys(designer.environments);
  const placeWords = new Map([
    ...environments.map((id) => [toId(id), id] as const),
    ...environments.flatMap((id) => designer.environments[id].words.map((word) => [toId(word), id] as const)),
  ]);
  const glossary = loadGlossary(files, environments);
  return { domain, lexicon: toLexicon(file, domain), glossary, environments, placeWords };
}

function loadGlossary(files: PackFiles, environments: readonly string[]): Glossary {
  const file = readYaml(files['rules/glossary.yaml'], glossarySchema);
  // A designer may do without an environment, and the words for it then mean nothing.
  const known = [...file.data.environments].filter(([id]) => environments.includes(id));
  return { ...file.data, environments: new Map(known) };
}

function checkVerbs(domain: Domain): void {
  for (const { name, parameters, at } of domain.actions.values()) {
    const types = parameters.map(({ type }) => type);
    if (name !== toId(name)) failAt(at, `No story could name this verb. Write it "${toId(name)}".`);
    if (types[0] !== 'person' || types.at(-1) !== 'place') {
      failAt(at, `The first parameter of "${name}" must be a person, and the last a place.`);
    }
    const stray = types.find((type) => !KINDS.some((kind) => kind === type));
    if (stray) failAt(at, `A story cannot name something of type "${stray}". ${suggest(stray, KINDS)}`);
  }
}

function expectAmong(file: LexiconFile, path: PropertyKey[], name: string, known: readonly string[]): void {
  if (!known.includes(name)) file.fail(path, `There is no "${name}". ${suggest(name, known)}`);
}

function checkVerbsNamed(file: LexiconFile, domain: Domain): void {
  const verbs = [...domain.actions.keys()];
  for (const list of ['friendly', 'harmful', 'fighting'] as const) {
    for (const [index, verb] of file.data.casting[list].entries()) {
      expectAmong(file, ['casting', list, index], verb, verbs);
    }
  }
  for (const verb of Object.keys(file.data.settings)) expectAmong(file, ['settings', verb], verb, verbs);
}

function parametersOf(file: LexiconFile, path: PropertyKey[], predicate: string, domain: Domain): string[] {
  expectAmong(file, path, predicate, [...domain.predicates.keys()]);
  return (domain.predicates.get(predicate) ?? []).map(({ name }) => name.slice(1));
}

function checkWordings(file: LexiconFile, domain: Domain): void {
  for (const [predicate, wording] of Object.entries(file.data.facts)) {
    const blanks = [...parametersOf(file, ['facts', predicate], predicate, domain), 'here'];
    for (const [key, text] of Object.entries(wording)) {
      for (const [, blank] of String(text).matchAll(/\{(.*?)\}/g)) {
        expectAmong(file, ['facts', predicate, key], blank, blanks);
      }
    }
  }
}

function checkPaintable(file: LexiconFile, { bodies, icons }: Paintable): void {
  for (const [index, { look }] of file.data.people.entries()) {
    if (look.body) expectAmong(file, ['people', index, 'look', 'body'], look.body, ['human', ...bodies]);
  }
  for (const icon of Object.keys(file.data.icons)) expectAmong(file, ['icons', icon], icon, icons);
  expectAmong(file, ['defaultIcon'], file.data.defaultIcon, icons);
}

function toTraits(file: LexiconFile): Map<string, Trait> {
  const traits = new Map<string, Trait>();
  for (const [rank, { words, ...trait }] of file.data.people.entries()) {
    for (const word of words) {
      if (traits.has(word)) file.fail(['people', rank, 'words'], `"${word}" is listed twice. Remove one.`);
      traits.set(word, { ...trait, rank });
    }
  }
  return traits;
}

function toExclusive(file: LexiconFile, domain: Domain): Lexicon['exclusive'] {
  return file.data.exclusive.map((group, index) => {
    const positions = Object.entries(group).map(([predicate, parameter]) => {
      const path = ['exclusive', index, predicate];
      const parameters = parametersOf(file, path, predicate, domain);
      expectAmong(file, path, parameter, parameters);
      return [predicate, parameters.indexOf(parameter)] as const;
    });
    return new Map(positions);
  });
}

function toLexicon(file: LexiconFile, domain: Domain): Lexicon {
  const { properWords, commonWords, colours, icons, defaultIcon, casting, settings, facts } = file.data;
  return {
    traits: toTraits(file),
    properWords: new Set(properWords),
    commonWords: new Set(commonWords),
    colours: new Map([...RAMPS.map((ramp) => [ramp, ramp] as const), ...Object.entries(colours)]),
    icons: new Map(
      Object.entries(icons).flatMap(([icon, words]) => [icon, ...words].map((word) => [word, icon] as const)),
    ),
    defaultIcon,
    casting,
    settings: new Map(Object.entries(settings)),
    wordings: new Map(Object.entries(facts)),
    exclusive: toExclusive(file, domain),
  };
}
