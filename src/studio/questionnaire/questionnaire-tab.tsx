import type { VNode } from 'preact';
import { warningsOn } from '../../player/reach.ts';
import { draft } from '../draft.ts';
import { keptChoice } from '../kept-choice.ts';
import { sound } from '../review.ts';
import { Tabs } from '../widgets/tabs.tsx';
import { Answering } from './answering.tsx';
import { HundredWorlds } from './hundred-worlds.tsx';
import { Personas } from './personas.tsx';
import { QuestionForm } from './question-form.tsx';
import { Reach } from './reach.tsx';
import './questionnaire.css';

const PANELS = { 'Answer it': Answering, 'A hundred worlds': HundredWorlds, Personas, Reach };

const PANEL_NAMES = Object.keys(PANELS) as (keyof typeof PANELS)[];
const panel = keptChoice('questionnaire-panel', 'Answer it', PANEL_NAMES);

export function QuestionnaireTab(): VNode {
  const questionnaire = sound.value?.digest.player.questionnaire;
  const Panel = PANELS[panel.value];
  return (
    <div class="split even">
      <aside>
        <QuestionForm />
      </aside>
      <div class="stack">
        <Tabs label="What it does" names={PANEL_NAMES} chosen={panel} />
        {draft.value.locks.whole && (
          <p class="caution prose">
            This design keeps one world whole, so answers do not change its graph. Unlock it in the World tab.
          </p>
        )}
        {questionnaire &&
          warningsOn(questionnaire).map((warning) => (
            <p key={warning} class="caution prose">
              {warning}
            </p>
          ))}
        {questionnaire && <Panel questionnaire={questionnaire} />}
      </div>
    </div>
  );
}
