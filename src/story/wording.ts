import { z } from 'zod';
import { pluralOf, withArticle } from './english.ts';
import type { Pronouns } from './look.ts';
import { capitalised, withoutArticle } from './names.ts';

const SLOTS = [
  'who',
  'other',
  'third',
  'item',
  'secret',
  'place',
  'there',
  'deed',
  'told',
  'fact',
  'hero',
] as const;
/** What any speaker can mention, and so only a spoken line. */
const SPEAKERS_SLOTS = ['here', 'home', 'trade', 'friend', 'rival', 'kin', 'foe', 'way'] as const;
/** What only the lines of a mystery mention. */
const CASE_SLOTS = ['hour', 'motive'] as const;
const ALL_SLOTS = [...SLOTS, ...SPEAKERS_SLOTS, ...CASE_SLOTS];
const PRONOUN_CASES = ['they', 'them', 'their', 'theirs', 'themself'] as const;
const FORMS = ['name', 'a', 'plural', ...PRONOUN_CASES] as const;

/** Whatever a slot stands for. */
export interface Subject {
  phrase: string;
  name?: string;
  pronouns?: Pronouns;
}

export type Subjects = Partial<Record<(typeof ALL_SLOTS)[number], Subject>>;

const PRONOUN_FORMS: Record<Pronouns, Record<(typeof PRONOUN_CASES)[number], string>> = {
  she: { they: 'she', them: 'her', their: 'her', theirs: 'hers', themself: 'herself' },
  he: { they: 'he', them: 'him', their: 'his', theirs: 'his', themself: 'himself' },
  they: { they: 'they', them: 'them', their: 'their', theirs: 'theirs', themself: 'themself' },
  it: { they: 'it', them: 'it', their: 'its', theirs: 'its', themself: 'itself' },
};

/** A form with a stroke is a verb that follows a pronoun: `{who.they} {who.is/are}`. */
const SLOT = /\{(\w+)(?:\.(\w+(?:\/\w+)?))?\}/g;

/** A call on a rule of the grammar: `<oath>`, or `<Oath>` for a capital. */
export const RULE = /<([A-Za-z][a-z-]*)>/g;

/** `Run, {hero}.` speaks to the hero, who is then `woodcutter` and not `the woodcutter`. */
const ADDRESS = /(?<=^|[,.!?] )\{(hero)\}(?=[,.!?])/gi;

/** One is told `where the key lies`, with no "about". */
const CLAUSE = /^(?:where|what|how|why|who) /;

const isOneOf = <T extends string>(known: readonly T[], word: string): word is T => known.includes(word as T);

export const slotsIn = (template: string): string[] =>
  [...template.matchAll(SLOT)].map(([, slot]) => slot.toLowerCase());

const withSlots = (slots: readonly string[]): z.ZodString =>
  z
    .string()
    .refine(
      (template) =>
        [...template.matchAll(SLOT)].every(
          ([, slot, form = 'name']) =>
            slots.includes(slot.toLowerCase()) && (isOneOf(FORMS, form) || form.includes('/')),
        ),
      `The slots are {${slots.join('}, {')}}, alone or with .${FORMS.join(', .')} or .is/are.`,
    );

/** A text that `word` fills. */
export const templateSchema = withSlots(SLOTS);

export const caseLineSchema = withSlots([...SLOTS, ...CASE_SLOTS]);

/** A line that goes through the grammar. */
export const spokenSchema = withSlots([...SLOTS, ...SPEAKERS_SLOTS]).refine(
  (line) => !/[{}]/.test(line.replace(SLOT, '')),
  'A brace here is not part of a slot. Write a slot as {who} or {who.their}.',
);

function wordFor({ phrase, name = phrase, pronouns = 'it' }: Subject, form = ''): string {
  if (form.includes('/')) return form.split('/')[pronouns === 'they' ? 1 : 0];
  if (form === 'name') return withoutArticle(name);
  if (form === 'a') return withArticle(withoutArticle(phrase));
  if (form === 'plural') return pluralOf(withoutArticle(phrase));
  return isOneOf(PRONOUN_CASES, form) ? PRONOUN_FORMS[pronouns][form] : phrase;
}

/** Fills `{other}`, `{other.their}` and the like, with a capital for `{Other}`. Unknown slots stay as written. */
export function word(template: string, subjects: Subjects): string {
  const addressed = subjects.hero ? template.replace(ADDRESS, '{$1.name}') : template;
  const isClause = CLAUSE.test(subjects.secret?.phrase ?? '');
  return (isClause ? addressed.replaceAll('about {secret}', '{secret}') : addressed).replace(
    SLOT,
    (written, slot: string, form: string | undefined) => {
      const key = slot.toLowerCase();
      const subject = isOneOf(ALL_SLOTS, key) ? subjects[key] : undefined;
      if (!subject) return written;
      return slot === key ? wordFor(subject, form) : capitalised(wordFor(subject, form));
    },
  );
}
