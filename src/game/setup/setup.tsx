import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Story } from '../../story/story.ts';
import { usedPack } from '../design.ts';
import { readyView } from '../play/readying.ts';
import { show } from '../screen.ts';
import { warmUpWorker } from '../worker/worker.ts';
import { chosenStory, draft, orderFor } from './draft.ts';
import { HeroStep } from './hero-step.tsx';
import { NewTale } from './new-tale.tsx';
import { QuestionsStep } from './questions-step.tsx';
import type { StepName } from './step.tsx';
import { StoryStep } from './story-step.tsx';
import './setup.css';

export function Setup({ first = 'Tale' }: { first?: StepName }): VNode {
  const step = useSignal<StepName>(first);
  // Done while the player chooses. If either fails, it is tried again when it is needed.
  useEffect(() => void Promise.allSettled([warmUpWorker(), readyView(usedPack.value)]), []);
  const goTo = (next: StepName) => (): void => {
    step.value = next;
  };
  const story = chosenStory.value;
  if (step.value === 'Tale' || (!story && draft.source.value !== 'new')) {
    return <StoryStep onBack={() => show({ name: 'title' })} onNext={goTo('Teller')} />;
  }
  if (step.value === 'Teller') return <QuestionsStep onBack={goTo('Tale')} onNext={goTo('Hero')} />;
  const heroStep = (told: Story): VNode => (
    <HeroStep
      story={told}
      onBack={goTo('Teller')}
      onNext={() => show({ name: 'loading', order: orderFor(told) })}
    />
  );
  return story ? heroStep(story) : <NewTale onBack={goTo('Teller')}>{heroStep}</NewTale>;
}
