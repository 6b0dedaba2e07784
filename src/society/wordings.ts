import type { ChronicleEntry, Wording } from '../story/chronicle.ts';
import { type Subject, type Subjects, word } from '../story/wording.ts';

/** How a telling refers to people. */
export type Naming = (id: string, isSubject: boolean) => Subject;

const SPEAKER = { they: 'I', them: 'me', their: 'my' };
const LISTENER = { they: 'you', them: 'you', their: 'your' };
const IN_PERSON: Record<string, Record<string, string>> = { I: SPEAKER, me: SPEAKER, you: LISTENER };
const PRONOUN = /^(?:s?he|her|him|they|them|it)$/;
const PERSON = /\{(\w+)(?:\.(they|them|their))?\}('s)?/g;

/** A deed in its own words, as it reads after "that". Whoever the wording names first is its subject. */
export function inItsWording(
  { args: [actor] }: ChronicleEntry,
  { phrase, people }: Wording,
  naming: Naming,
  { who: doer, ...setting }: Subjects,
): string {
  const named: Subjects = Object.fromEntries(
    Object.entries(people).map(([slot, id]) => [slot, id === actor ? doer : naming(id, false)]),
  );
  const template = phrase.replace(PERSON, (written, slot: keyof Subjects, form?: string, owns?: string) => {
    const called = named[slot]?.phrase ?? '';
    if (owns && PRONOUN.test(called)) return `{${slot}.their}`;
    return (Object.hasOwn(IN_PERSON, called) && IN_PERSON[called][owns ? 'their' : (form ?? '')]) || written;
  });
  return word(template, { ...setting, ...named });
}
