/** It goes by sound: `an hour`, `a unicorn`. */
const VOWEL_SOUND = /^(?:h(?:eir|onest|onou?r|our)|(?!eu|ewe|on(?:c?e)\b|uni[^mn]|u[rst][aeiou])[aeiou])/i;

export const withArticle = (noun: string): string => `${VOWEL_SOUND.test(noun) ? 'an' : 'a'} ${noun}`;

const PLURALS: readonly [RegExp, string][] = [
  [/\b(sheep|deer|fish|folk)$/, '$1'],
  [/\bgoose$/, 'geese'],
  [/\bmouse$/, 'mice'],
  [/\btooth$/, 'teeth'],
  [/\bchild$/, 'children'],
  [/(?<!\bhu|\bsha|talis)man$/, 'men'],
  [/(l|ie|ea|oa)f$/, '$1ves'],
  [/(kni|wi|li)fe$/, '$1ves'],
  [/([^aeiou])y$/, '$1ies'],
  [/(s|x|z|ch|sh|hero)$/, '$1es'],
];

/** `wolves`, and `pots of honey`. */
export function pluralOf(noun: string): string {
  const [head, ...rest] = noun.split(' of ');
  const [ending, plural] = PLURALS.find(([each]) => each.test(head)) ?? [/$/, 's'];
  return [head.replace(ending, plural), ...rest].join(' of ');
}

/** `Ada, Bram and Col`. */
export const listed = (names: readonly string[], conjunction = 'and'): string =>
  names.length > 1 ? `${names.slice(0, -1).join(', ')} ${conjunction} ${names.at(-1)}` : names.join('');
