import { type Remote, wrap } from 'comlink';

/** A worker and the jobs that it exposes. */
export class Thread<Jobs> {
  isAlive = true;
  private readonly jobs: Remote<Jobs>;
  /** Comlink never answers for a worker that failed to load or died, so every job races this. */
  private readonly death: Promise<never>;

  constructor(private readonly worker: Worker) {
    this.jobs = wrap<Jobs>(worker);
    this.death = new Promise((_, reject) => {
      worker.addEventListener('error', (event) => {
        event.preventDefault();
        this.stop();
        reject(new Error(event.message || 'Part of the game did not load. Check your connection.'));
      });
    });
  }

  /** A worker can also die without a word, so a job that is known to be short may set a limit. */
  run<Result>(job: (jobs: Remote<Jobs>) => Promise<Result>, patienceMs?: number): Promise<Result> {
    const giveUp = (): void =>
      void this.worker.dispatchEvent(
        new ErrorEvent('error', { message: 'Part of the game stopped answering. Try again.' }),
      );
    const timer = patienceMs === undefined ? undefined : setTimeout(giveUp, patienceMs);
    return Promise.race([job(this.jobs), this.death]).finally(() => clearTimeout(timer));
  }

  /** A job that is stopped never answers. */
  stop(): void {
    this.isAlive = false;
    this.worker.terminate();
  }
}
