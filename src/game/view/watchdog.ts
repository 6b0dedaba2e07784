const PATIENCE_SECONDS = 30;

/** Calls `onStall` unless the function that it returns is called now and then. A worker can die without a word. */
export function startWatchdog(onStall: () => void, until: AbortSignal): () => void {
  let waited = 0;
  const timer = setInterval(() => {
    if (!document.hidden && ++waited === PATIENCE_SECONDS) onStall();
  }, 1000);
  until.addEventListener('abort', () => clearInterval(timer));
  return () => {
    waited = 0;
  };
}
