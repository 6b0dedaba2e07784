import type { ComponentChildren, VNode } from 'preact';
import { counted } from '../../core/text.ts';
import { capitalised } from '../../story/names.ts';
import type { Story } from '../../story/story.ts';
import { Glyph } from '../widgets/glyph.tsx';
import { Portrait } from '../widgets/picture.tsx';
import { SeedBox } from '../widgets/seed-box.tsx';
import { chosenStory, draft, heroIn, offeredTales, rollSeed, typeSeed } from './draft.ts';
import { Fireside } from './fireside.tsx';
import { OwnStory, useDroppedStories } from './own-story.tsx';
import { Step, type StepProps } from './step.tsx';

const FACES_SHOWN = 6;

interface CardProps {
  source: typeof draft.source.value;
  title: string;
  children: ComponentChildren;
}

function Card({ source, title, children }: CardProps): VNode {
  const choose = (): void => {
    draft.source.value = source;
    draft.changes.value = {};
  };
  return (
    <label class="button story-card">
      <input type="radio" name="story" checked={draft.source.value === source} onChange={choose} />
      {children}
      <span>{title}</span>
    </label>
  );
}

function Playbill({ story }: { story: Story }): VNode {
  const { plan, places, cast } = story;
  return (
    <div class="stack">
      <p class="prose">
        A tale of {heroIn(story).phrase}, in {counted(plan.steps.length, 'event')} and{' '}
        {counted(places.length, 'place')}.
      </p>
      <ul class="playbill">
        {cast.slice(0, FACES_SHOWN).map(({ id, name, look }) => (
          <li key={id}>
            <Portrait look={look} />
            <span>{capitalised(name)}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Unwritten(): VNode {
  return (
    <div class="stack unwritten">
      <Fireside />
      <p class="prose">
        Nobody has heard this one. The teller will ask you a few things, and then make it up to suit you.
      </p>
      <p class="prose muted">The same seed and the same answers give the same tale.</p>
    </div>
  );
}

function Detail(): VNode {
  if (draft.source.value === 'own') return <OwnStory />;
  return chosenStory.value ? <Playbill story={chosenStory.value} /> : <Unwritten />;
}

export function StoryStep({ onBack, onNext }: StepProps): VNode {
  useDroppedStories();
  const isChosen = draft.source.value === 'new' || chosenStory.value !== null;
  const onward = (
    <button type="button" class="primary" disabled={!isChosen} onClick={onNext}>
      Next
    </button>
  );
  return (
    <Step name="Tale" title="Choose a tale" onBack={onBack} onward={onward}>
      <div class="story-step">
        <fieldset class="stack">
          <legend class="unseen">Story</legend>
          <Card source="new" title="A new tale">
            <span class="quill">
              <Glyph name="turn" />
            </span>
          </Card>
          {offeredTales.value.map(({ story }, index) => (
            <Card key={story.title} source={index} title={story.title}>
              <Portrait look={heroIn(story).look} />
            </Card>
          ))}
          <Card source="own" title="Your own story">
            <span class="quill">
              <Glyph name="quill" />
            </span>
          </Card>
        </fieldset>
        <div class="story-detail">
          <Detail />
        </div>
        <SeedBox seed={draft.seed.value} onType={typeSeed} onRoll={rollSeed} />
      </div>
    </Step>
  );
}
