import type { VNode } from 'preact';
import { randomSeed } from '../../game/setup/seed.ts';
import { Notice } from '../../game/widgets/notice.tsx';
import { filesIn } from '../../pack/files.ts';
import { shippedFiles } from '../../pack/shipped.ts';
import { NO_LOCKS } from '../../world/locks.ts';
import { draft, revise } from '../draft.ts';
import { keptChoice } from '../kept-choice.ts';
import { STORY_TEXT_NAMES, STORY_TEXTS, storyText } from '../navigation.ts';
import { commission } from '../review.ts';
import { Editor } from '../widgets/editor.tsx';
import { Menu } from '../widgets/fields.tsx';
import { Tabs } from '../widgets/tabs.tsx';
import type { Commission } from '../work/commission.ts';
import { painter } from '../work/crew.ts';
import { Task } from '../work/task.ts';
import { Contingencies } from './contingency-tree.tsx';
import { Plan } from './plan.tsx';
import './story.css';

const PANELS = { Plan, Contingencies };

const PANEL_NAMES = Object.keys(PANELS) as (keyof typeof PANELS)[];
const panel = keptChoice('story-panel', 'Plan', PANEL_NAMES);

/** Locks are on one story's places, and go with it. */
const startFrom = (story: string): void => revise({ story, locks: NO_LOCKS });

const writing = new Task<Commission, undefined>(async (world, { until }) => {
  startFrom(await painter.run(until, (jobs) => jobs.writeTale(world)));
});

function Starts(): VNode {
  const world = commission.value;
  const samples = filesIn(shippedFiles, 'stories').map(({ name, text }): [string, () => void] => [
    /^title: (.*)/m.exec(text)?.[1] ?? name,
    () => startFrom(text),
  ]);
  // With no story, the tale in the preview is the one that the designer has been looking at.
  const seed = draft.value.story.trim() === '' ? draft.value.seed : randomSeed();
  const starts = new Map([
    ['A tale written for you', () => world && writing.start({ ...world, seed })],
    ...samples,
    ['No story: a new tale for each player', () => startFrom('')],
  ] as [string, () => void][]);
  return (
    <Menu
      label="Start from…"
      choices={[...starts.keys()].map((name) => [name, name] as const)}
      onChoose={(name) => starts.get(name)?.()}
    />
  );
}

export function StoryTab(): VNode {
  const Panel = PANELS[panel.value];
  const isStory = storyText.value === 'Story';
  return (
    <div class="split even">
      <div class="filling">
        <div class="row spread">
          <Tabs label="Texts" names={STORY_TEXT_NAMES} chosen={storyText} />
          {isStory && <Starts />}
        </div>
        <Notice>{writing.failure.value}</Notice>
        {isStory && (
          <p class="note">
            {draft.value.story.trim() === ''
              ? 'With no story, each player gets a tale of their own. The previews show the one for this seed.'
              : 'One event a line, as verb(who, …, place). Ctrl+Space lists what can come next, and Tab goes to the next blank.'}
          </p>
        )}
        <Editor path={STORY_TEXTS[storyText.value]} />
      </div>
      <div class="filling">
        <Tabs label="Views of the story" names={PANEL_NAMES} chosen={panel} />
        <Panel />
      </div>
    </div>
  );
}
