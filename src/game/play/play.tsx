import { useSignalEffect } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { Game } from '../../play/game.ts';
import { writeSave } from '../../play/save.ts';
import { usingTouch } from '../input/device.ts';
import { listenToKeyboard } from '../input/keyboard.ts';
import { TouchControls } from '../input/touch.tsx';
import { JourneyFade } from '../map/journey-fade.tsx';
import { OpenMenu } from '../menus/menus.tsx';
import { saveGame } from '../saves.ts';
import { show, showFault } from '../screen.ts';
import { changeSettings } from '../settings/settings.ts';
import { sound } from '../sound/sound.ts';
import { seerInWorker } from '../worker/worker.ts';
import { Dialogue } from './dialogue.tsx';
import { FightPads } from './fight.tsx';
import { PotionPad } from './growth-hud.tsx';
import { DeedsPad, Hud } from './hud.tsx';
import { Lookout } from './lookout.ts';
import { Labels, Pointer, Remarks } from './markers.tsx';
import { Readout } from './readout.ts';
import { Session } from './session.ts';
import { SnarePad } from './snares.tsx';
import { Turning } from './turning.tsx';
import './play.css';

/** Phaser is most of the download, so it is fetched only when it is needed. */
async function showWorld(parent: HTMLElement, session: Session, signal: AbortSignal): Promise<void> {
  const { mountView } = await import('../view/view.ts');
  if (signal.aborted) return;
  const view = mountView(parent, session);
  signal.addEventListener('abort', () => view.destroy());
  await view.ready;
}

/** Copies of the game, for the console and for tests. Nothing can be changed through it. */
function offerForInspection(game: Game, signal: AbortSignal): void {
  const plotlands = { save: () => writeSave(game), state: () => structuredClone(game.state) };
  Object.assign(window, { plotlands });
  signal.addEventListener('abort', () => Reflect.deleteProperty(window, 'plotlands'));
}

export function Play({ game }: { game: Game }): VNode {
  const stage = useRef<HTMLDivElement>(null);
  const readout = useMemo(() => new Readout(game), [game]);
  const lookout = useRef<Lookout>(null);
  const session: Session = useMemo(
    () =>
      new Session(game, {
        isHidden: () => document.hidden,
        save: () => saveGame(game),
        heard(events) {
          readout.hear(events);
          if (events.some((event) => event.type === 'taught' && event.isLast))
            changeSettings({ lessons: false });
          sound?.follow(game, events, session.reader.speech.value, session.reader.typed.value);
        },
        drawn(camera) {
          readout.refresh(camera, session.picked.value, session.changes);
          if (camera.settled) lookout.current?.watch();
        },
      }),
    [game, readout],
  );

  useEffect(() => {
    const playing = new AbortController();
    const { signal } = playing;
    lookout.current = new Lookout(game, seerInWorker(game, signal));
    saveGame(game);
    document.addEventListener('visibilitychange', () => document.hidden && saveGame(game), { signal });
    listenToKeyboard(session, signal);
    offerForInspection(game, signal);
    showWorld(stage.current as HTMLElement, session, signal).catch(showFault);
    return () => playing.abort();
  }, [game, session]);

  useSignalEffect(() => {
    if (readout.isOver.value) show({ name: 'ending', game });
  });

  const moveSpeechOn = (): void => {
    if (session.reader.speech.value) session.controls.tap('interact');
  };
  return (
    <div class={usingTouch.value ? 'play by-touch' : 'play'}>
      <div class="stage" ref={stage} onPointerDown={moveSpeechOn} />
      <Labels readout={readout} />
      <Remarks readout={readout} />
      <Pointer readout={readout} />
      {usingTouch.value && (
        <TouchControls controls={session.controls} onTouch={moveSpeechOn}>
          <PotionPad session={session} readout={readout} />
          <DeedsPad session={session} readout={readout} />
          <SnarePad controls={session.controls} readout={readout} />
          <FightPads controls={session.controls} readout={readout} />
        </TouchControls>
      )}
      <Hud session={session} readout={readout} />
      <JourneyFade session={session} />
      <Turning readout={readout} />
      <Dialogue session={session} />
      <OpenMenu session={session} />
    </div>
  );
}
