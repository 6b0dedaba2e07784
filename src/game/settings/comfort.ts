import { computed, effect, signal } from '@preact/signals';
import { settings } from './settings.ts';

const systemIsStill = signal(false);

/** Whether to do without shaking, drifting and other motion that is only for show. */
export const isStill = computed(() => settings.value.stillness ?? systemIsStill.value);

/** Keeps the page's style in step with the settings. */
export function applyComforts(): void {
  const query = matchMedia('(prefers-reduced-motion: reduce)');
  const follow = (): void => {
    systemIsStill.value = query.matches;
  };
  follow();
  query.addEventListener('change', follow);
  const root = document.documentElement;
  effect(() => {
    root.classList.toggle('moving', !isStill.value);
    root.classList.toggle('plain-font', settings.value.plainFont);
    root.style.setProperty('--text-size', String(settings.value.textSize));
  });
}
