import { failAt, type Location } from '../../core/diagnostics.ts';
import {
  CONTROL_CODE,
  checkSource,
  LOST_CHARACTER,
  NOT_UTF8,
  type SourceFile,
  startOf,
} from '../../core/source.ts';

/** A stretch of one line, and where it begins. */
export interface Span {
  text: string;
  at: Location;
}

const LONGEST_LINE = 1000;

const LINE_BREAK = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/;
/** Joiners shape Persian, Indic scripts and emoji, so they stay where they stand within those. */
const INVISIBLE = /(?![\u200c\u200d])\p{Cf}|(?<!\P{ASCII})\p{Cf}|\p{Cf}(?!\P{ASCII})/gu;
const COMMENT_LINE = /^(?:#|\/\/|<!--.*-->$)/;
/** Markdown's fences, rules and underlines. */
const ORNAMENT = /^(?:(?:```|~~~)[\w\s`~-]*|[-=*_\s–—]+)$/;
const BULLET = /[-–—−*+•◦‣·∙●○▪■□►▶➤→>・\uf0b7\uf0a7]|\[[ xX]?\]/u;
const NUMERAL = /(?:\p{N}+(?:\.\p{N}+)*|[a-z]|[ivx]+)/u;
const NUMBERING = [
  /(?:step|event|scene|no\.?)\s*#?\p{N}+\s*[.):：–—-]?/u.source,
  `[([（]${NUMERAL.source}[)\\]）]`,
  `${NUMERAL.source}\\s?(?:\\.\\)|[)）]|[.．、:：](?!\\p{N}))`,
  /\p{N}+(?:\.\p{N}+)*[\s,;|]/u.source,
  /[①-⑳]/u.source,
];
const LIST_MARKS = new RegExp(`^(?:(?:${[BULLET.source, ...NUMBERING].join('|')})\\s*){1,4}`, 'iu');
const QUOTES = '"“”„«»\'‘’‚‹›`「」『』';

/** Any one quotation mark, for use within a pattern. */
export const QUOTE = `[${QUOTES}]`;

const QUOTED = new RegExp(`^${QUOTE}(.*)${QUOTE}$`, 'u');

/** Part of a span, without the white space round it. */
export function slice({ text, at }: Span, from: number, to = text.length): Span {
  const part = text.slice(from, to);
  const indent = part.length - part.trimStart().length;
  return { text: part.trim(), at: { ...at, column: at.column + from + indent } };
}

/** What follows a pattern that is anchored at the start. All of the span, if it does not match. */
export const after = (span: Span, start: RegExp): Span => slice(span, start.exec(span.text)?.[0].length ?? 0);

/** Without bullets and numbering. */
export const unlisted = (line: Span): Span => after(line, LIST_MARKS);

/** Without the quotation marks round all of it. Those in `"Run," she said, "now"` stay. */
export function unquoted(span: Span): Span {
  const inner = QUOTED.exec(span.text)?.[1];
  return inner === undefined || /["“”]/.test(inner) ? span : slice(span, 1, span.text.length - 1);
}

/** Cuts a comment off running text, in which `#1` or `http://` begins none, nor does anything in quotes. */
export function uncommented(span: Span): Span {
  const quoted = /^["“][^"”]*["”]/.exec(span.text)?.[0].length ?? 0;
  const comment = span.text.slice(quoted).search(/\s(?:#(?!\p{N})|\/\/)/u);
  return comment < 0 ? span : slice(span, 0, quoted + comment);
}

/** The lines that say something, with a word processor's spaces made plain. */
export function* linesOf(source: SourceFile): Generator<Span> {
  checkSource(source);
  const start = startOf(source);
  for (const [index, typed] of source.text.split(LINE_BREAK).entries()) {
    if (typed.trim() === '') continue;
    const plain = typed.replace(INVISIBLE, '').replace(/\p{Zs}/gu, ' ');
    const line = slice({ text: plain.normalize('NFC'), at: { ...start, line: index + 1 } }, 0);
    if (line.text !== '' && !COMMENT_LINE.test(line.text) && !ORNAMENT.test(line.text)) yield line;
  }
}

/** Refuses a line that is too long to be meant, or whose letters were lost in decoding. */
export function checkLegible(line: Span): void {
  if (line.text.length > LONGEST_LINE) {
    failAt(line.at, `The line is over the limit of ${LONGEST_LINE} characters. Split it.`);
  }
  const lost = line.text.indexOf(LOST_CHARACTER);
  if (lost >= 0) failAt(slice(line, lost).at, NOT_UTF8);
  const control = line.text.search(/(?!\t)\p{Cc}/u);
  if (control >= 0) failAt(slice(line, control).at, CONTROL_CODE);
}
