import { computed, effect, signal } from '@preact/signals';

/** What the player last used. Prompts and on-screen controls follow it. */
export const device = signal<'keys' | 'touch' | 'gamepad'>('keys');

export const usingTouch = computed(() => device.value === 'touch');

export function watchDevice(): void {
  if (matchMedia('(pointer: coarse)').matches) device.value = 'touch';
  addEventListener('pointerdown', (event) => {
    device.value = event.pointerType === 'mouse' ? 'keys' : 'touch';
  });
  addEventListener('keydown', (event) => {
    // A phone's own keyboard gives no codes, and the gamepad's presses are not the user's keys.
    if (event.code && event.isTrusted) device.value = 'keys';
  });
  effect(() => {
    document.documentElement.dataset.device = device.value;
  });
}
