import type { Remote } from 'comlink';
import { clamp } from '../../core/maths.ts';
import { Thread } from '../../game/worker/thread.ts';
import type { Jobs } from './jobs.ts';
import jobsUrl from './jobs.ts?worker&url';

/** A job that is no longer wanted has this long to end, since a new worker is slow to warm up. */
const GRACE_MS = 1000;
const MOST_IN_POOL = 6;

const hire = (): Thread<Jobs> => new Thread(new Worker(jobsUrl, { type: 'module' }));

/** Some workers, each with one job at a time. Jobs wait their turn, and one that is no longer wanted never starts. */
class Crew {
  private readonly idle: Thread<Jobs>[] = [];
  private readonly waiting: (() => void)[] = [];

  constructor(private vacancies: number) {}

  async run<Result>(until: AbortSignal, job: (jobs: Remote<Jobs>) => Promise<Result>): Promise<Result> {
    if (this.vacancies-- <= 0) await new Promise<void>((resolve) => this.waiting.push(resolve));
    try {
      until.throwIfAborted();
      return await this.runOn(this.idle.pop() ?? hire(), until, job);
    } finally {
      this.vacancies++;
      this.waiting.shift()?.();
    }
  }

  private async runOn<Result>(
    thread: Thread<Jobs>,
    until: AbortSignal,
    job: (jobs: Remote<Jobs>) => Promise<Result>,
  ): Promise<Result> {
    const ended = new AbortController();
    const dismissal = new Promise<never>((_, reject) => {
      const dismiss = (): void => {
        if (ended.signal.aborted) return;
        thread.stop();
        reject(until.reason);
      };
      const callOff = (): void => {
        thread.run((jobs) => jobs.giveUp()).catch(reject);
        setTimeout(dismiss, GRACE_MS);
      };
      until.addEventListener('abort', callOff, { signal: ended.signal });
    });
    try {
      return await Promise.race([thread.run(job), dismissal]);
    } finally {
      ended.abort();
      if (thread.isAlive) this.idle.push(thread);
    }
  }
}

// Checking, the live graph and pictures each have a worker, so that none waits for a long run in the pool.
export const reviewer = new Crew(1);
export const grower = new Crew(1);
export const painter = new Crew(1);
export const pool = new Crew(clamp(navigator.hardwareConcurrency, 2, MOST_IN_POOL));
