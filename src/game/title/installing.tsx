import { signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { isKeptOffline, takeUpdate, update } from '../platform/offline.ts';
import { saveNews } from '../saves/saves.ts';
import { Notice } from '../widgets/notice.tsx';
import { messageOf } from '../widgets/words.ts';

/** Only some browsers let a page offer to install itself. The others have it in their own menu. */
const offer = signal<(Event & { prompt(): void }) | null>(null);

export function listenForInstallOffer(): void {
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    offer.value = event as typeof offer.value;
  });
}

function install(): void {
  offer.value?.prompt();
  offer.value = null;
}

export function Installing(): VNode {
  const refusal = useSignal<string | null>(null);
  const refuse = (error: unknown): void => {
    refusal.value = messageOf(error);
  };
  return (
    <>
      {update.value && (
        <button type="button" onClick={() => takeUpdate().catch(refuse)}>
          Update to the new version
        </button>
      )}
      <Notice>{refusal.value}</Notice>
      <Notice>{saveNews.value}</Notice>
      {offer.value && (
        <button type="button" onClick={install}>
          Install the game
        </button>
      )}
      {isKeptOffline.value && !update.value && !offer.value && (
        <p class="prose muted offline">Ready to play offline</p>
      )}
    </>
  );
}
