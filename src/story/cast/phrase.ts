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
  if (kind !== 'person') return isCommonThing(name, kind, lore) ? `the ${name}` : name;
  if (isCommonPerson(name, lore)) return `the ${name}`;
  return isLowerCase(name) ? name.replace(/(?<!\S)(?!(?:the|of)\s)\S+/g, capitalised) : name;
}

function isCommonThing(name: string, kind: Kind, { lexicon, placeWords }: Lore): boolean {
  if (isLowerCase(name)) return true;
  const head = tellingWords(name).at(-1) ?? '';
  if (kind === 'place') return lookUp(placeWords, head) !== undefined;
  return kind === 'secret' || wordsOf(name).length > 1 || lookUp(lexicon.icons, head) !== undefined;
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
