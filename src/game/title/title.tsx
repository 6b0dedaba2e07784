import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { GENERATOR, type Invitation } from '../../pack/invitation.ts';
import { shippedPack } from '../../pack/pack.ts';
import { linked } from '../design.ts';
import { STUDIO_ROUTE } from '../route.ts';
import { resume, SavedGames, Snapshot } from '../saves/saved-games.tsx';
import { type Saved, savedGames } from '../saves/saves.ts';
import { Settings } from '../settings/settings-form.tsx';
import { openSetup } from '../setup/draft.ts';
import { acceptInvitation, dailyTale } from '../setup/invited.ts';
import { arrowsMoveFocus } from '../widgets/focus.ts';
import { Notice } from '../widgets/notice.tsx';
import { Picture } from '../widgets/picture.tsx';
import { messageOf } from '../widgets/words.ts';
import { Credits, HowToPlay } from './about.tsx';
import { Designs } from './designs.tsx';
import { paintEmblem } from './emblem.ts';
import { Installing } from './installing.tsx';
import { Mysteries } from './mysteries.tsx';
import './title.css';

function Continue({ saved, onFailure }: { saved: Saved; onFailure: (error: unknown) => void }): VNode {
  return (
    <button type="button" class="continue" onClick={() => resume(saved).catch(onFailure)}>
      <Snapshot saved={saved} />
      <span>
        <strong>Continue</strong>
        <span>{saved.label?.title}</span>
        <span class="prose muted">{saved.label?.next}</span>
      </span>
    </button>
  );
}

function Invited({ invitation }: { invitation: Invitation }): VNode {
  return (
    <>
      <button type="button" class="primary" onClick={() => acceptInvitation(invitation)}>
        Play the shared tale
      </button>
      <Notice>
        {invitation.generator !== GENERATOR &&
          `This link was made by ${invitation.generator < GENERATOR ? 'an older' : 'a newer'} version of Plotlands, so your tale and land may differ from the sender's.`}
      </Notice>
    </>
  );
}

const focusFirstButton = (menu: HTMLElement | null): void => menu?.querySelector('button')?.focus();

function TitleMenu(): VNode | null {
  const open = useSignal<'saves' | 'help' | 'settings' | 'credits' | 'designs' | 'mysteries' | null>(null);
  const games = useSignal<Saved[] | null>(null);
  const problem = useSignal<string | null>(null);
  const opener = (panel: typeof open.value) => (): void => {
    open.value = panel;
  };
  const report = (error: unknown): void => {
    problem.value = messageOf(error);
  };
  const list = async (): Promise<void> => {
    games.value = (await savedGames().catch(report)) ?? [];
  };
  useEffect(() => void list(), []);
  if (!games.value) return null;
  const [latest] = games.value;
  const { invitation } = linked.value;
  const row = (actions: Record<string, () => void>): VNode[] =>
    Object.entries(actions).map(([name, act]) => (
      <button key={name} type="button" onClick={act}>
        {name}
      </button>
    ));
  return (
    <>
      <nav class="title-menu panel stack" ref={focusFirstButton} onKeyDown={arrowsMoveFocus}>
        <Notice>{problem.value}</Notice>
        <Notice>{linked.value.problem}</Notice>
        {latest && <Continue saved={latest} onFailure={report} />}
        {invitation && <Invited invitation={invitation} />}
        <div class="row">
          <button type="button" class={latest || invitation ? '' : 'primary'} onClick={openSetup}>
            New game
          </button>
          {row({ Mysteries: opener('mysteries') })}
        </div>
        <div class="row">
          {row({
            'Daily tale': () => acceptInvitation(dailyTale()),
            Saves: opener('saves'),
            Settings: opener('settings'),
          })}
        </div>
        <div class="row">
          {row({ Help: opener('help'), Designs: opener('designs') })}
          <a class="button" href={STUDIO_ROUTE} data-stop>
            Studio
          </a>
          {row({ Credits: opener('credits') })}
        </div>
        <Installing />
      </nav>
      {open.value === 'saves' && <SavedGames games={games.value} onChange={list} onClose={opener(null)} />}
      {open.value === 'mysteries' && <Mysteries onClose={opener(null)} />}
      {open.value === 'help' && <HowToPlay onClose={opener(null)} />}
      {open.value === 'settings' && <Settings onClose={opener(null)} />}
      {open.value === 'designs' && <Designs onClose={opener(null)} />}
      {open.value === 'credits' && <Credits onClose={opener(null)} />}
    </>
  );
}

export function Title(): VNode {
  const emblem = useMemo(() => paintEmblem(shippedPack().scenery), []);
  return (
    <div class="screen title">
      <header>
        <Picture sprite={emblem} class="emblem" />
        <h1 class="logo">Plotlands</h1>
        <p class="tagline">{linked.value.design?.title ?? 'Every tale grows its own land'}</p>
      </header>
      <TitleMenu />
    </div>
  );
}
