import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { recollections } from '../../play/social/recollection.ts';
import { Modal } from '../widgets/modal.tsx';
import { bookKeys } from './book-keys.ts';
import { ChartPage } from './chart-page.tsx';
import { EventsPage } from './events-page.tsx';
import type { MenuProps } from './menu-props.ts';
import type { Bookmark, Tab } from './page-props.ts';
import { PeoplePage } from './people-page.tsx';
import { TabRow } from './tab-row.tsx';
import './book.css';

const TITLES: Record<Tab, string> = {
  tale: 'The tale',
  events: 'What I know',
  people: 'People',
  chart: 'Chart',
};
const TABS = Object.keys(TITLES) as Tab[];
const PAGES = { events: EventsPage, people: PeoplePage, chart: ChartPage };

/** The journal's covers and tabs. Its children are the first page. */
export function Book({
  session: { game },
  onClose,
  children,
}: MenuProps & { children: ComponentChildren }): VNode {
  const trail = useSignal<Bookmark[]>([{ tab: 'tale' }]);
  const here = trail.value[trail.value.length - 1];
  const { tab, person } = here;
  const page = useRef<HTMLDivElement>(null);
  const hasEvents = tab !== 'tale';
  const events = useMemo(
    () => new Map(hasEvents ? recollections(game).map((each) => [each.event, each]) : []),
    [game, hasEvents],
  );

  useLayoutEffect(() => {
    const book = page.current?.closest('dialog');
    const anchors = [...(page.current?.querySelectorAll<HTMLElement>('[data-anchor]') ?? [])];
    const anchored = anchors.find(({ dataset }) => dataset.anchor === here.anchor);
    page.current?.parentElement?.scrollTo(0, 0);
    (anchored ?? book?.querySelector<HTMLElement>('[aria-selected="true"]'))?.focus({ preventScroll: true });
    anchored?.scrollIntoView({ block: 'center', inline: 'center' });
  }, [here]);

  const open = (next: Tab): void => {
    trail.value = [{ tab: next }];
  };
  const pressed = useRef<string | undefined>(undefined);
  // Safari gives no focus to a tapped button, so the way back is taken from the click.
  const notePress = ({ target }: Event): void => {
    pressed.current = (target as Element).closest<HTMLElement>('[data-anchor]')?.dataset.anchor;
  };
  const turnTo = (next: Bookmark): void => {
    trail.value = [...trail.value.slice(0, -1), { ...here, anchor: pressed.current }, next];
  };
  const goBack = (): void => {
    if (trail.value.length > 1) trail.value = trail.value.slice(0, -1);
  };

  const onKeyDown = bookKeys({ tabs: TABS, tab, open, goBack });
  const bar = (
    <div class="tabs">
      <TabRow tabs={TABS} chosen={tab} titleOf={(each) => TITLES[each]} onOpen={open} />
      {trail.value.length > 1 && (
        <button type="button" class="back" onClick={goBack}>
          Back
        </button>
      )}
    </div>
  );
  const Page = tab === 'tale' ? null : PAGES[tab];
  return (
    <Modal title={game.story.title} class="journal" bar={bar} onKeyDown={onKeyDown} onClose={onClose}>
      <div
        ref={page}
        role="tabpanel"
        aria-label={TITLES[tab]}
        class={`page-${tab}`}
        onClickCapture={notePress}
      >
        {Page ? <Page game={game} events={events} person={person} turnTo={turnTo} /> : children}
      </div>
    </Modal>
  );
}
