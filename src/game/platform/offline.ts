import { signal } from '@preact/signals';

/** Held by every tab that has a game on its screen. */
const PLAYING = 'plotlands-playing';

/** A newer version that has been downloaded, and waits to be asked for. */
export const update = signal<ServiceWorker | null>(null);
export const isKeptOffline = signal(false);
/** False while the first visit is still fetching the rest of the game. */
export const isDownloadOver = signal(false);

const outcomeOf = (worker: ServiceWorker): Promise<void> =>
  new Promise((resolve) => worker.addEventListener('statechange', () => resolve(), { once: true }));

async function register(): Promise<void> {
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

export function holdOffUpdates(until: AbortSignal): void {
  const over = new Promise((resolve) => until.addEventListener('abort', resolve));
  navigator.locks?.request(PLAYING, { mode: 'shared' }, () => over);
}

/** The new version deletes the old one's files, so it is refused while any tab is playing. */
export async function takeUpdate(): Promise<void> {
  const { held = [] } = await navigator.locks.query();
  if (held.some(({ name }) => name === PLAYING))
    throw new Error('A game is open in another tab. Leave it first, so that it is not interrupted.');
  const worker = update.value;
  if (worker?.state === 'installed') {
    worker.postMessage({ type: 'SKIP_WAITING' });
    await outcomeOf(worker);
  }
  location.reload();
}
