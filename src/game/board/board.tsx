import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { foundIn, voiceIn } from '../../play/cases/inquiry.ts';
import { bookKeys } from '../menus/book-keys.ts';
import type { MenuProps } from '../menus/menu-props.ts';
import { TabRow } from '../menus/tab-row.tsx';
import { Modal } from '../widgets/modal.tsx';
import { Accusing, Confronting } from './accusing.tsx';
import { ClueList } from './clue-list.tsx';
import { Notes } from './notes.tsx';
import { Relations } from './relations.tsx';
import { Suspects } from './suspects.tsx';
import { Timeline } from './timeline.tsx';
import './board.css';

const PAGES = { Suspects, Timeline, Relations, Clues: ClueList, Notes };

type Tab = keyof typeof PAGES;

const TABS = Object.keys(PAGES) as Tab[];

export function CaseBoard({ session, onClose }: MenuProps): VNode | null {
  const game = session.watchedGame;
  const { inquiry } = game.state.casework;
  const tab = useSignal<Tab>('Suspects');
  const accused = useSignal<string | null>(null);
  const tabs = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => tabs.current?.querySelector<HTMLElement>('[aria-selected="true"]')?.focus(),
    [tab.value],
  );
  if (!inquiry) return null;

  const props = { session, inquiry, clues: foundIn(inquiry), voice: voiceIn(game, inquiry) };
  const accuse = (suspect: string | null): void => {
    accused.value = suspect;
  };
  const open = (next: Tab): void => {
    tab.value = next;
  };
  const challenged = session.challenged.value;
  if (challenged) return <Confronting {...props} person={challenged} onClose={onClose} />;
  if (accused.value) return <Accusing {...props} person={accused.value} onClose={() => accuse(null)} />;

  const bar = (
    <div class="tabs" ref={tabs}>
      <TabRow tabs={TABS} chosen={tab.value} onOpen={open} />
    </div>
  );
  const Page = PAGES[tab.value];
  const onKeyDown = bookKeys({ tabs: TABS, tab: tab.value, open, goBack: () => open('Suspects') });
  return (
    <Modal title={inquiry.file.name} class="journal board" bar={bar} onKeyDown={onKeyDown} onClose={onClose}>
      <div role="tabpanel" aria-label={tab.value} class="stack">
        <Page {...props} onAccuse={accuse} />
      </div>
    </Modal>
  );
}
