import { batch, computed, effect, signal } from '@preact/signals';
import type { Diagnostic } from '../core/diagnostics.ts';
import { messageOf } from '../game/widgets/words.ts';
import { STORY_FILE } from '../pack/design.ts';
import { storedSoundVersion, storeSoundVersion } from './autosave.ts';
import { draft, STARTER, steady } from './draft.ts';
import type { Commission, Makings, Texts } from './work/commission.ts';
import { reviewer } from './work/crew.ts';
import type { Digest, Review } from './work/review.ts';

const texts = steady((): Texts => ({ story: draft.value.story, files: draft.value.files }));

const reviewed = signal<Texts | null>(null);

/** The latest texts that had no fault. Every preview is made from these. */
export const sound = signal<(Texts & { digest: Digest }) | null>(null);
export const faults = signal<readonly Diagnostic[]>([]);
export const warnings = signal<readonly Diagnostic[]>([]);
export const isReviewing = computed(() => reviewed.value !== texts.value);

function reviewOf(given: Texts, until: AbortSignal): Promise<Review> {
  return reviewer
    .run(until, (jobs) => jobs.review(given))
    .catch((error) => {
      const message = `The design could not be checked. ${messageOf(error)}`;
      return { diagnostics: [{ file: STORY_FILE, line: 1, column: 1, message }] };
    });
}

/** For a design that is faulty from the first. */
async function earlierSoundVersion(until: AbortSignal): Promise<typeof sound.value> {
  for (const { story, files } of [storedSoundVersion() ?? [], STARTER].flat()) {
    const { digest } = await reviewOf({ story, files }, until);
    if (digest) return { story, files, digest };
  }
  return null;
}

async function review(given: Texts, until: AbortSignal): Promise<void> {
  const { diagnostics, digest } = await reviewOf(given, until);
  const latest = digest ? { ...given, digest } : (sound.peek() ?? (await earlierSoundVersion(until)));
  if (until.aborted) return;
  if (digest) storeSoundVersion({ ...STARTER, ...given });
  batch(() => {
    sound.value = latest;
    faults.value = digest ? [] : diagnostics;
    warnings.value = digest ? diagnostics : [];
    reviewed.value = given;
  });
}

effect(() => {
  const reviewing = new AbortController();
  review(texts.value, reviewing.signal);
  return () => reviewing.abort();
});

/** What every world of the design is grown from. The questionnaire only chooses the player. */
export const makings = steady((): Makings | null => {
  if (!sound.value) return null;
  const files = Object.entries(sound.value.files).filter(([path]) => !path.startsWith('player/'));
  return { story: sound.value.story, files: Object.fromEntries(files), locks: draft.value.locks };
});

/** The world that the designer is looking at. */
export const commission = steady(
  (): Commission | null =>
    makings.value && { ...makings.value, seed: draft.value.seed, player: draft.value.player },
);
