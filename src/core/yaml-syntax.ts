// YAML as far as its syntax. The library's time and stack grow with nesting, keys and aliases, so those are bounded here.
import {
  Composer,
  type CST,
  type Document,
  type ErrorCode,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  type ParsedNode,
  Parser,
  type YAMLMap,
} from 'yaml';
import { failAt, type Location } from './diagnostics.ts';
import { checkSource, LOST_CHARACTER, MOST_SOURCE_BYTES, NOT_UTF8, type SourceFile } from './source.ts';

const MOST_TOKENS = 200_000;
const MOST_ALIASES = 1000;
const DEEPEST = 50;
const TOO_DEEP = `This is nested more than ${DEEPEST} deep. Look above for brackets left open.`;

const FENCE = 'This line is not "key: value", but a Markdown fence. Remove it, and the one at the end.';

const ADVICE: Partial<Record<ErrorCode, string>> = {
  MULTILINE_IMPLICIT_KEY: 'This line is not "key: value". Mend it, or start it with # to make it a comment.',
  UNEXPECTED_TOKEN:
    'This does not belong here. Check the indent, and look above for a bracket or quote left open. Text that begins with { or [ needs quotes.',
  TAB_AS_INDENT: 'This line is indented with a tab. Use spaces.',
};

type Fail = (offset: number, message: string) => never;

export interface Written {
  document: Document;
  locate(offset: number): Location;
}

/** Any line ending is one, and a pasted no-break space is a space in an indent or after a colon. */
const withPlainSpacing = (text: string): string =>
  text.replace(/\r\n?/g, '\n').replace(/(?:^|:)[ \u00a0]+/gm, (spacing) => spacing.replaceAll('\u00a0', ' '));

/** Written as they are, these would be read as a pasted space and a fault of encoding. */
export const MISREAD = /[\u00a0\ufffd]/g;

/** For YAML or JSON in which each `MISREAD` character is within double quotes. */
export const spelledOut = (written: string): string =>
  written.replace(MISREAD, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);

function* tokensOf(text: string, lines: LineCounter, fail: Fail): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  let count = 0;
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) {
      yield token;
      // Only the first fault is reported, and each costs a stack trace.
      if (token.type === 'error') return;
    }
    // The stack holds the document and the value in hand too.
    if (parser.stack.length > DEEPEST + 2) fail(parser.offset, TOO_DEEP);
    if (++count > MOST_TOKENS)
      fail(parser.offset, `The file is over the limit of ${MOST_TOKENS} words, marks and gaps.`);
  }
  yield* parser.end();
}

function checkKeys({ items }: YAMLMap.Parsed, fail: Fail): void {
  const seen = new Set<string>();
  for (const { key } of items) {
    const [at] = key.range;
    if (!isScalar(key))
      fail(at, 'A key is plain text. Put quotes round a text that begins with a bracket or *.');
    const name = String(key.value);
    if (name === '__proto__') fail(at, '"__proto__" cannot be a key. Choose another.');
    if (seen.has(name)) fail(at, `Map keys must be unique, and "${key.source}" is given twice. Remove one.`);
    seen.add(name);
  }
}

/** Holds a document to the limits as if each alias were written out in full. */
function checkNodes({ contents }: Document.Parsed, text: string, fail: Fail): void {
  /** Null until the anchor's own node has ended. */
  const anchors = new Map<string, { length: number; height: number } | null>();
  let [aliases, added] = [0, 0];

  const heightOf = (node: ParsedNode | null, depth: number): number => {
    if (!node) return 0;
    const [from, to] = node.range;
    if (isAlias(node)) {
      const name = node.source;
      const anchor = anchors.get(name);
      if (anchor === undefined)
        fail(
          from,
          `Unresolved alias: there is no &${name} above. Put quotes round a text that begins with *.`,
        );
      if (anchor === null) fail(from, `*${name} is inside &${name}, so it would never end.`);
      added += anchor.length;
      if (++aliases > MOST_ALIASES) fail(from, `The file is over the limit of ${MOST_ALIASES} aliases.`);
      if (text.length + added > MOST_SOURCE_BYTES)
        fail(from, 'With its aliases written out, the file is over the limit of 1 MB.');
      if (depth + anchor.height > DEEPEST) fail(from, TOO_DEEP);
      return anchor.height;
    }
    if (isMap(node)) checkKeys(node, fail);
    const lost = isScalar(node) ? text.slice(from, to).indexOf(LOST_CHARACTER) : -1;
    if (lost >= 0) fail(from + lost, NOT_UTF8);
    if (node.anchor) anchors.set(node.anchor, null);
    const addedBefore = added;
    let height = 0;
    for (const child of childrenOf(node)) height = Math.max(height, 1 + heightOf(child, depth + 1));
    if (node.anchor) anchors.set(node.anchor, { length: to - from + added - addedBefore, height });
    return height;
  };
  heightOf(contents, 0);
}

function childrenOf(node: ParsedNode): (ParsedNode | null)[] {
  if (isMap(node)) return node.items.flatMap(({ key, value }) => [key, value]);
  return isSeq(node) ? node.items : [];
}

/** Parses YAML or JSON. Its first fault is thrown, at its line. */
export function parseYaml(source: SourceFile): Written {
  checkSource(source);
  const text = withPlainSpacing(source.text);
  const lines = new LineCounter();
  const locate = (offset: number): Location => {
    const { line, col } = lines.linePos(offset);
    return { file: source.name, line, column: col };
  };
  const fail: Fail = (offset, message) => failAt(locate(offset), message);
  // The core schema without further tags gives only what JSON can hold, whatever version the file names.
  const composer = new Composer({ schema: 'core', resolveKnownTags: false, merge: true, uniqueKeys: false });
  const [document, second] = composer.compose(tokensOf(text, lines, fail), true, text.length);
  const [error] = document.errors;
  if (error && text.startsWith('```', error.pos[0])) fail(error.pos[0], FENCE);
  if (error) fail(error.pos[0], ADVICE[error.code] ?? `${error.message}.`);
  if (second) fail(second.range[0], 'A second document begins here, and a file holds one. Remove this line.');
  checkNodes(document, text, fail);
  return { document, locate };
}
