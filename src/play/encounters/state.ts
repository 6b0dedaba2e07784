import type { Spot } from '../../world/world.ts';

/** How the road has been lately. */
export interface Pacing {
  /** The share of the hero's health lost lately. */
  danger: number;
  /** Encounters are gentle before this tick. */
  quietUntil: number;
  /** Seconds of walking since anything happened. */
  lull: number;
  /** The same, or since a windfall was left. */
  barren: number;
  /** The last kinds of encounter, the latest last. */
  played: string[];
  /** What lies by the way. */
  finds: { kind: string; spot: Spot }[];
  /** The leaders of groups that the hero has yet to remark on. */
  unremarked: string[];
}

export const freshPacing = (): Pacing => ({
  danger: 0,
  quietUntil: 0,
  lull: 0,
  barren: 0,
  played: [],
  finds: [],
  unremarked: [],
});
