import { batch, signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { messageOf } from '../../game/widgets/words.ts';

export interface Running<Result> {
  until: AbortSignal;
  /** Says what share is done, and may hand in what there is so far. */
  report(done: number, soFar?: Result): void;
}

export type Work<Input, Result> = (input: Input, running: Running<Result>) => Promise<Result>;

/** Work whose newest start is the only one that counts. Its last result stays until there is another. */
export class Task<Input, Result> {
  /** With the input that it came of, so that a reader can tell when it is out of date. */
  readonly latest = signal<{ input: Input; result: Result } | null>(null);
  readonly failure = signal<string | null>(null);
  /** The share that is done, or null when nothing is running. */
  readonly progress = signal<number | null>(null);
  private running?: AbortController;

  constructor(private readonly work: Work<Input, Result>) {}

  async start(input: Input): Promise<void> {
    this.running?.abort();
    this.running = new AbortController();
    const until = this.running.signal;
    const report = (done: number | null, result?: Result): void =>
      batch(() => {
        if (until.aborted) return;
        this.progress.value = done;
        if (result !== undefined) this.latest.value = { input, result };
      });
    this.failure.value = null;
    report(0);
    try {
      report(null, await this.work(input, { until, report }));
    } catch (error) {
      if (until.aborted) return;
      this.cancel();
      this.failure.value = messageOf(error);
    }
  }

  cancel(): void {
    this.running?.abort();
    this.progress.value = null;
  }
}

/** What a task last gave, and whether that answers the input of now. */
export interface Followed<Input, Result> {
  input?: Input;
  result?: Result;
  isStale: boolean;
}

/** Keeps a task up with an input for as long as a component shows it. It waits for the input to rest first. */
export function useFollowing<Input, Result>(
  task: Task<Input, Result>,
  input: Input | null,
  restMs = 0,
): Followed<Input, Result> {
  useLayoutEffect(() => {
    if (input === null) return;
    if (task.latest.peek()?.input === input) {
      task.failure.value = null;
      return;
    }
    const timer = setTimeout(() => task.start(input), restMs);
    return () => {
      clearTimeout(timer);
      task.cancel();
    };
  }, [task, input, restMs]);
  const latest = task.latest.value;
  return { ...latest, isStale: latest?.input !== input };
}
