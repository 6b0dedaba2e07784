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
  history.replaceState(null, '', hash);
  route.value = hash;
}
