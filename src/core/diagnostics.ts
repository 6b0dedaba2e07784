/** A position in a file that someone typed. Lines and columns count from 1. */
export interface Location {
  file: string;
  line: number;
  column: number;
}

/** What is wrong, and how to mend it. */
export interface Diagnostic extends Location {
  message: string;
}

export function formatDiagnostic({ file, line, column, message }: Diagnostic): string {
  return `${file}:${line}:${column}: ${message}`;
}

const LONGEST_MESSAGE = 2000;

/** A message may quote what was typed, which can be any length. The advice at its end stays. */
const abridged = (message: string): string =>
  message.length > LONGEST_MESSAGE ? `${message.slice(0, 200)} … ${message.slice(-200)}` : message;

/** Bad input, as opposed to a fault of ours. It is shown without a stack trace. */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly diagnostics: readonly Diagnostic[];

  constructor(faults: readonly Diagnostic[]) {
    const diagnostics = faults.map((fault) => ({ ...fault, message: abridged(fault.message) }));
    super(diagnostics.map(formatDiagnostic).join('\n'));
    this.diagnostics = diagnostics;
  }
}

export function failAt({ file, line, column }: Location, message: string): never {
  throw new InputError([{ file, line, column, message }]);
}

/** Whether so many edits turn one word into another. Swapping two neighbouring letters is one edit. */
function isWithin(edits: number, one: string, other: string): boolean {
  if (one === other) return true;
  if (edits === 0 || Math.abs(one.length - other.length) > edits) return false;
  let at = 0;
  while (one[at] === other[at]) at++;
  const skipping = (ofOne: number, ofOther: number): boolean =>
    isWithin(edits - 1, one.slice(at + ofOne), other.slice(at + ofOther));
  const isSwapped = one[at] === other[at + 1] && one[at + 1] === other[at];
  return skipping(1, 1) || skipping(1, 0) || skipping(0, 1) || (isSwapped && skipping(2, 2));
}

/** The known word that `typed` is most likely a slip for, if any is close. */
export function nearMiss(typed: string, known: Iterable<string>): string | undefined {
  const words = [...known];
  for (const edits of typed.length < 6 ? [0, 1] : [0, 1, 2]) {
    const nearest = words.find((word) => isWithin(edits, typed, word));
    if (nearest !== undefined) return nearest;
  }
  return undefined;
}

/** A sentence that points from a mistyped word to the right one, or lists the choices. */
export function suggest(typed: string, known: readonly string[]): string {
  const nearest = nearMiss(typed, known);
  return nearest ? `Did you mean "${nearest}"?` : `Use one of: ${known.join(', ')}.`;
}

/** Refuses a name that is given and is not among the known ones. */
export function checkKnown<Path>(
  fail: (path: Path, message: string) => void,
  path: Path,
  what: string,
  name: string | undefined,
  known: readonly string[],
): void {
  if (name !== undefined && !known.includes(name))
    fail(path, `There is no ${what} "${name}". ${suggest(name, known)}`);
}
