import type { VNode } from 'preact';
import type { Story } from '../../story/story.ts';
import { useAwaited } from '../widgets/awaited.ts';
import { Notice } from '../widgets/notice.tsx';
import { writeInWorker } from '../worker/worker.ts';
import { chosenPlayer, draft } from './draft.ts';
import { Fireside } from './fireside.tsx';
import { Step } from './step.tsx';

interface NewTaleProps {
  onBack: () => void;
  /** What to show once the tale is written. */
  children: (story: Story) => VNode;
}

/** Writes a tale for the seed and the answers. Only then is there a hero to dress. */
export function NewTale({ onBack, children }: NewTaleProps): VNode {
  const { value: story, failure } = useAwaited(() =>
    writeInWorker({ seed: draft.seed.value, player: chosenPlayer.value }),
  );
  if (story) return children(story);
  return (
    <Step name="Hero" title="Who are you?" onBack={onBack} onward={null}>
      <div class="stack unwritten">
        <Fireside />
        {failure ? (
          <Notice>The tale could not be written. {failure}</Notice>
        ) : (
          <p class="prose" role="status">
            The teller looks into the fire, and thinks of a tale…
          </p>
        )}
      </div>
    </Step>
  );
}
