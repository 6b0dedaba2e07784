import { signal } from '@preact/signals';
import type { Command } from '../../play/command.ts';
import type { Speech } from '../../play/state.ts';
import { type Action, DIRECTIONS, REPLIES } from '../input/actions.ts';

const LETTERS_PER_MS = 0.06;

/** Someone who is still hammering at a foe when a line appears does not mean to skip it. */
const ATTACK_GUARD_MS = 700;

/** Replies open only after this long without a press, so that hurrying through lines never picks one. */
const REPLY_GUARD_MS = 450;

/** Types out the line on the screen, and decides what a press does to it. */
export class Reader {
  readonly speech = signal<Speech | null>(null);
  /** How much of the text is showing. */
  readonly typed = signal(0);
  /** Whether taps and arrows reach the replies. */
  readonly isAsking = signal(false);
  /** The reply that the arrows are on. It starts on none. */
  readonly marked = signal<number | null>(null);
  private shownMs = 0;
  private quietMs = 0;

  follow(speech: Speech | null, elapsedMs: number): void {
    if (speech === this.speech.value) {
      this.shownMs += elapsedMs;
      if (this.isComplete) this.quietMs += elapsedMs;
    } else {
      this.speech.value = speech;
      this.shownMs = 0;
      this.quietMs = 0;
      this.typed.value = 0;
      this.marked.value = null;
    }
    const due = Math.max(this.typed.value, Math.floor(this.shownMs * LETTERS_PER_MS));
    this.typed.value = Math.min(due, speech?.text.length ?? 0);
    this.isAsking.value = speech?.choices !== undefined && this.quietMs >= REPLY_GUARD_MS;
  }

  /** What a tick's presses ask of the line. A press on one that is still being typed completes it. */
  commandFor(pressed: ReadonlySet<Action>): Command {
    const { text = '', choices } = this.speech.value ?? {};
    const hurries = pressed.has('interact') || (pressed.has('attack') && this.shownMs >= ATTACK_GUARD_MS);
    if (!this.isComplete) {
      if (hurries) this.typed.value = text.length;
      return {};
    }
    if (!choices) return { interact: hurries };
    if (hurries && !this.isAsking.value) this.quietMs = 0;
    const reply = this.pickAmong(choices.length, pressed);
    return reply === null ? {} : { reply };
  }

  private get isComplete(): boolean {
    return this.typed.value === (this.speech.value?.text.length ?? 0);
  }

  private pickAmong(count: number, pressed: ReadonlySet<Action>): number | null {
    const numbered = REPLIES.slice(0, count).findIndex((action) => pressed.has(action));
    if (numbered >= 0) return numbered;
    if (!this.isAsking.value) return null;
    for (const { x, y } of [...pressed].flatMap((action) => DIRECTIONS.get(action) ?? [])) {
      const from = this.marked.value ?? (x + y > 0 ? -1 : 0);
      this.marked.value = (from + x + y + count) % count;
    }
    return pressed.has('interact') ? this.marked.value : null;
  }
}
