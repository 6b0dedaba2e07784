import type { Point } from '../core/maths.ts';
import type { CaseCommand } from './cases/state.ts';
import type { GrowthCommand } from './growth/growth.ts';

/** What the player, or a bot, does in one tick. */
export interface Command {
  /** The way to walk. A length of 1 or more is full speed. */
  move?: Point;
  attack?: boolean;
  /** Rolls the way of `move`, or else straight ahead. */
  dodge?: boolean;
  /** Takes up the next arm. */
  swap?: boolean;
  /** Sets a snare where the hero stands. */
  snare?: boolean;
  /** Changes to one of the pack's difficulties. No time passes. */
  difficulty?: string;
  /** Talks, takes, gives or opens, and moves speech on. */
  interact?: boolean;
  /** The index of one of the `choices` on the screen. `interact` alone takes the first that has no effect. */
  reply?: number;
  /** The id of one of the hero's `options`. */
  choose?: string;
  /** Picks a perk, wears, drinks, buys or sells. No time passes, and the rest of the command is ignored. */
  manage?: GrowthCommand;
  /** Confronts, accuses or makes a note. No time passes, and the rest of the command is ignored. */
  sleuth?: CaseCommand;
  /** The index of a region to travel fast to. */
  travel?: number;
  /** The step of an objective to turn down. */
  refuse?: number;
  /** Asks for a hint about the objective of this step, or with null about the first. */
  hint?: number | null;
}
