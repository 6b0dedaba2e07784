export type Outcome = 'succeeded' | 'failed';
export type Status = Outcome | 'running';

/** How far a beat has got. Plain JSON. */
export interface Run {
  /** Ticks since it began. */
  elapsed: number;
  /** For a subgoal, the indexes of the behaviours that have failed. */
  failed: number[];
  /** For a subgoal, the index of the behaviour in hand. */
  chosen: number | null;
  /** That behaviour's beats, as far as they have begun. */
  beats: (Run | Outcome)[];
}

export const freshRun = (): Run => ({ elapsed: 0, failed: [], chosen: null, beats: [] });
