import { useEffect, useState } from 'preact/hooks';
import { isStill } from '../settings/comfort.ts';

/** A count that rises every `milliseconds`, for small animations. It rests if the player prefers stillness. */
export function useBeat(milliseconds: number): number {
  const [beat, setBeat] = useState(0);
  useEffect(() => {
    if (isStill.value) return;
    const timer = setInterval(() => setBeat((count) => count + 1), milliseconds);
    return () => clearInterval(timer);
  }, [milliseconds]);
  return beat;
}
