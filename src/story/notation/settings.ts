import { failAt, nearMiss } from '../../core/diagnostics.ts';
import { toId } from '../names.ts';
import { readName } from './call.ts';
import { after, type Span, slice, uncommented, unquoted } from './text.ts';

const PLAIN_KEYS = [
  'title',
  'premise',
  'hero',
  'narrator',
  'given',
  'goal',
  'outcome',
  'interventions',
  'past',
  'villain',
] as const;
/** Written `look of Wren: …`. */
const SUBJECT_KEYS = ['look', 'pronouns', 'environment', 'icon', 'understudy', 'past'] as const;
/** Written `Wren says: …`. A bare `Wren: …` would leave a character called hero with no voice. */
const VERB_KEYS = ['says', 'wants'] as const;

type PlainKey = (typeof PLAIN_KEYS)[number];
type NamedKey = (typeof SUBJECT_KEYS)[number] | (typeof VERB_KEYS)[number];

/** A `key: value` line. */
export type Setting = { key: PlainKey; value: Span; subject?: undefined } | NamedSetting;

export interface NamedSetting {
  key: NamedKey;
  subject: Span;
  value: Span;
}

export const COLON = /[:：]/;

const keyAmong = <Key extends string>(keys: readonly Key[], typed = ''): Key | undefined =>
  keys.find((key) => key === toId(typed));

/** The setting that a line gives, or undefined if it does not begin with a known key. */
export function readSetting(line: Span): Setting | undefined {
  const colon = line.text.search(COLON);
  if (colon < 0) return undefined;
  const head = slice(line, 0, colon);
  const read = (): Span => {
    const value = uncommented(after(slice(line, colon + 1), /^\*\*(?=\s)/));
    if (unquoted(value).text === '')
      failAt(line.at, `Nothing follows "${head.text}:". Add it on the same line.`);
    return value;
  };

  const plainKey = keyAmong(PLAIN_KEYS, head.text);
  if (plainKey) return { key: plainKey, value: read() };
  const [prefix, firstWord] = /^(\S+)\s+(?:of|for)\s/i.exec(head.text) ?? [];
  const subjectKey = keyAmong(SUBJECT_KEYS, firstWord);
  if (prefix && subjectKey)
    return { key: subjectKey, subject: readName(slice(head, prefix.length)), value: read() };
  const lastSpace = head.text.search(/\s\S+$/);
  const verbKey = lastSpace > 0 ? keyAmong(VERB_KEYS, head.text.slice(lastSpace)) : undefined;
  return verbKey && { key: verbKey, subject: readName(slice(head, 0, lastSpace)), value: read() };
}

/** The key that the text before a colon is a slip for, as it should be written. */
export function intendedKey(head: string): string | undefined {
  const words = toId(head).split('-');
  const [first, last] = [words[0], words[words.length - 1]];
  const plainKey = nearMiss(words.join('-'), [...PLAIN_KEYS, 'narration', 'any-order']);
  if (plainKey) return `${plainKey.replace('narration', 'narrator').replace('-', ' ')}:`;
  const subjectKey = nearMiss(first, SUBJECT_KEYS) ?? keyAmong(SUBJECT_KEYS, last);
  if (subjectKey) return `${subjectKey} of NAME:`;
  const verbKey = nearMiss(last, VERB_KEYS);
  return verbKey && `NAME ${verbKey}:`;
}

export function refuseKey(head: Span): never {
  const intended = intendedKey(head.text);
  const keys = [...PLAIN_KEYS, ...SUBJECT_KEYS.map((key) => `${key} of NAME`), 'NAME wants', 'any order'];
  const advice = intended
    ? `Did you mean "${intended}"?`
    : `Write "${head.text} says:" for a spoken line, or begin a comment with #. The other keys are: ${keys.join(', ')}.`;
  return failAt(head.at, `"${head.text}:" is not a key. ${advice}`);
}
