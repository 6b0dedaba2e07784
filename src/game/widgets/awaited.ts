import { useEffect, useState } from 'preact/hooks';
import { messageOf } from './words.ts';

/** Both are missing until the work ends. */
interface Outcome<Value> {
  value?: Value;
  failure?: string;
}

/** Starts some work when a component appears, and draws the component again when it ends. */
export function useAwaited<Value>(work: () => Promise<Value>): Outcome<Value> {
  const [outcome, setOutcome] = useState<Outcome<Value>>({});
  const [firstWork] = useState(() => work);
  useEffect(() => {
    firstWork().then(
      (value) => setOutcome({ value }),
      (error) => setOutcome({ failure: messageOf(error) }),
    );
  }, [firstWork]);
  return outcome;
}
