import { type Diagnostic, formatDiagnostic } from '../core/diagnostics.ts';

export const Exit = { success: 0, no: 1, badInput: 2, budget: 3 } as const;

export interface JsonOption {
  json?: boolean;
}

export const JSON_FLAG = ['--json', 'print each record as one line of JSON'] as const;

/** Prints a result for a program or for a person. */
export function report({ json }: JsonOption, record: object, forPeople: () => string): void {
  console.log(json ? JSON.stringify(record) : forPeople());
}

export function warn(warnings: readonly Diagnostic[]): void {
  for (const warning of warnings)
    console.error(formatDiagnostic({ ...warning, message: `warning: ${warning.message}` }));
}
