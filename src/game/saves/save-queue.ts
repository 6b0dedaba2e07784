/** Stores saves one at a time. Of those that arrive during a write, only the newest is stored. */
export class SaveQueue<Save> {
  /** Resolves when everything asked for so far is done. */
  idle: Promise<void> = Promise.resolve();
  private waiting: Save | null = null;

  /** `store` deals with its own failures. */
  constructor(private readonly store: (save: Save) => Promise<void>) {}

  write(save: Save): Promise<void> {
    if (this.waiting === null) this.idle = this.idle.then(() => this.storeWaiting());
    this.waiting = save;
    return this.idle;
  }

  private storeWaiting(): Promise<void> {
    const save = this.waiting as Save;
    this.waiting = null;
    return this.store(save);
  }
}
