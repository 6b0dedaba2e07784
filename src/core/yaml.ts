import {
  type Document,
  type ErrorCode,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
} from 'yaml';
import type { z } from 'zod';
import { type Diagnostic, failAt, InputError, type Location } from './diagnostics.ts';
import { merged, pathInBase } from './merging.ts';

/** A text and the name that messages about it give. */
export interface SourceFile {
  name: string;
  text: string;
  /** A designer's additions, which are read as part of it. */
  more?: SourceFile;
}

type Path = readonly PropertyKey[];

export interface YamlFile<T> {
  data: T;
  /** Refuses the file at a path in its data, for checks that span files. */
  fail(path: Path, message: string): never;
}

const MOST_CHARACTERS = 1_000_000;
const MOST_MESSAGES = 10;

const ADVICE: Partial<Record<ErrorCode, string>> = {
  MULTILINE_IMPLICIT_KEY: 'This line is not "key: value". Mend it, or start it with # to make it a comment.',
  UNEXPECTED_TOKEN:
    'This does not belong here. Check the indent, and look above for a bracket or quote left open.',
  TAB_AS_INDENT: 'This line is indented with a tab. Use spaces.',
};

/** Any line ending is one, and a pasted no-break space is a space in an indent or after a colon. */
export const withPlainSpacing = (text: string): string =>
  text.replace(/\r\n?/g, '\n').replace(/(?:^|:)[ \u00a0]+/gm, (spacing) => spacing.replaceAll('\u00a0', ' '));

interface Written {
  document: Document;
  locate(offset: number): Location;
}

function parse(source: SourceFile): Written {
  const lineCounter = new LineCounter();
  const locate = (offset: number): Location => {
    const { line, col } = lineCounter.linePos(offset);
    return { file: source.name, line, column: col };
  };
  const options = { lineCounter, prettyErrors: false, merge: true };
  const document = parseDocument(withPlainSpacing(source.text), options);
  const [syntaxError] = document.errors;
  if (syntaxError) failAt(locate(syntaxError.pos[0]), ADVICE[syntaxError.code] ?? `${syntaxError.message}.`);
  return { document, locate };
}

/** What a file says, before any schema has checked it. */
export function uncheckedData(source: SourceFile): unknown {
  const start = { file: source.name, line: 1, column: 1 };
  if (source.text.length > MOST_CHARACTERS) failAt(start, 'The file is over the limit of 1 MB.');
  return plainData(parse(source).document, start);
}

/** Kept beside the files and not in them, so that an edited copy of one is parsed afresh. */
const jsonOf = new WeakMap<SourceFile, string>();

/** Spares a file its parsing, given its `uncheckedData` as JSON. It is checked all the same. */
export function noteParsed(source: SourceFile, json: string): void {
  jsonOf.set(source, json);
}

function dataOf(source: SourceFile): unknown {
  const json = jsonOf.get(source);
  const data = json ? JSON.parse(json) : uncheckedData(source);
  return source.more ? merged(data, uncheckedData(source.more) ?? {}) : data;
}

interface Fault {
  path: Path;
  message: string;
}

function located(source: SourceFile, faults: Fault[]): Diagnostic[] {
  const { document, locate } = parse(source);
  return faults.map(({ path, message }) => ({
    ...locate(offsetOf(document, path)),
    message: path.length > 0 ? `${path.map(String).join('.')}: ${message}` : message,
  }));
}

function refuse(source: SourceFile, faults: Fault[]): never {
  const { more } = source;
  if (!more) throw new InputError(located(source, faults));
  const [base, added] = [uncheckedData(source), uncheckedData(more) ?? {}];
  throw new InputError(
    faults.flatMap((fault) => {
      const path = pathInBase(base, added, fault.path);
      return path ? located(source, [{ ...fault, path }]) : located(more, [fault]);
    }),
  );
}

const schemas = new WeakMap<SourceFile, z.ZodType>();

/** The schema that a file was last read against. */
export const schemaOf = (source: SourceFile): z.ZodType | undefined => schemas.get(source);

/** Reads YAML (or JSON) against a schema. Every fault is reported at its line. */
export function readYaml<T>(source: SourceFile, schema: z.ZodType<T>): YamlFile<T> {
  schemas.set(source, schema);
  const parsed = schema.safeParse(dataOf(source), { error: sayWhenMissing });
  if (!parsed.success) {
    const issues = parsed.error.issues.slice(0, MOST_MESSAGES);
    refuse(
      source,
      issues.map((issue) => ({ path: pathOf(issue), message: issue.message })),
    );
  }
  return { data: parsed.data, fail: (path, message) => refuse(source, [{ path, message }]) };
}

function plainData(document: Document, start: Location): unknown {
  try {
    return document.toJS();
  } catch (error) {
    // An alias with no anchor, or aliases that multiply without end.
    return failAt(start, `${(error as Error).message}.`);
  }
}

function sayWhenMissing(issue: z.core.$ZodRawIssue): string | undefined {
  return issue.input === undefined ? 'This is missing. Add it.' : undefined;
}

function pathOf(issue: z.core.$ZodIssue): Path {
  return issue.code === 'unrecognized_keys' ? [...issue.path, issue.keys[0]] : issue.path;
}

/** Where the deepest existing part of a path is written. */
function offsetOf(document: Document, path: Path): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const key of path) {
    let written: unknown;
    if (isMap(node)) {
      const pair = node.items.find((item) => isScalar(item.key) && String(item.key.value) === String(key));
      written = pair?.key;
      node = pair?.value;
    } else if (isSeq(node)) {
      written = node.items[Number(key)];
      node = written;
    }
    if (!isNode(written) || !written.range) break;
    offset = written.range[0];
  }
  return offset;
}
