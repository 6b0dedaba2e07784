import { PLAY_STYLES, type Weights } from '../story/styles.ts';
import type { PlayerModel } from './model.ts';

/** Styles that a choice does not show fade this much more slowly than those that it shows grow. */
const FADING = 0.25;

/** Moves a player's styles toward those of something that they chose. `rate` is from 0 to 1. */
export function learn({ styles }: PlayerModel, shown: Weights, rate: number): void {
  if (PLAY_STYLES.every((style) => !shown[style])) return;
  for (const style of PLAY_STYLES) {
    const weight = shown[style] ?? 0;
    styles[style] += weight > 0 ? rate * weight * (1 - styles[style]) : -rate * FADING * styles[style];
  }
}
