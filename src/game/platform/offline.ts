import { effect, signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';

/** Held by every tab that has something that a reload would lose. */
const PLAYING = 'plotlands-playing';

/** A newer version that has been downloaded, and waits to be asked for. */
export const update = signal<ServiceWorker | null>(null);
export const isKeptOffline = signal(false);
/** False while the first visit is still fetching the rest of the game. */
export const isDownloadOver = signal(false);

/** How many things in this tab hold off updates. */
const holds = signal(0);

const outcomeOf = (worker: ServiceWorker): Promise<void> =>
  new Promise((resolve) => worker.addEventListener('statechange', () => resolve(), { once: true }));

/** Once another tab has updated the game, this version's files are gone. */
function reloadWhenReplaced(): void {
  let { controller } = navigator.serviceWorker;
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    // The first worker to take charge has this same version.
    if (controller) effect(() => void (holds.value === 0 && location.reload()));
    controller = navigator.serviceWorker.controller;
  });
}

async function register(): Promise<void> {
  reloadWhenReplaced();
  const registration = await navigator.serviceWorker.register('./sw.js');
  const review = async (): Promise<void> => {
    if (registration.installing) await outcomeOf(registration.installing);
    isKeptOffline.value = Boolean(registration.active ?? registration.waiting);
    update.value = registration.active && registration.waiting;
  };
  registration.addEventListener('updatefound', review);
  // An installed game can stay open for weeks.
  document.addEventListener('visibilitychange', () => document.hidden || registration.update().catch(review));
  if (registration.active) review();
  else await review();
}

/** Has a service worker keep the whole game. Without one, as on an insecure page, the game runs online. */
export async function keepOffline(isWanted: boolean): Promise<void> {
  if (isWanted) await register().catch((fault) => console.warn('The game is not kept offline.', fault));
  isDownloadOver.value = true;
}

function holdOffUpdates(until: AbortSignal): void {
  const over = new Promise((resolve) => until.addEventListener('abort', resolve));
  navigator.locks?.request(PLAYING, { mode: 'shared' }, () => over);
  holds.value++;
  over.then(() => holds.value--);
}

export function useUpdatesHeldOff(isHeld: boolean): void {
  useEffect(() => {
    const holding = new AbortController();
    if (isHeld) holdOffUpdates(holding.signal);
    return () => holding.abort();
  }, [isHeld]);
}

/** The new version deletes the old one's files, so it is refused while any tab holds it off. */
export async function takeUpdate(): Promise<void> {
  const { held = [] } = await navigator.locks.query();
  if (held.some(({ name }) => name === PLAYING))
    throw new Error('Another tab has a game or unsaved work open. Leave it first, so that nothing is lost.');
  const worker = update.value;
  if (worker?.state === 'installed') {
    worker.postMessage({ type: 'SKIP_WAITING' });
    await outcomeOf(worker);
  }
  location.reload();
}
