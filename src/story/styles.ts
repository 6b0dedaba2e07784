import { z } from 'zod';

export const PLAY_STYLES = ['fighter', 'method-actor', 'storyteller', 'tactician', 'power-gamer'] as const;

export type PlayStyle = (typeof PLAY_STYLES)[number];

/** How much something offers each play style, from 0 to 1. A style that is left out gets nothing. */
export type Weights = Partial<Record<PlayStyle, number>>;

export const weightsSchema = z.partialRecord(z.enum(PLAY_STYLES), z.number().min(0).max(1));

/** How well something suits a player: the dot product of its weights and their styles. */
export const appeal = (weights: Weights, styles: Record<PlayStyle, number>): number =>
  PLAY_STYLES.reduce((sum, style) => sum + (weights[style] ?? 0) * styles[style], 0);

/** What several things offer together. Two fights are no more of a fight than one. */
export function combined(parts: readonly Weights[]): Weights {
  const most = (style: PlayStyle): number => Math.max(0, ...parts.map((weights) => weights[style] ?? 0));
  return Object.fromEntries(PLAY_STYLES.filter(most).map((style) => [style, most(style)]));
}
