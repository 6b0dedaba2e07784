import { computed, signal } from '@preact/signals';
import type { SourceFile } from '../../core/yaml.ts';
import { type Design, storyOf } from '../../pack/design.ts';
import { GENERATOR, type Origin } from '../../pack/invitation.ts';
import type { Preset } from '../../pack/player.ts';
import { shippedFiles } from '../../pack/shipped.ts';
import type { Identity, PlayerModel } from '../../player/model.ts';
import { type Choices, modelFromChoices, saidIn } from '../../player/questionnaire.ts';
import { readStory } from '../../story/read.ts';
import type { Character, Story } from '../../story/story.ts';
import type { Locks } from '../../world/locks.ts';
import { linked, linkedPack } from '../design.ts';
import { type Order, show } from '../screen.ts';
import { type Reading, tryReading } from './reading.ts';
import { randomSeed } from './seed.ts';

const FIRST_STORY = 'stories/salt-crown.story';

/** The name of the preset that a link or the daily tale brings. */
export const INVITED = 'invited';

const readingOf = (file: SourceFile): Reading => tryReading(() => readStory(file, linkedPack.value.lore));

interface Offer {
  story: Story;
  /** How a link names it. */
  tale: Origin['tale'];
}

const designedOffer = computed((): Offer | undefined => {
  const { design } = linked.value;
  const story = design && storyOf(design);
  return story && { story, tale: { kind: 'own', text: design.story, locks: design.locks } };
});

/** A design's own story, and then the shipped ones that its verbs can play. */
export const offeredTales = computed((): Offer[] => {
  const designed = designedOffer.value;
  const paths = Object.keys(shippedFiles).filter((path) => path.endsWith('.story'));
  const shipped = [...new Set([FIRST_STORY, ...paths.sort()])].flatMap((path): Offer[] => {
    const { story } = readingOf(shippedFiles[path]);
    return story && story.title !== designed?.story.title ? [{ story, tale: { kind: 'shipped', path } }] : [];
  });
  return designed ? [designed, ...shipped] : shipped;
});

/** The choices for a new game. They outlive the screen, so that leaving it loses nothing that was typed. */
export const draft = {
  /** A tale that is yet to be written, an index in the offered stories, or the player's own. */
  source: signal<'new' | number | 'own'>('new'),
  /** A shared story may come with locks, which last until its text is changed. */
  ownFile: signal<SourceFile & { locks?: Locks }>({ name: 'your story', text: '' }),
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

export function typeSeed(seed: string): void {
  draft.seed.value = seed;
  draft.isSeedTyped.value = true;
}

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
    draft.source.value = designedOffer.value ? 0 : 'new';
    draft.choices.value = [];
    draft.preset.value = null;
    draft.difficulty.value = undefined;
    draft.changes.value = {};
  }
  if (draft.preset.value?.name === INVITED) draft.preset.value = null;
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
  return source === 'own' ? (taskReading.value ?? ownReading.value).story : offeredTales.value[source].story;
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

function taleOf({ task, hero }: Story): Origin['tale'] {
  const source = draft.source.value;
  if (source === 'new') return { kind: 'new' };
  if (source !== 'own') return offeredTales.value[source].tale;
  const { text, locks } = draft.ownFile.value;
  return task ? { kind: 'task', ...task, hero } : { kind: 'own', text, locks };
}

export function orderFor(story: Story): Order {
  const hero = heroIn(story);
  const { name, pronouns, look } = identityIn(story);
  const identity = { name: name.trim() || hero.name, pronouns, look };
  const isChanged =
    identity.name !== hero.name ||
    pronouns !== hero.pronouns ||
    JSON.stringify(look) !== JSON.stringify(hero.look);
  const [seed, player, tale] = [draft.seed.value, chosenPlayer.value, taleOf(story)];
  return {
    story,
    seed,
    player,
    origin: { generator: GENERATOR, seed, player, tale },
    said: draft.preset.value ? [] : saidIn(linkedPack.value.player.questionnaire, draft.choices.value),
    locks: tale.kind === 'own' ? tale.locks : undefined,
    difficulty: draft.difficulty.value,
    identity: isChanged ? identity : undefined,
  };
}
