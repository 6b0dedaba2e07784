import { CLEAR, colour } from '../palette.ts';
import { Sprite } from '../sprite.ts';

export const SUSPICION_STAGES = 10;

/** A noose and its peg, lying open or drawn tight. */
export function paintSnare(isSprung: boolean): Sprite {
  const [across, down] = isSprung ? [6, 3] : [11, 6];
  const rim = isSprung ? 0.5 : 0.78;
  return new Sprite(32, 16)
    .rect(16 + across, 7, 13 - across, 1, colour('sand', 3))
    .ellipse(16, 8, across, down, (x, y) => (Math.hypot(x, y) > rim ? colour('sand', y < 0 ? 3 : 5) : CLEAR))
    .rect(28, 2, 2, 7, colour('wood', 3))
    .rect(28, 2, 2, 1, colour('wood', 5))
    .outlined(colour('ink', 1));
}

/** A gauge that fills as a foe comes nearer to hearing the hero. */
export const paintSuspicion = (stage: number): Sprite =>
  new Sprite(2 * SUSPICION_STAGES, 3)
    .rect(0, 0, 2 * SUSPICION_STAGES, 3, colour('ink', 2))
    .rect(0, 0, 2 * stage, 3, colour(stage > 0.7 * SUSPICION_STAGES ? 'red' : 'gold', 4))
    .outlined(colour('ink', 0));
