import { useSignalEffect } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { type Game, isInManor } from '../../play/game.ts';
import { writeSave } from '../../play/save.ts';
import { usingTouch } from '../input/device.ts';
import { listenToGamepad } from '../input/gamepad.ts';
import { listenToKeyboard } from '../input/keyboard.ts';
import { TouchControls } from '../input/touch.tsx';
import { JourneyFade } from '../map/journey-fade.tsx';
import { OpenMenu } from '../menus/menus.tsx';
import { onInterruption } from '../platform/interruption.ts';
import { photograph } from '../saves/photograph.ts';
import { keepingOf, saveGame } from '../saves/saves.ts';
import { liveRecording, show, showFault } from '../screen.ts';
import { changeSettings } from '../settings/settings.ts';
import { sound } from '../sound/sound.ts';
import { seerInWorker } from '../worker/worker.ts';
import { Dialogue } from './dialogue.tsx';
import { FightPads } from './fight.tsx';
import { PotionPad } from './growth-hud.tsx';
import { DeedsPad, Hud } from './hud.tsx';
import { Lookout } from './lookout.ts';
import { Labels, Pointer, StrollMark } from './markers.tsx';
import { Readout } from './readout.ts';
import { readyView } from './readying.ts';
import { Remarks } from './remarks.tsx';
import { Session } from './session.ts';
import { SnarePad } from './snares.tsx';
import { Turning } from './turning.tsx';
import './play.css';

const PHOTOGRAPH_EVERY_MS = 15_000;

const save = ({ game, recording }: Session): void => void saveGame(game, recording.startAfresh());

function keepPicture(game: Game, stage: HTMLElement | null): void {
  const canvas = stage?.querySelector('canvas');
  if (canvas) keepingOf(game).picture = photograph(canvas);
}

async function showWorld(
  parent: HTMLElement,
  session: Session,
  onBreak: (fault: unknown) => void,
  signal: AbortSignal,
): Promise<void> {
  const { mountView } = await readyView(session.game.pack);
  if (signal.aborted) return;
  const view = mountView(parent, session, onBreak);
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
  const nextPhotograph = useRef(0);
  const session: Session = useMemo(
    () =>
      new Session(game, {
        isHidden: () => document.hidden,
        save: () => save(session),
        heard(events) {
          readout.hear(events);
          if (events.some((event) => event.type === 'taught' && event.isLast))
            changeSettings({ lessons: false });
          sound?.follow(game, events, session.reader.speech.value, session.reader.typed.value);
        },
        drawn(camera) {
          readout.refresh(camera, session.picked.value, session.changes, session.tasks);
          if (!camera.settled) return;
          lookout.current?.watch();
          if (performance.now() < nextPhotograph.current) return;
          nextPhotograph.current = performance.now() + PHOTOGRAPH_EVERY_MS;
          // By then the frame has been drawn.
          queueMicrotask(() => keepPicture(game, stage.current));
        },
      }),
    [game, readout],
  );

  useEffect(() => {
    const playing = new AbortController();
    const { signal } = playing;
    save(session);
    liveRecording.value = session.recording;
    onInterruption(() => {
      save(session);
      session.pause();
    }, signal);
    addEventListener('unhandledrejection', ({ reason }) => showFault(reason), { signal });
    listenToKeyboard(session, signal);
    listenToGamepad(session, signal);
    offerForInspection(game, signal);
    // Only the picture has failed, so the game is still sound.
    const onBreak = (fault: unknown): void => {
      save(session);
      showFault(fault);
    };
    // Its worker would slow the two that paint the first picture.
    const postLookout = (): void => {
      if (!signal.aborted) lookout.current = new Lookout(game, seerInWorker(game, signal));
    };
    showWorld(stage.current as HTMLElement, session, onBreak, signal)
      .then(postLookout)
      .catch(showFault);
    return () => {
      playing.abort();
      liveRecording.value = undefined;
    };
  }, [game, session]);

  useSignalEffect(() => {
    if (readout.isOver.value) show({ name: 'ending', game });
  });

  const moveSpeechOn = (): void => {
    if (session.reader.speech.value) session.controls.tap('interact');
  };
  const click = ({ clientX, clientY, button }: PointerEvent): void => {
    moveSpeechOn();
    if (button === 0) session.pointAt({ x: clientX, y: clientY });
  };
  return (
    <div class={usingTouch.value ? 'play by-touch' : 'play'}>
      <div class="stage" ref={stage} onPointerDown={click} />
      <StrollMark session={session} />
      <Labels readout={readout} />
      <Remarks readout={readout} />
      <Pointer readout={readout} />
      {usingTouch.value && (
        <TouchControls
          controls={session.controls}
          onTouch={moveSpeechOn}
          onTap={(point) => session.pointAt(point)}
        >
          <DeedsPad session={session} readout={readout} />
          {!isInManor(game) && (
            <>
              <PotionPad session={session} readout={readout} />
              <SnarePad controls={session.controls} readout={readout} />
              <FightPads controls={session.controls} readout={readout} />
            </>
          )}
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
