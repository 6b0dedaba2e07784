import type { Lore } from '../lore.ts';
import { capitalised, lookUp, tellingWords, withoutArticle, wordsOf } from '../names.ts';
import type { Kind } from '../story.ts';

/** Words that do an article's work, or begin a clause: `my sword`, `where the key lies`. */
const NEEDS_NO_ARTICLE =
  /^(?:my|your|his|her|its|our|their|this|that|some|someone|somebody|nobody|home|who|what|where|when|why|how|an?)(?:\s|$)/i;
const POSSESSIVE = /^(.+?)(?:['’]s|(?<=s)['’])\s/i;

const isLowerCase = (name: string): boolean => /^\P{L}*\p{Ll}/u.test(name);

/** A name as it reads within a sentence. */
export function phraseOf(name: string, kind: Kind, lore: Lore): string {
  const bare = withoutArticle(name);
  if (bare !== name) return `the ${bare}`;
  // English articles sit badly on other scripts, and those without capitals give no sign of a proper name.
  if (!/^\P{L}*\p{Script=Latin}/u.test(name) || NEEDS_NO_ARTICLE.test(name)) return name;

  const owner = POSSESSIVE.exec(name)?.[1];
  if (owner) return phraseOf(owner, 'person', lore) + name.slice(owner.length);
  if (isCommon(name, kind, lore)) return `the ${name}`;
  return isLowerCase(name) ? name.replace(/(?<!\S)(?!(?:the|of)\s)\S+/g, capitalised) : name;
}

function isCommon(name: string, kind: Kind, lore: Lore): boolean {
  const { properWords, icons } = lore.lexicon;
  const words = wordsOf(name);
  if (properWords.has(words[0])) return false;
  if (kind === 'person') return isCommonPerson(name, lore);
  if (isLowerCase(name) || kind === 'secret') return true;
  return kind === 'place'
    ? isCommonPlace(name, lore)
    : words.length > 1 || lookUp(icons, words[0]) !== undefined;
}

/** The Dark Forest and the Throne Room, but Thistle Manor and Castle Grey. */
function isCommonPlace(name: string, { lexicon, placeWords }: Lore): boolean {
  const isPlain = (word: string): boolean =>
    lexicon.commonWords.has(word) || lookUp(placeWords, word) !== undefined;
  const describes = (word: string): boolean => (lookUp(lexicon.traits, word)?.role ?? 'name') !== 'name';
  const words = tellingWords(name);
  return words.every((word, index) => isPlain(word) || (index < words.length - 1 && describes(word)));
}

function isCommonPerson(name: string, { lexicon }: Lore): boolean {
  const words = tellingWords(name);
  const roles = words.map((word) => lookUp(lexicon.traits, word)?.role);
  const head = roles.at(-1);
  if (words.includes('the') || words.some((word) => lexicon.traits.get(word)?.role === 'name')) return false;
  // A title goes before a name, as in Queen Isaude or Captain Wolf, but not in "queen mother".
  if (roles.slice(0, -1).includes('title')) return isLowerCase(name) && head !== undefined;
  return isLowerCase(name) || head === 'noun' || head === 'title';
}
