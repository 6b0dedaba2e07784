import { z } from 'zod';

const words = z.string().transform((text) => new Set(text.trim().split(/\s+/)));
const table = <Value>(value: z.ZodType<Value>) =>
  z.record(z.string(), value).transform((record) => new Map(Object.entries(record)));

export const glossarySchema = z.strictObject({
  format: z.literal(1),
  classes: z.strictObject({ hero: words, person: words, place: words }),
  senses: z.strictObject({ alive: words, dead: words, undead: words, holding: words, located: words }),
  commonNouns: words,
  peoples: words,
  initials: words,
  environments: table(words),
  fillers: words,
  particles: words,
  prepositions: words,
  moves: words,
  carries: words,
  fatal: words,
  auxiliaries: words,
  links: table(words),
  idioms: table(z.string()),
  pasts: table(z.string()),
});

/** The English by which another author's planning task is understood and told. */
export type Glossary = z.infer<typeof glossarySchema>;

/** The entry of a table that lists a word. */
export const listing = (entries: ReadonlyMap<string, Set<string>>, word: string): string | undefined =>
  [...entries].find(([, listed]) => listed.has(word))?.[0];
