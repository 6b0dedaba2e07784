import type { Mood } from '../../story/staging.ts';

/** What a face is doing. */
export interface Expression {
  mood: Mood;
  eyesShut?: boolean;
  mouthOpen?: boolean;
}
