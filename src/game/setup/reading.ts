import { type Diagnostic, InputError } from '../../core/diagnostics.ts';
import type { Story } from '../../story/story.ts';

export interface Reading {
  story: Story | null;
  /** The errors, or the warnings of a story that can be played. */
  diagnostics: readonly Diagnostic[];
}

/** Bad input is returned and not thrown, since an error loses its diagnostics on the way out of a worker. */
export function tryReading(read: () => Story): Reading {
  try {
    const story = read();
    return { story, diagnostics: story.warnings };
  } catch (error) {
    if (error instanceof InputError) return { story: null, diagnostics: error.diagnostics };
    throw error;
  }
}
