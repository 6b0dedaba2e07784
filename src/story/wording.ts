import { z } from 'zod';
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
const FORMS = ['name', 'they', 'them', 'their'] as const;

type Form = (typeof FORMS)[number];

/** Whatever a slot stands for. */
export interface Subject {
  phrase: string;
  name?: string;
  pronouns?: Pronouns;
}

export type Subjects = Partial<Record<(typeof SLOTS)[number], Subject>>;

const PRONOUN_FORMS: Record<Pronouns, Record<Exclude<Form, 'name'>, string>> = {
  she: { they: 'she', them: 'her', their: 'her' },
  he: { they: 'he', them: 'him', their: 'his' },
  they: { they: 'they', them: 'them', their: 'their' },
  it: { they: 'it', them: 'it', their: 'its' },
};

const SLOT = /\{(\w+)(?:\.(\w+))?\}/g;

/** `Run, {hero}.` speaks to the hero, who is then `woodcutter` and not `the woodcutter`. */
const ADDRESS = /(?<=^|[,.!?] )\{(hero)\}(?=[,.!?])/gi;

const isOneOf = <T extends string>(known: readonly T[], word: string): word is T => known.includes(word as T);

export const slotsIn = (template: string): string[] =>
  [...template.matchAll(SLOT)].map(([, slot]) => slot.toLowerCase());

export const templateSchema = z
  .string()
  .refine(
    (template) =>
      [...template.matchAll(SLOT)].every(
        ([, slot, form = 'name']) => isOneOf(SLOTS, slot.toLowerCase()) && isOneOf(FORMS, form),
      ),
    `The slots are {${SLOTS.join('}, {')}}, alone or with .${FORMS.join(', .')}.`,
  );

function wordFor(subject: Subject, form: string | undefined): string {
  if (form === undefined || !isOneOf(FORMS, form)) return subject.phrase;
  if (form === 'name') return withoutArticle(subject.name ?? subject.phrase);
  return PRONOUN_FORMS[subject.pronouns ?? 'it'][form];
}

/** Fills `{other}`, `{other.their}` and the like, with a capital for `{Other}`. Unknown slots stay as written. */
export function word(template: string, subjects: Subjects): string {
  const addressed = subjects.hero ? template.replace(ADDRESS, '{$1.name}') : template;
  return addressed.replace(SLOT, (written, slot: string, form: string | undefined) => {
    const key = slot.toLowerCase();
    const subject = isOneOf(SLOTS, key) ? subjects[key] : undefined;
    if (!subject) return written;
    return slot === key ? wordFor(subject, form) : capitalised(wordFor(subject, form));
  });
}
