/** Stores texts one at a time. Of those that arrive during a write, only the newest is stored. */
export class SaveQueue {
  /** Resolves when everything asked for so far is done. */
  idle: Promise<void> = Promise.resolve();
  private waiting: string | null = null;

  /** `store` deals with its own failures. */
  constructor(private readonly store: (text: string) => Promise<void>) {}

  write(text: string): Promise<void> {
    if (this.waiting === null) this.idle = this.idle.then(() => this.storeWaiting());
    this.waiting = text;
    return this.idle;
  }

  private storeWaiting(): Promise<void> {
    const text = this.waiting as string;
    this.waiting = null;
    return this.store(text);
  }
}
