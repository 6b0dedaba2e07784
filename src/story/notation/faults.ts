import { type Diagnostic, InputError, type Location } from '../../core/diagnostics.ts';

const MOST_FAULTS = 10;

/** Gathers what is wrong with a story, so that its author can mend several lines at a time. */
export class Faults {
  private readonly found: Diagnostic[] = [];

  add({ file, line, column }: Location, message: string): void {
    this.found.push({ file, line, column, message });
    if (this.found.length >= MOST_FAULTS) this.throwIfAny();
  }

  /** Does the work for each item. Bad input in one is noted, and does not stop the others. */
  tryEach<T>(items: Iterable<T>, work: (item: T) => void): void {
    for (const item of items) {
      try {
        work(item);
      } catch (error) {
        if (!(error instanceof InputError) || this.found.length >= MOST_FAULTS) throw error;
        for (const diagnostic of error.diagnostics) this.add(diagnostic, diagnostic.message);
      }
    }
  }

  throwIfAny(): void {
    if (this.found.length > 0) throw new InputError(inReadingOrder(this.found));
  }
}

export const inReadingOrder = (diagnostics: readonly Diagnostic[]): Diagnostic[] =>
  diagnostics.toSorted((one, other) => one.line - other.line || one.column - other.column);
