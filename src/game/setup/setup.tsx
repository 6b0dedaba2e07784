import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { show } from '../screen.ts';
import { chosenStory, orderFor } from './draft.ts';
import { HeroStep } from './hero-step.tsx';
import { QuestionsStep } from './questions-step.tsx';
import type { StepName } from './step.tsx';
import { StoryStep } from './story-step.tsx';
import './setup.css';

export function Setup(): VNode {
  const step = useSignal<StepName>('Tale');
  const goTo = (next: StepName) => (): void => {
    step.value = next;
  };
  const story = chosenStory.value;
  if (step.value === 'Tale' || !story) {
    return <StoryStep onBack={() => show({ name: 'title' })} onNext={goTo('Teller')} />;
  }
  if (step.value === 'Teller') return <QuestionsStep onBack={goTo('Tale')} onNext={goTo('Hero')} />;
  return (
    <HeroStep
      story={story}
      onBack={goTo('Teller')}
      onNext={() => show({ name: 'loading', order: orderFor(story) })}
    />
  );
}
