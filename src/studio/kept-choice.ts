import { type Signal, signal } from '@preact/signals';

/** What is open in this browser tab, kept through a reload. Where storage is blocked it lasts as long as the page. */
export function keptChoice<Choice extends string>(
  name: string,
  first: Choice,
  choices?: readonly Choice[],
): Signal<Choice> {
  const key = `plotlands-studio-${name}`;
  const chosen = signal(first);
  try {
    const kept = sessionStorage.getItem(key) as Choice | null;
    if (kept !== null && (!choices || choices.includes(kept))) chosen.value = kept;
  } catch {
    // It starts at the first.
  }
  chosen.subscribe((choice) => {
    try {
      sessionStorage.setItem(key, choice);
    } catch {
      // The design's own write reports blocked storage.
    }
  });
  return chosen;
}
