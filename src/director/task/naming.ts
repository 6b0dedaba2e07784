import { listing } from '../../story/glossary.ts';
import type { Lore } from '../../story/lore.ts';
import { capitalised, lookUp, wordsOf } from '../../story/names.ts';
import type { Named } from '../../story/story.ts';
import type { Member } from './roster.ts';

/** Shorter words turn up inside too many others. */
const SHORTEST_PART = 4;

/** The words of an identifier: `kill_spell2` has `kill`, `spell` and `2`. */
export const wordsIn = (id: string): string[] => wordsOf(id.replace(/(?<=\p{L})(?=\d)/gu, ' '));

const isNumber = (word: string): boolean => /^\d+$/.test(word);

function isNoun(word: string, { kind, classes }: Member, { lexicon, placeWords, glossary }: Lore): boolean {
  if (glossary.commonNouns.has(word) || classes.flatMap(wordsIn).includes(word)) return true;
  if (kind === 'person') return ['noun', 'title'].includes(lookUp(lexicon.traits, word)?.role ?? 'name');
  if (kind === 'thing') return lookUp(lexicon.icons, word) !== undefined;
  return (
    lexicon.commonWords.has(word) ||
    (lookUp(placeWords, word) ?? listing(glossary.environments, word)) !== undefined
  );
}

/** `evilspirit` as two words. */
function unglued(word: string, member: Member, lore: Lore): string[] {
  if (member.kind === 'thing' || isNoun(word, member, lore) || lore.lexicon.traits.has(word)) return [word];
  for (let cut = SHORTEST_PART; cut <= word.length - SHORTEST_PART; cut++)
    if (isNoun(word.slice(cut), member, lore)) return [word.slice(0, cut), word.slice(cut)];
  return [word];
}

/** `tru3`, a truck, as `truck3`. */
function spelledOut(member: Member, lore: Lore): string {
  const [, letters] = /^(\p{L}{1,3})\d+$/u.exec(member.id) ?? [];
  const isShortened = letters !== undefined && member.type !== '' && !isNoun(letters, member, lore);
  return isShortened ? member.id.replace(letters, member.type) : member.id;
}

/** A name that a player can read: `indiana` is Indiana, `army` the army, and `sword_1` the sword. */
export function nameOf(member: Member, lore: Lore): Named {
  const { id, kind } = member;
  const { glossary, lexicon } = lore;
  const written = wordsIn(spelledOut(member, lore)).flatMap((word) => unglued(word, member, lore));
  const telling = written.filter((word) => !isNumber(word));
  const head = telling.at(-1) ?? '';
  const withArticle = (name: string): Named => ({ id, name, phrase: `the ${name}` });
  if (glossary.initials.has(id)) return withArticle(id.toUpperCase());
  if (glossary.peoples.has(head)) return withArticle(written.map(capitalised).join(' '));

  // Two swords are both "the sword", but people, places and mere labels need their numbers.
  const isKnown = isNoun(head, member, lore);
  const words = kind === 'thing' && isKnown ? telling : written;
  const isLabel = words.some(isNumber) || head.length < 2;
  const isTitled = kind === 'person' && words.length > 1 && lexicon.traits.get(words[0])?.role === 'title';
  const isCommon = (isKnown || kind === 'thing') && !isLabel && !isTitled && !lexicon.properWords.has(head);
  if (isCommon) return withArticle(words.join(' '));
  const name = words.map(capitalised).join(' ') || id;
  return { id, name, phrase: name };
}
