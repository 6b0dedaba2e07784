import { nearMiss } from '../../core/diagnostics.ts';
import { capitalised, toId, withoutArticle, wordsOf } from '../names.ts';
import type { Domain } from '../pddl/syntax.ts';
import { BRACKET, SEPARATOR } from './call.ts';
import { COLON, intendedKey } from './settings.ts';

/** A remark after a title: `The Salt Crown (second draft)`. */
const REMARK = /\s+\([^(),;|\t]*\)$/;
/** Words that titles have and events do not. */
const SMALL_WORD = /\s(?:the|of|an?|and|to|in|me|my)\s/i;

/** Whether the first line is a title, as opposed to an event or a setting that was typed badly. */
export function isTitle(line: string, domain: Domain): boolean {
  const text = line.replace(REMARK, '');
  const words = wordsOf(text);
  const verbs = [...domain.actions.keys()];
  const hasArticle = withoutArticle(text) !== text;
  if (words.length === 0 || BRACKET.test(text)) return false;
  if (text !== line && (words.length < 2 || nearMiss(toId(text), verbs))) return false;

  const [head, ...values] = text.split(COLON);
  if (values.length > 0 && (wordsOf(head).length < 2 || intendedKey(head))) return false;
  if (hasArticle) return true;

  const separators = text.split(new RegExp(`${SEPARATOR.source}|\t`)).length - 1;
  if (separators >= 2) return false;
  const verb = nearMiss(words[0], verbs) ?? nearMiss(words.slice(0, 2).join('-'), verbs);
  if (!verb) return !/^(?:title|hero)\s*=|^hero\s+\S+$/i.test(text);
  // "Kill the Witch" and "Tall Tales" are titles. "Defend village" and "Kil Paladin Witch Cave" are not.
  const isTitleCase = /^\P{L}*\p{Lu}/u.test(text) && !/\s\p{Ll}\S*$/u.test(text);
  return (
    isTitleCase && separators === 0 && (SMALL_WORD.test(text) || (words.length < 3 && verb !== words[0]))
  );
}

/** `tales/witchs-jewel.story` gives `Witchs Jewel`. */
export function titleFromFile(path: string): string {
  const stem = (path.split(/[\\/]/).at(-1) ?? '').replace(/\.[^.]*$/, '');
  const words = stem.split(/[\s_-]+/).filter((word) => word !== '');
  return words.map(capitalised).join(' ') || 'Untitled';
}
