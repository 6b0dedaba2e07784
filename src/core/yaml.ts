import { type Document, isMap, isNode, isScalar, isSeq } from 'yaml';
import { z } from 'zod';
import { type Diagnostic, failAt, InputError, type Location, suggest } from './diagnostics.ts';
import { merged, pathInBase } from './merging.ts';
import { type SourceFile, startOf } from './source.ts';
import { parseYaml } from './yaml-syntax.ts';

export type { SourceFile };

type Path = readonly PropertyKey[];

export interface YamlFile<T> {
  data: T;
  /** Refuses the file at a path in its data, for checks that span files. */
  fail(path: Path, message: string): never;
}

const MOST_MESSAGES = 10;
/** Above any colour. Sums and products of such numbers stay finite, which a save needs. */
const LARGEST_NUMBER = 100_000_000;

/** What a file says, before any schema has checked it. */
export function uncheckedData(source: SourceFile): unknown {
  const { document } = parseYaml(source);
  try {
    // Parsing has bounded the aliases.
    return document.toJS({ maxAliasCount: -1 });
  } catch (error) {
    // A merge of something that is not a map.
    return failAt(startOf(source), `${(error as Error).message}.`);
  }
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

export function located(source: SourceFile, faults: Fault[]): Diagnostic[] {
  const { document, locate } = parseYaml(source);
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
  const written = dataOf(source);
  const parsed = schema.safeParse(written, { error: inPlainWords });
  if (!parsed.success) {
    const issues = parsed.error.issues.slice(0, MOST_MESSAGES);
    refuse(
      source,
      issues.map((issue) => ({ path: pathOf(issue), message: issue.message })),
    );
  }
  const fail = (path: Path, message: string): never => refuse(source, [{ path, message }]);
  const huge = jsonOf.has(source) ? undefined : pathToHugeNumber(written, parsed.data);
  if (huge) fail(huge, `This number is over the limit of ${LARGEST_NUMBER}, up or down.`);
  return { data: parsed.data, fail };
}

/** Digits that are read as text, such as a seed, are no number. */
function pathToHugeNumber(written: unknown, read: unknown): Path | undefined {
  if (typeof written === 'number')
    return Math.abs(written) > LARGEST_NUMBER && typeof read !== 'string' ? [] : undefined;
  if (typeof written !== 'object' || written === null) return undefined;
  for (const [key, inner] of Object.entries(written)) {
    const path = pathToHugeNumber(inner, Object(read)[key]);
    if (path) return [key, ...path];
  }
  return undefined;
}

function inPlainWords(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.input === undefined) return 'This is missing. Add it.';
  if (issue.code === 'unrecognized_keys' && issue.inst instanceof z.ZodObject)
    return `There is no key "${issue.keys[0]}". ${suggest(issue.keys[0], Object.keys(issue.inst.shape))}`;
  if (issue.code === 'invalid_value' && typeof issue.input === 'string')
    return `"${issue.input}" is not a choice here. ${suggest(issue.input, issue.values.map(String))}`;
  return issue.input === null && issue.code === 'invalid_type' ? 'This is empty. Fill it in.' : undefined;
}

function pathOf(issue: z.core.$ZodIssue): Path {
  return issue.code === 'unrecognized_keys' ? [...issue.path, issue.keys[0]] : issue.path;
}

/** Where a position within a text is in the file that holds it, if the text is written there line for line, under a `|`. */
export function withinBlock(
  source: SourceFile,
  path: Path,
  { line, column }: Location,
): Location | undefined {
  const { document, locate } = parseYaml(source);
  const block = document.getIn(path, true);
  if (!isScalar(block) || block.type !== 'BLOCK_LITERAL' || !block.range) return undefined;
  const header = locate(block.range[0]).line;
  const firstWritten = source.text
    .split(/\r\n?|\n/)
    .slice(header)
    .find((each) => each.trim() !== '');
  return {
    file: source.name,
    line: header + line,
    column: column + Math.max(0, firstWritten?.search(/\S/) ?? 0),
  };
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
