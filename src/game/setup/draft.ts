import { computed, signal } from '@preact/signals';
import { type Diagnostic, InputError } from '../../core/diagnostics.ts';
import type { SourceFile } from '../../core/yaml.ts';
import { type Design, storyOf } from '../../pack/design.ts';
import { filesIn } from '../../pack/files.ts';
import type { Preset } from '../../pack/player.ts';
import { shippedFiles } from '../../pack/shipped.ts';
import type { Identity, PlayerModel } from '../../player/model.ts';
import { type Choices, modelFromChoices, saidIn } from '../../player/questionnaire.ts';
import { readStory } from '../../story/read.ts';
import type { Character, Story } from '../../story/story.ts';
import { linked, linkedPack } from '../design.ts';
import { type Order, show } from '../screen.ts';
import { randomSeed } from './seed.ts';

const FIRST_STORY = 'salt-crown.story';

export interface Reading {
  story: Story | null;
  /** The errors, or the warnings of a story that can be played. */
  diagnostics: readonly Diagnostic[];
}

function readingOf(file: SourceFile): Reading {
  try {
    const story = readStory(file, linkedPack.value.lore);
    return { story, diagnostics: story.warnings };
  } catch (error) {
    if (error instanceof InputError) return { story: null, diagnostics: error.diagnostics };
    throw error;
  }
}

const designedStory = computed((): Story | undefined => linked.value.design && storyOf(linked.value.design));

/** A design's own story, and then the shipped ones that its verbs can play. */
export const offeredStories = computed((): Story[] => {
  const isFirst = (file: SourceFile): number => Number(file.name.endsWith(FIRST_STORY));
  const designed = designedStory.value;
  const shipped = filesIn(shippedFiles, 'stories')
    .sort((one, other) => isFirst(other) - isFirst(one))
    .flatMap((file) => readingOf(file).story ?? [])
    .filter(({ title }) => title !== designed?.title);
  return designed ? [designed, ...shipped] : shipped;
});

/** The choices for a new game. They outlive the screen, so that leaving it loses nothing that was typed. */
export const draft = {
  /** A tale that is yet to be written, an index in the offered stories, or the player's own. */
  source: signal<'new' | number | 'own'>('new'),
  ownFile: signal<SourceFile>({ name: 'your story', text: '' }),
  seed: signal(randomSeed()),
  isSeedTyped: signal(false),
  choices: signal<Choices>([]),
  /** Stands in for the choices. */
  preset: signal<Preset | null>(null),
  /** Left out, it is the usual one. */
  difficulty: signal<string | undefined>(undefined),
  /** Only what the player changed about the story's hero. */
  changes: signal<Partial<Identity>>({}),
};

export function rollSeed(): void {
  draft.seed.value = randomSeed();
  draft.isSeedTyped.value = false;
}

let draftedFor: Design | undefined;

/** Each new game has a seed of its own, unless the player has typed one and not yet played it. */
export function openSetup(): void {
  const { design } = linked.value;
  if (design !== draftedFor) {
    // Answers to other questions would mean nothing.
    draftedFor = design;
    draft.source.value = designedStory.value ? 0 : 'new';
    draft.choices.value = [];
    draft.preset.value = null;
    draft.difficulty.value = undefined;
    draft.changes.value = {};
  }
  if (!draft.isSeedTyped.value) rollSeed();
  if (design?.locks.whole) draft.seed.value = design.seed;
  show({ name: 'setup' });
}

export const ownReading = computed((): Reading => readingOf(draft.ownFile.value));

/** While a PDDL task is open, it stands in for the player's own story. */
export const taskReading = signal<Reading | null>(null);

/** Null for a new tale, which waits for the player's answers. */
export const chosenStory = computed((): Story | null => {
  const source = draft.source.value;
  if (source === 'new') return null;
  return source === 'own' ? (taskReading.value ?? ownReading.value).story : offeredStories.value[source];
});

export const chosenPlayer = computed(
  (): PlayerModel =>
    draft.preset.value?.model ?? modelFromChoices(linkedPack.value.player.questionnaire, draft.choices.value),
);

export const heroIn = (story: Story): Character =>
  story.cast.find(({ id }) => id === story.hero) as Character;

export function identityIn(story: Story): Identity {
  const { name, pronouns, look } = heroIn(story);
  return { name, pronouns, look, ...draft.changes.value };
}

export function orderFor(story: Story): Order {
  const hero = heroIn(story);
  const { name, pronouns, look } = identityIn(story);
  const identity = { name: name.trim() || hero.name, pronouns, look };
  const isChanged =
    identity.name !== hero.name ||
    pronouns !== hero.pronouns ||
    JSON.stringify(look) !== JSON.stringify(hero.look);
  return {
    story,
    seed: draft.seed.value,
    player: chosenPlayer.value,
    said: draft.preset.value ? [] : saidIn(linkedPack.value.player.questionnaire, draft.choices.value),
    locks: story === designedStory.value ? linked.value.design?.locks : undefined,
    difficulty: draft.difficulty.value,
    identity: isChanged ? identity : undefined,
  };
}
