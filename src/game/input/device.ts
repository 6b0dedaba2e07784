import { computed, effect, signal } from '@preact/signals';

/** What the player last used. Prompts and on-screen controls follow it. */
export const device = signal<'keys' | 'touch' | 'gamepad'>('keys');

export const usingTouch = computed(() => device.value === 'touch');

export function watchDevice(): void {
  if (matchMedia('(pointer: coarse)').matches) device.value = 'touch';
  let pointer = device.value;
  addEventListener('pointerdown', ({ pointerType, target }) => {
    pointer = pointerType === 'mouse' ? 'keys' : 'touch';
    // Controls move when the device changes, so a press on one must land first.
    if (!(target as Element).closest('a, button, input, label, select')) device.value = pointer;
  });
  addEventListener('click', ({ detail: presses }) => {
    if (presses > 0) device.value = pointer;
  });
  addEventListener('keydown', (event) => {
    // A phone's own keyboard gives no codes, and the gamepad's presses are not the user's keys.
    if (event.code && event.isTrusted) device.value = 'keys';
  });
  effect(() => {
    document.documentElement.dataset.device = device.value;
  });
}
