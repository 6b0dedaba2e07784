/** A capital `A` or `An` is left alone: it may be an initial, or a name such as An Li. */
const ARTICLE = /^(?:[Tt][Hh][Ee]|an?)[\s_-]+(?=\S)/;
const UNSOUNDED = /['‘’ʼ`´\p{Cf}]|\p{Variation_Selector}/gu;
const WORD = /[\p{L}\p{N}\p{M}\p{Extended_Pictographic}]+/gu;

export const withoutArticle = (name: string): string => name.replace(ARTICLE, '');

/** The words of a text, in lower case and without apostrophes. */
export const wordsOf = (text: string): string[] =>
  text.replace(UNSOUNDED, '').normalize('NFKC').toLowerCase().match(WORD) ?? [];

/** Lower case with hyphens and no article, so `The Witch` and `witch` are one. Empty if it has no word. */
export const toId = (name: string): string => wordsOf(withoutArticle(name.trim())).join('-');

export const capitalised = (text: string): string => text.replace(/^\p{Ll}/u, (first) => first.toUpperCase());

const POSSESSOR = /^.*(?:['’]s|s['’])\s+(?=\S)/iu;

/** The words that say what a thing is: `cat` in `the witch's cat`, `old king` in `old king of wolves`. */
export function tellingWords(name: string): string[] {
  const words = wordsOf(withoutArticle(name).replace(POSSESSOR, ''));
  return words.indexOf('of') > 0 ? words.slice(0, words.indexOf('of')) : words;
}

const PLURAL_ENDINGS: readonly [RegExp, string][] = [
  [/s$/, ''],
  [/(?<=s|x|ch|sh|o)es$/, ''],
  [/ies$/, 'y'],
  [/ves$/, 'f'],
  [/ves$/, 'fe'],
  [/men$/, 'man'],
];

/** Looks a word up as it stands, or else as a plural. */
export function lookUp<T>(table: ReadonlyMap<string, T>, word: string): T | undefined {
  const forms = [word, ...PLURAL_ENDINGS.map(([plural, singular]) => word.replace(plural, singular))];
  return table.get(forms.find((form) => table.has(form)) ?? word);
}

/** What a name means in a table of words. The last telling word wins, then the last of any others. */
export function meaningOf<T>(table: ReadonlyMap<string, T>, name: string): T | undefined {
  const meanings = [...wordsOf(name), ...tellingWords(name)].map((word) => lookUp(table, word));
  return meanings.findLast((meaning) => meaning !== undefined);
}
