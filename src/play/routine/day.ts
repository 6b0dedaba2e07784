import type { Point } from '../../core/maths.ts';
import type { Spot } from '../../world/world.ts';

/** What someone does for an hour. */
export interface Chore {
  /** Its name in the pack's routines. */
  activity: string;
  spot: Spot;
  /** What they turn to once they are there. */
  toward: Point | null;
  /** The other end of a walk to and fro. */
  beyond: Spot | null;
  /** The index of the local whom they pass the time with. */
  companion: number | null;
}

/** How a local's day stands. */
export interface Routine {
  /** The hour and the state of the land when they last thought. They think again when either changes. */
  occasion: string;
  /** Null when there is nothing that they could be doing. */
  chore: Chore | null;
  /** Where they have been sent instead. */
  errand: Spot | null;
  /** Their home is destroyed, and there is nowhere left to flee to. */
  isLost: boolean;
  /** They are indoors, or lost. */
  isHidden: boolean;
  /** They stand still until this tick, having been spoken to. */
  heldUntil: number;
}
