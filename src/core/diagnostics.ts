import { leastBy } from './maths.ts';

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

/** Bad input, as opposed to a fault of ours. It is shown without a stack trace. */
export class InputError extends Error {
  override readonly name = 'InputError';

  constructor(readonly diagnostics: readonly Diagnostic[]) {
    super(diagnostics.map(formatDiagnostic).join('\n'));
  }
}

export function failAt({ file, line, column }: Location, message: string): never {
  throw new InputError([{ file, line, column, message }]);
}

/** Edits between two words, where swapping two neighbouring letters is one edit. */
function editsBetween(a: string, b: string): number {
  const rows = [Array.from({ length: b.length + 1 }, (_, column) => column)];
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      row[j] = Math.min(
        rows[i - 1][j] + 1,
        row[j - 1] + 1,
        rows[i - 1][j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1),
        swapped ? rows[i - 2][j - 2] + 1 : Number.POSITIVE_INFINITY,
      );
    }
    rows.push(row);
  }
  return rows[a.length][b.length];
}

/** The known word that `typed` is most likely a slip for, if any is close. */
export function nearMiss(typed: string, known: Iterable<string>): string | undefined {
  const allowed = typed.length < 6 ? 1 : 2;
  const alike = [...known].filter((word) => Math.abs(word.length - typed.length) <= allowed);
  const nearest = leastBy(alike, (word) => editsBetween(typed, word));
  return nearest !== undefined && editsBetween(typed, nearest) <= allowed ? nearest : undefined;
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
