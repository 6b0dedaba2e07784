import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { shippedPack } from '../../pack/pack.ts';
import { type Game, heroOf } from '../../play/game.ts';
import { objectives } from '../../play/objectives.ts';
import { linked } from '../design.ts';
import { STUDIO_ROUTE } from '../route.ts';
import { loadSaved, type Saved } from '../saves.ts';
import { show } from '../screen.ts';
import { SettingsForm } from '../settings/settings-form.tsx';
import { openSetup } from '../setup/draft.ts';
import { useAwaited } from '../widgets/awaited.ts';
import { arrowsMoveFocus, useFocus } from '../widgets/focus.ts';
import { Modal } from '../widgets/modal.tsx';
import { Picture, Portrait } from '../widgets/picture.tsx';
import { capitalised } from '../widgets/words.ts';
import { Credits, HowToPlay } from './about.tsx';
import { Designs } from './designs.tsx';
import { paintEmblem } from './emblem.ts';
import './title.css';

function Continue({ game }: { game: Game }): VNode {
  const hero = heroOf(game);
  const next = game.state.ending ? 'The tale is told.' : objectives(game).at(0)?.text;
  return (
    <button
      type="button"
      class="continue"
      ref={useFocus<HTMLButtonElement>()}
      onClick={() => show({ name: game.state.ending ? 'ending' : 'play', game })}
    >
      <Portrait look={hero.look} pack={game.pack} />
      <span>
        <strong>Continue</strong>
        <span>
          {game.story.title} · {capitalised(hero.name)}
        </span>
        <span class="prose muted">{next}</span>
      </span>
    </button>
  );
}

function ReplaceWarning({ saved, onClose }: { saved: Saved; onClose: () => void }): VNode {
  return (
    <Modal title="Start afresh?" class="narrow" onClose={onClose}>
      <div class="stack">
        <p class="prose">
          A new game replaces your saved one{saved.game && `, “${saved.game.story.title}”`}. The old save is
          kept until you step into the new world.
        </p>
        <button type="button" class="primary" onClick={openSetup}>
          Start a new game
        </button>
      </div>
    </Modal>
  );
}

function TitleMenu({ saved }: { saved: Saved }): VNode {
  const open = useSignal<'warning' | 'help' | 'settings' | 'credits' | 'designs' | null>(null);
  const opener = (panel: typeof open.value) => (): void => {
    open.value = panel;
  };
  const newGame = useFocus<HTMLButtonElement>();
  const { game, problem } = saved;
  return (
    <>
      <nav class="title-menu panel stack" onKeyDown={arrowsMoveFocus}>
        {[problem, linked.value.problem].filter(Boolean).map((text) => (
          <p key={text} class="notice prose" role="alert">
            {text}
          </p>
        ))}
        {game && <Continue game={game} />}
        <button
          type="button"
          ref={game ? null : newGame}
          class={game ? '' : 'primary'}
          onClick={game || problem ? opener('warning') : openSetup}
        >
          New game
        </button>
        <div class="row">
          <button type="button" onClick={opener('help')}>
            How to play
          </button>
          <button type="button" onClick={opener('settings')}>
            Settings
          </button>
        </div>
        <div class="row">
          <button type="button" onClick={opener('designs')}>
            Designs
          </button>
          <a class="button" href={STUDIO_ROUTE}>
            Studio
          </a>
          <button type="button" onClick={opener('credits')}>
            Credits
          </button>
        </div>
      </nav>
      {open.value === 'warning' && <ReplaceWarning saved={saved} onClose={opener(null)} />}
      {open.value === 'help' && <HowToPlay onClose={opener(null)} />}
      {open.value === 'settings' && (
        <Modal title="Settings" class="narrow" onClose={opener(null)}>
          <SettingsForm />
        </Modal>
      )}
      {open.value === 'designs' && <Designs onClose={opener(null)} />}
      {open.value === 'credits' && <Credits onClose={opener(null)} />}
    </>
  );
}

export function Title(): VNode {
  const { value: saved } = useAwaited(loadSaved);
  const emblem = useMemo(() => paintEmblem(shippedPack().scenery), []);
  return (
    <div class="screen title">
      <header>
        <Picture sprite={emblem} class="emblem" />
        <h1 class="logo">Plotlands</h1>
        <p class="tagline">{linked.value.design?.title ?? 'Every tale grows its own land'}</p>
      </header>
      {saved && <TitleMenu saved={saved} />}
    </div>
  );
}
