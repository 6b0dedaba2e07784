let listener: (() => void) | null = null;

/** The game on the screen hears when the player is called away. */
export function onInterruption(listen: () => void, until: AbortSignal): void {
  listener = listen;
  document.addEventListener('visibilitychange', () => document.hidden && listen(), { signal: until });
  until.addEventListener('abort', () => {
    if (listener === listen) listener = null;
  });
}

/** False if no game is being played. */
export function interrupt(): boolean {
  listener?.();
  return listener !== null;
}
