import { InputError } from '../../core/diagnostics.ts';
import { capitalised } from '../../story/names.ts';

/** `4:05`. */
export const clockTime = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Without a line and column, for a text that nobody edits. */
export const causeOf = (error: unknown): string =>
  error instanceof InputError ? error.diagnostics[0].message : messageOf(error);

/** `power-gamer` is Power gamer. */
export const labelOf = (key: string): string => capitalised(key.replaceAll('-', ' '));
