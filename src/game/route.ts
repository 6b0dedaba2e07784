import { computed, signal } from '@preact/signals';

export const STUDIO_ROUTE = '#/studio';
export const TITLE_ROUTE = '#/';

/** The page's address from its # on. */
export const route = signal('');

export const isInStudio = computed(() => route.value.split('/')[1] === 'studio');

export function watchRoute(): void {
  const follow = (): void => {
    route.value = location.hash;
  };
  follow();
  addEventListener('hashchange', follow);
}

/** Changes the address without leaving a step for the browser's Back. */
export function replaceRoute(hash: string): void {
  history.replaceState(history.state, '', hash);
  route.value = hash;
}

/** A packaged app has no address of its own, so its links lead to wherever the build says that the game is hosted. */
export const linkTo = (hash: string): string =>
  new URL(hash, import.meta.env.VITE_PUBLIC_URL || location.href).href;
