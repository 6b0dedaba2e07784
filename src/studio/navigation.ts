import { batch, signal } from '@preact/signals';
import type { Location } from '../core/diagnostics.ts';
import { STORY_FILE } from '../pack/design.ts';
import { revise } from './draft.ts';
import { keptChoice } from './kept-choice.ts';
import type { Visitor } from './work/commission.ts';

export const TABS = ['World', 'Questionnaire', 'Story', 'Cast', 'Mystery', 'Playtest', 'Files'] as const;

export const tab = keptChoice('tab', 'World', TABS);

/** The texts that the Story tab edits, by what it calls them. */
export const STORY_TEXTS = { Story: STORY_FILE, Verbs: 'rules/verbs.pddl', Staging: 'rules/staging.yaml' };

export const STORY_TEXT_NAMES = Object.keys(STORY_TEXTS) as (keyof typeof STORY_TEXTS)[];
export const storyText = keptChoice('story-text', 'Story', STORY_TEXT_NAMES);
export const openFile = keptChoice<string>('file', 'player/questionnaire.yaml');

/** Where an editor is to put its cursor, until it has. */
export const sought = signal<Location | null>(null);

export function goTo(place: Location): void {
  const name = STORY_TEXT_NAMES.find((each) => STORY_TEXTS[each] === place.file);
  batch(() => {
    if (name) storyText.value = name;
    else openFile.value = place.file;
    tab.value = name ? 'Story' : 'Files';
    sought.value = place;
  });
}

export function openWorld({ seed, player }: Visitor): void {
  revise({ seed, player });
  tab.value = 'World';
}
