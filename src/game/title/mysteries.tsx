import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Difficulty } from '../../mystery/content.ts';
import { usedPack } from '../design.ts';
import { askForLastingStorage } from '../saves/saves.ts';
import { show } from '../screen.ts';
import { randomSeed } from '../setup/seed.ts';
import { DifficultyChoice } from '../widgets/difficulty.tsx';
import { Modal } from '../widgets/modal.tsx';
import { Notice } from '../widgets/notice.tsx';
import { SeedBox } from '../widgets/seed-box.tsx';
import { messageOf } from '../widgets/words.ts';
import { manorInWorker } from '../worker/worker.ts';

/** Begins a series of cases in the manor. */
export function Mysteries({ onClose }: { onClose: () => void }): VNode {
  const { mystery } = usedPack.value;
  const choices = useSignal({ seed: randomSeed(), difficulty: 'gentle' });
  const progress = useSignal<{ isWaiting?: boolean; failure?: string }>({});
  const { seed, difficulty } = choices.value;
  const choose = (changes: Partial<typeof choices.value>): void => {
    choices.value = { ...choices.value, ...changes };
  };
  const begin = async (): Promise<void> => {
    progress.value = { isWaiting: true };
    askForLastingStorage();
    try {
      show({
        name: 'play',
        game: await manorInWorker(usedPack.value, seed.trim() || randomSeed(), difficulty as Difficulty),
      });
    } catch (error) {
      progress.value = { failure: messageOf(error) };
    }
  };
  return (
    <Modal title="Mysteries" class="narrow" onClose={onClose}>
      <div class="stack">
        <p class="prose">
          One case after another at {mystery.manor.name}. Question the household, catch their lies, and name
          who did it and why. They will remember.
        </p>
        <DifficultyChoice
          rules={mystery}
          chosen={difficulty}
          onChoose={(chosen) => choose({ difficulty: chosen })}
        />
        <SeedBox
          seed={seed}
          onType={(typed) => choose({ seed: typed })}
          onRoll={() => choose({ seed: randomSeed() })}
        />
        <button
          type="button"
          class="primary"
          data-first
          aria-live="polite"
          onClick={progress.value.isWaiting ? undefined : begin}
        >
          {progress.value.isWaiting ? 'Airing the rooms…' : 'Begin'}
        </button>
        <Notice>{progress.value.failure}</Notice>
      </div>
    </Modal>
  );
}
