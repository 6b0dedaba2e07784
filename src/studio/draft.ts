import { computed, effect, type ReadonlySignal } from '@preact/signals';
import type { Design } from '../pack/design.ts';
import { STORY_FILE } from '../pack/design.ts';
import { shippedFiles } from '../pack/shipped.ts';
import { MIDDLE, modelFrom } from '../player/model.ts';
import { NO_LOCKS } from '../world/locks.ts';
import { followOtherTabs, storeDesign, storedDesign, unopened } from './autosave.ts';
import { History } from './history.ts';

export const STARTER: Design = {
  title: 'My design',
  story: shippedFiles['stories/salt-crown.story'].text,
  seed: '1',
  player: modelFrom(() => MIDDLE),
  personas: [],
  locks: NO_LOCKS,
  files: {},
};

const opening = storedDesign() ?? STARTER;

export const history = new History(opening);

/** The design as the designer has left it, faults and all. */
export const draft = history.now;

export const revise = (changes: Partial<Design>, subject?: string): void =>
  history.change({ ...draft.peek(), ...changes }, subject);

/** What storage held when it was last read. Writing that back could undo another tab's newer work. */
let received: Design | undefined = opening;

followOtherTabs((design) => {
  received = design;
  history.change(design, 'another tab');
});

effect(() => {
  void unopened.value;
  if (draft.value === received) return;
  received = undefined;
  storeDesign(draft.value);
});

/** The text of the story, or of a file as the design has it. */
export function textOf(path: string): string {
  const { story, files } = draft.value;
  return path === STORY_FILE ? story : (files[path] ?? shippedFiles[path]?.text ?? '');
}

/** A design's files with one changed. Without a text, or with the shipped one, that file is no longer its own. */
export function filesWith(path: string, text?: string): Design['files'] {
  const { [path]: _, ...others } = draft.peek().files;
  return text === undefined || text === shippedFiles[path]?.text ? others : { ...others, [path]: text };
}

export const rewrite = (path: string, text: string): void =>
  revise(path === STORY_FILE ? { story: text } : { files: filesWith(path, text) }, path);

/** Like `computed`, but it stays the same object for as long as it says the same. */
export function steady<Plain>(compute: () => Plain): ReadonlySignal<Plain> {
  const json = computed(() => JSON.stringify(compute()));
  return computed(() => JSON.parse(json.value));
}
