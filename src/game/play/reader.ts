import { signal } from '@preact/signals';
import type { Speech } from '../../play/state.ts';

const LETTERS_PER_MS = 0.06;

/** Someone who is still hammering at a foe when a line appears does not mean to skip it. */
const ATTACK_GUARD_MS = 700;

/** Types out the line on the screen, and decides what a press does to it. */
export class Reader {
  readonly speech = signal<Speech | null>(null);
  /** How much of the text is showing. */
  readonly typed = signal(0);
  private shownMs = 0;

  follow(speech: Speech | null, elapsedMs: number): void {
    if (speech === this.speech.value) this.shownMs += elapsedMs;
    else {
      this.speech.value = speech;
      this.shownMs = 0;
      this.typed.value = 0;
    }
    const due = Math.max(this.typed.value, Math.floor(this.shownMs * LETTERS_PER_MS));
    this.typed.value = Math.min(due, speech?.text.length ?? 0);
  }

  /** Whether a press moves on to the next line. On a line that is still being typed, it completes it. */
  press(action: 'attack' | 'interact'): boolean {
    if (action === 'attack' && this.shownMs < ATTACK_GUARD_MS) return false;
    const length = this.speech.value?.text.length ?? 0;
    const wasComplete = this.typed.value === length;
    this.typed.value = length;
    return wasComplete;
  }
}
