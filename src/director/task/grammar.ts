import type { Literal } from '../../story/facts.ts';
import type { Glossary } from '../../story/glossary.ts';
import type { Pronouns } from '../../story/look.ts';
import { wordsIn } from './naming.ts';

/** A verb in its plain form, and the words after it. */
export type Clause = [verb: string, ...rest: string[]];

export const REFLEXIVES: Record<Pronouns, string> = {
  she: 'herself',
  he: 'himself',
  they: 'themselves',
  it: 'itself',
};

export function pastTenseOf(verb: string, { pasts }: Glossary): string {
  const irregular = pasts.get(verb);
  if (irregular) return irregular;
  if (verb.endsWith('e')) return `${verb}d`;
  if (/[^aeiou]y$/.test(verb)) return `${verb.slice(0, -1)}ied`;
  return /^(?:un)?[^aeiou]+[aeiou][^aeiouwxy]$/.test(verb) ? `${verb}${verb.at(-1)}ed` : `${verb}ed`;
}

/** A formula that an action takes as an argument, such as `(not (alive genie))`. */
export function literalIn(formula: string): Literal {
  const holds = !formula.startsWith('(not ');
  return { fact: formula.slice(holds ? 0 : '(not '.length).replace(/[()]/g, ''), holds };
}

/** A fact as a subject and what is said of it, such as `[be, married to, Jasmine]`, if English allows. */
export function stateOf(
  { fact }: Literal,
  phraseOf: (id: string) => string,
  { prepositions }: Glossary,
): { subject: string; clause: Clause } | undefined {
  const [predicate, subject, ...objects] = fact.split(' ');
  const words = wordsIn(predicate).filter((word) => word !== 'is');
  if (!subject || words.length === 0 || objects.length > 1 || fact.includes('(')) return undefined;
  const rest = objects.map(phraseOf);
  const [first, ...more] = words;
  if (first === 'has') return { subject, clause: ['have', ...more, ...rest] };
  if (rest.length === 0 || prepositions.has(words[words.length - 1]))
    return { subject, clause: ['be', ...words, ...rest] };
  if (first === 'friends' || first === 'allies') return { subject, clause: ['be', first, 'with', ...rest] };
  return /[^s]s$/.test(first) ? { subject, clause: [first.slice(0, -1), ...more, ...rest] } : undefined;
}

/** `is not alive`, `has the ark`. */
export function inThePresent([verb, ...rest]: Clause, holds: boolean): string {
  if (verb === 'be') return [holds ? 'is' : 'is not', ...rest].join(' ');
  return [holds ? (verb === 'have' ? 'has' : `${verb}s`) : `does not ${verb}`, ...rest].join(' ');
}
