import { formatDiagnostic } from '../core/diagnostics.ts';
import type { Pack } from '../pack/pack.ts';
import { readStory } from '../story/read.ts';
import type { Story } from '../story/story.ts';
import { readSource } from './sources.ts';

export { readSource, usingPath } from './sources.ts';

/** Reads a story, and prints its warnings. */
export const readStoryFile = (path: string, pack: Pack): Story =>
  warnOf(readStory(readSource(path), pack.lore));

export function warnOf(story: Story): Story {
  for (const warning of story.warnings) {
    console.error(formatDiagnostic({ ...warning, message: `warning: ${warning.message}` }));
  }
  return story;
}
