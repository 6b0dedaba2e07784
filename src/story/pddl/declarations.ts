import { failAt, suggest } from '../../core/diagnostics.ts';
import { checkSource, type SourceFile, startOf } from '../../core/source.ts';
import { asList, asWord, type Expression, readExpressions, splitHead, type Word } from './expression.ts';
import { checkCount } from './limits.ts';
import { FORMULA_TYPE, ROOT_TYPE, type Typed, type Vocabulary } from './syntax.ts';
import { refuseUnsupported } from './unsupported.ts';

/**
 * Hears of a likely slip that other authors' files get away with. Finding what was meant takes a search, so
 * `describe` is called only if it is wanted. It gives nothing if the word is no slip after all.
 */
export type Tolerate = (word: Word, describe: () => string | undefined) => void;

export interface Reading {
  vocabulary: Vocabulary;
  /** Without it the reading is strict, and whatever is undeclared is an error. */
  tolerate?: Tolerate;
}

export interface Definition {
  name: Word;
  sections: [head: Word, items: Expression[]][];
}

/** Reads `(define (KIND NAME) (:key …) …)`. */
export function readDefinition(source: SourceFile, kind: 'domain' | 'problem'): Definition {
  checkSource(source);
  const shape = `A ${kind} is written (define (${kind} NAME) …).`;
  const [definition, extra] = readExpressions(source);
  if (definition?.kind !== 'list') failAt(definition?.at ?? startOf(source), shape);
  if (extra) failAt(extra.at, 'This is outside (define …). Look for a ")" too many before it.');
  const [define, [header, ...body]] = splitHead(definition, '"define"');
  if (define.text !== 'define' || header?.kind !== 'list') failAt(define.at, shape);
  const [keyword, [name]] = splitHead(header, `"${kind}"`);
  if (keyword.text !== kind || !name) failAt(keyword.at, shape);
  const sections = body.map((section) =>
    splitHead(asList(section, 'a section'), 'a key that begins with ":"'),
  );
  return { name: asWord(name, `the ${kind}'s name`), sections };
}

/** Refuses a key that is not among those known, or only reports it when the reading is tolerant. */
export function checkKey(key: Word, known: readonly string[], owner: string, tolerate?: Tolerate): void {
  if (known.includes(key.text)) return;
  refuseUnsupported(key);
  const message = `${owner} has no "${key.text}". ${suggest(key.text, known)}`;
  if (tolerate && key.text.startsWith(':')) tolerate(key, () => message);
  else failAt(key.at, message);
}

function readType(expression: Expression): Word[] {
  if (expression.kind === 'word') return [expression];
  const [head, rest] = splitHead(expression, '"either"');
  if (head.text !== 'either' || rest.length === 0) failAt(head.at, 'A type is a name, or (either NAME …).');
  checkCount(head.at, rest.length, 'types in an (either …)');
  return rest.map((each) => asWord(each, 'the name of a type'));
}

/** Reads `a b - type c`. A name with no type after it has the root type. */
export function readTypedWords(items: Expression[]): { word: Word; types: Word[] }[] {
  const typed: { word: Word; types: Word[] }[] = [];
  let waiting: Word[] = [];
  for (let index = 0; index < items.length; index++) {
    const word = asWord(items[index], 'a name');
    if (word.text !== '-') {
      waiting.push(word);
      continue;
    }
    const next = items[++index];
    if (!next || waiting.length === 0) failAt(word.at, 'A "-" goes between names and their type.');
    const types = readType(next);
    for (const each of waiting) typed.push({ word: each, types });
    waiting = [];
  }
  return [...typed, ...waiting.map((word) => ({ word, types: [{ ...word, text: ROOT_TYPE }] }))];
}

export function readDeclared(
  items: Expression[],
  { vocabulary, tolerate }: Reading,
  what: 'variable' | 'constant',
): Typed[] {
  const seen = new Set<string>();
  return readTypedWords(items).map(({ word, types }) => {
    if (word.text.startsWith('?') !== (what === 'variable')) {
      failAt(word.at, `"${word.text}" should be a ${what}. Only variables begin with "?".`);
    }
    // An object that is declared twice has both types.
    const mayRepeat = tolerate && what === 'constant';
    if (seen.has(word.text) && !mayRepeat) failAt(word.at, `"${word.text}" is declared twice. Rename one.`);
    seen.add(word.text);
    if (what === 'variable') checkCount(word.at, seen.size, 'variables in one place');
    for (const type of types) {
      const { text, at } = type;
      if (text === ROOT_TYPE || text === FORMULA_TYPE || vocabulary.types.has(text)) continue;
      const describe = (): string =>
        `"${text}" is not in :types. ${suggest(text, [ROOT_TYPE, ...vocabulary.types.keys()])}`;
      if (tolerate) tolerate(type, describe);
      else failAt(at, describe());
    }
    return { name: word.text, type: types.map(({ text }) => text).join(' ') };
  });
}
