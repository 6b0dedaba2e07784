import type { VNode } from 'preact';
import { version } from '../../package.json';
import { writeReport } from '../play/replay.ts';
import { readSave } from '../play/save.ts';
import { saveInPlaceOf } from './saves/saves.ts';
import { type Mishap, show } from './screen.ts';
import { download } from './widgets/files.tsx';
import { useFocus } from './widgets/focus.ts';
import { Notice } from './widgets/notice.tsx';
import { Sheet } from './widgets/sheet.tsx';
import { messageOf } from './widgets/words.ts';

function downloadReport({ error, recording }: Mishap): void {
  const { save = '', moves = [] } = recording ?? {};
  const fault = [messageOf(error), error instanceof Error ? error.stack : ''].join('\n').trim();
  const report = writeReport({ version, device: navigator.userAgent, fault, save, moves });
  download(new Blob([report], { type: 'application/json' }), 'Plotlands', '.bug.json');
}

export function Fault({ mishap }: { mishap: Mishap }): VNode {
  const { error, recording } = mishap;
  const focus = useFocus<HTMLButtonElement>();
  // The recording's own copy, which is there even if storage is blocked.
  const carryOn = (): void => {
    if (!recording) return;
    const game = readSave(recording.save);
    saveInPlaceOf(recording.game, game);
    show({ name: 'play', game });
  };
  const footer = (
    <>
      <button type="button" onClick={() => show({ name: 'title' })}>
        Title screen
      </button>
      {recording && (
        <button type="button" class="primary" ref={focus} onClick={carryOn}>
          Carry on
        </button>
      )}
    </>
  );
  return (
    <Sheet title="The teller has lost the thread" footer={footer}>
      <div class="stack">
        <Notice>{messageOf(error)}</Notice>
        <p class="prose">
          Your saves are untouched{recording && ', and you can carry on from the last one'}. A bug report
          holds that save, what you pressed since and the name of your browser. It is sent nowhere unless you
          send it.
        </p>
        <button type="button" onClick={() => downloadReport(mishap)}>
          Save a bug report
        </button>
      </div>
    </Sheet>
  );
}
