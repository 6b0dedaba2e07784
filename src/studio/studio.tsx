import type { VNode } from 'preact';
import { useEffect, useErrorBoundary, useState } from 'preact/hooks';
import { counted } from '../core/text.ts';
import { TITLE_ROUTE } from '../game/route.ts';
import { Modal } from '../game/widgets/modal.tsx';
import { Notice } from '../game/widgets/notice.tsx';
import { messageOf } from '../game/widgets/words.ts';
import { LONGEST_NAME } from '../pack/design.ts';
import { CastTab } from './cast/cast-tab.tsx';
import { draft, history, revise } from './draft.ts';
import { FilesTab } from './files/files-tab.tsx';
import { MysteryTab } from './mystery/mystery-tab.tsx';
import { goTo, TABS, tab } from './navigation.ts';
import { PlaytestTab } from './playtest/playtest-tab.tsx';
import { QuestionnaireTab } from './questionnaire/questionnaire-tab.tsx';
import { commission, faults } from './review.ts';
import { Arrivals } from './share/arrivals.tsx';
import { Share } from './share/share.tsx';
import { StoryTab } from './story/story-tab.tsx';
import { trial } from './trial.ts';
import { Tabs } from './widgets/tabs.tsx';
import { WorldTab } from './world/world-tab.tsx';
import './studio.css';
import './widgets/widgets.css';
import './widgets/drawings.css';

const PAGES: Record<(typeof TABS)[number], () => VNode> = {
  World: WorldTab,
  Questionnaire: QuestionnaireTab,
  Story: StoryTab,
  Cast: CastTab,
  Mystery: MysteryTab,
  Playtest: PlaytestTab,
  Files: FilesTab,
};

function undoByKeys(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
  event.preventDefault();
  if (key === 'y' || event.shiftKey) history.redo();
  else history.undo();
}

function Toolbar(): VNode {
  const [isSharing, setSharing] = useState(false);
  const world = commission.value;
  return (
    <header class="toolbar">
      <h1>
        <a href={TITLE_ROUTE} title="Back to the game">
          Plotlands
        </a>{' '}
        <span class="muted">studio</span>
      </h1>
      <Tabs label="Studio" names={TABS} chosen={tab} />
      <div class="row">
        <input
          class="field"
          aria-label="The design's title"
          maxLength={LONGEST_NAME}
          value={draft.value.title}
          onInput={({ currentTarget }) => revise({ title: currentTarget.value }, 'title')}
        />
        <button type="button" disabled={!history.canUndo.value} onClick={() => history.undo()}>
          Undo
        </button>
        <button type="button" disabled={!history.canRedo.value} onClick={() => history.redo()}>
          Redo
        </button>
        <button
          type="button"
          disabled={!world}
          onClick={() => world && trial.start({ commission: world, event: 1 })}
        >
          Play
        </button>
        <button type="button" class="primary" onClick={() => setSharing(true)}>
          Share
        </button>
      </div>
      {isSharing && <Share onClose={() => setSharing(false)} />}
    </header>
  );
}

function FaultBar(): VNode | null {
  const [first, ...others] = faults.value;
  if (!first) return null;
  return (
    <div class="fault-bar notice" role="status">
      <button type="button" class="plain prose" onClick={() => goTo(first)}>
        {first.file}, line {first.line}: {first.message}
      </button>
      <span class="note">
        {others.length > 0 && `${counted(others.length, 'more fault')}. `}Previews show the last sound
        version.
      </span>
    </div>
  );
}

function TrialWait(): VNode | null {
  const failure = trial.failure.value;
  if (trial.progress.value === null && !failure) return null;
  const close = (): void => {
    trial.cancel();
    trial.failure.value = null;
  };
  return (
    <Modal title="Setting the stage" class="narrow" closeLabel="Cancel" onClose={close}>
      <Notice>{failure}</Notice>
      {!failure && (
        <p class="prose">
          Your trial starts in a moment. It is not saved, and leaves any saved game as it is.
        </p>
      )}
    </Modal>
  );
}

/** A page that cannot be drawn leaves the rest of the studio working, undo above all. */
function Page(): VNode {
  const [error, retry] = useErrorBoundary();
  const [name, design] = [tab.value, error && draft.value];
  useEffect(() => retry, [name, design]);
  const Shown = PAGES[name];
  return (
    <div class="page" role="tabpanel" aria-label={name}>
      {error ? <Notice>This page could not be drawn. {messageOf(error)}</Notice> : <Shown />}
    </div>
  );
}

export function Studio(): VNode {
  useEffect(() => {
    addEventListener('keydown', undoByKeys);
    return () => removeEventListener('keydown', undoByKeys);
  }, []);
  return (
    <main class="studio">
      <Toolbar />
      <Arrivals />
      <Page />
      <FaultBar />
      <TrialWait />
    </main>
  );
}
