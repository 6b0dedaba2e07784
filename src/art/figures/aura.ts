import { hashPoint } from '../../core/hash.ts';
import { CLEAR, colour } from '../palette.ts';
import { Sprite } from '../sprite.ts';

export const AURA_FRAMES = 6;
const TALLEST_FLAME = 14;
const FLATNESS = 0.42;
/** Not red, which marks the ground that a blow is about to hit. */
const FIRE = 'purple';

/** The ring of low flames that a boss stands in. The middle of the ring is the middle of the picture. */
export function paintAura(radius: number, frame: number): Sprite {
  const depth = Math.round(radius * FLATNESS);
  const aura = new Sprite(2 * (radius + 3), 2 * (depth + TALLEST_FLAME));
  const [middleX, middleY] = [aura.width / 2, aura.height / 2];
  aura.ellipse(middleX, middleY, radius, depth, (across, down, x, y) => {
    const out = Math.hypot(across, down);
    if (out > 1 - 2.4 / radius) return colour(FIRE, 4);
    return out > 1 - 7 / radius && (x + y) % 2 ? colour(FIRE, 2) : CLEAR;
  });
  const flames = Math.round(radius * 0.8);
  for (let flame = 0; flame < flames; flame++) {
    const angle = ((flame + 0.5) / flames) * 2 * Math.PI;
    const x = Math.round(middleX + Math.sin(angle) * (radius - 1));
    const y = Math.round(middleY - Math.cos(angle) * (depth - 1));
    const age = (frame / AURA_FRAMES + hashPoint(flame, radius)) % 1;
    const height = Math.round(3 + Math.sin(age * Math.PI) * (4 + Math.cos(angle) * 2));
    aura.rect(x - 1, y - (height >> 1), 3, height >> 1, colour(FIRE, 3));
    aura.rect(x, y - height, 1, height, (_column, row) => colour(FIRE, row < height / 2 ? 4 : 5));
    if (flame % 2) aura.set(x, y - 5 - age * (TALLEST_FLAME - 6), colour(FIRE, 5));
  }
  return aura;
}
