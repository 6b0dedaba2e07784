import { computed, signal } from '@preact/signals';

const MOST_STEPS = 200;
/** Changes to one thing that follow each other this closely, as in a drag or a word, are one step. */
const BURST_MS = 900;

/** A value, with the steps that led to it. */
export class History<Value> {
  private readonly steps;
  private burst = { subject: '', at: 0 };
  readonly now = computed(() => this.steps.value.now);
  readonly canUndo = computed(() => this.steps.value.past.length > 0);
  readonly canRedo = computed(() => this.steps.value.undone.length > 0);

  constructor(first: Value) {
    this.steps = signal({ past: [] as Value[], now: first, undone: [] as Value[] });
  }

  /** A change with no `subject` is always a step of its own. */
  change(next: Value, subject = '', at = performance.now()): void {
    const { past, now } = this.steps.peek();
    const goesOn = subject !== '' && subject === this.burst.subject && at - this.burst.at < BURST_MS;
    this.burst = { subject, at };
    this.steps.value = { past: goesOn ? past : [...past, now].slice(-MOST_STEPS), now: next, undone: [] };
  }

  undo(): void {
    const { past, now, undone } = this.steps.peek();
    if (past.length === 0) return;
    this.burst.subject = '';
    this.steps.value = { past: past.slice(0, -1), now: past[past.length - 1], undone: [now, ...undone] };
  }

  redo(): void {
    const { past, now, undone } = this.steps.peek();
    if (undone.length > 0)
      this.steps.value = { past: [...past, now], now: undone[0], undone: undone.slice(1) };
  }
}
