import { signal } from '@preact/signals';

/** Whether the player last used a finger. Prompts and on-screen controls follow it. */
export const usingTouch = signal(matchMedia('(pointer: coarse)').matches);

export function watchDevice(): void {
  addEventListener('pointerdown', (event) => {
    usingTouch.value = event.pointerType !== 'mouse';
  });
  addEventListener('keydown', (event) => {
    // A phone's own keyboard gives no codes.
    if (event.code) usingTouch.value = false;
  });
}
