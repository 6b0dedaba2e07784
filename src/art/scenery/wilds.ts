import { hashPoint } from '../../core/hash.ts';
import { valueNoise } from '../noise.ts';
import { CLEAR, colour } from '../palette.ts';
import { Sprite } from '../sprite.ts';
import type { Painter } from './recipe.ts';

/** A clump of long blades. With a trim it is in flower: in spikes or in round heads, by turns. A `wood` trim makes bulrushes. */
export const clump: Painter = ({ ramp, trim, scale, variant, random }) => {
  const [half, height] = [Math.round(13 * scale), Math.round(17 * scale)];
  const sprite = new Sprite(half * 2, height);
  const stems = Array.from({ length: half * 2 }, () => ({
    out: random.between(-1, 1),
    back: random.below(5),
    reach: random.between(0.35, 0.62),
  })).sort((one, other) => other.back - one.back);
  for (const { out, back, reach } of stems) {
    const length = Math.round(height * reach * (1.1 - Math.abs(out) * 0.4));
    const xAt = (up: number): number => half + out * (half - 5 + (up / length) ** 2 * 3);
    const foot = height - 1 - back;
    for (let up = 0; up < length; up++)
      sprite.set(xAt(up), foot - up, colour(ramp, 1.7 + (up / length) * 2.6 + (back % 2) * 0.6));
    if (!trim || !random.chance(0.5)) continue;
    const head = variant % 2 || trim === 'wood' ? ['.l.', 'lp.', 'pd.', 'pd.'] : ['.l.', 'lyp', '.d.'];
    const key = { l: colour(trim, 4.6), p: colour(trim, 4), d: colour(trim, 3), y: colour('gold', 4) };
    sprite.rows(head, key, xAt(length) - 1, Math.max(0, foot - length - 2));
  }
  return sprite;
};

/** Thick, pointed leaves from one root. */
export const rosette: Painter = ({ ramp, random }) => {
  const sprite = new Sprite(24, 16);
  for (const turn of [0, -0.5, 0.5, -1, 1, -1.4, 1.4]) {
    const length = random.between(10, 14) - Math.abs(turn) * 1.5;
    for (let along = 0; along < length; along++) {
      const girth = along > length - 3 ? 1 : along > length - 6 ? 2 : 3;
      sprite.rect(11 + Math.sin(turn) * along, 14 - Math.cos(turn) * along, girth, 2, (x, y) =>
        colour(ramp, (x === 0 ? 4.6 : 3.6) - y - Number(along < 4)),
      );
    }
  }
  return sprite;
};

/** Prisms that fan out from a heap of stone. */
export const crystals: Painter = ({ ramp, random }) => {
  const sprite = new Sprite(34, 38);
  for (const out of [0, -1, 1, -1.7, 1.7]) {
    const height = Math.round(random.between(30, 36) - Math.abs(out) * 11);
    const girth = 4 - Math.floor(Math.abs(out));
    for (let up = 0; up < height; up++) {
      const half = Math.min(girth, Math.ceil((height - up) / 1.6));
      sprite.rect(Math.round(17 + out * (4 + up * 0.26)) - half, 35 - up, half * 2, 1, (x) => {
        if (x === half - 1) return colour(ramp, 5);
        return colour(ramp, (x < half ? 4 : x === half * 2 - 1 ? 2 : 3) - Number(up < 7));
      });
    }
  }
  return sprite.ball(9, 35, 5, 3, 'stone').ball(25, 35, 5, 3, 'stone').ball(17, 36, 5, 2.5, 'stone');
};

/** A flat-topped tower of banded rock on a skirt of scree. Every other one is pierced by an arch. */
export const butte: Painter = ({ ramp, variant, random }) => {
  const sprite = new Sprite(68, random.whole(58, 74));
  const { height } = sprite;
  return sprite.rect(0, 0, 68, height, (x, y) => {
    const out = x - 33.5;
    const skirt = Math.max(0, y - height + 22);
    const half = 19 + y * 0.05 + skirt * 0.5 + valueNoise(y / 6, Math.sign(out) * 4, variant) * 4;
    const bow = Math.sqrt(Math.max(0, 1 - (out / half) ** 2));
    if (Math.abs(out) > half || y < 5 - bow * 5 || y > height - 7 + bow * 6) return CLEAR;
    if (y < 6 + bow * 5) return colour(ramp, hashPoint(x >> 1, y, variant) > 0.85 ? 3 : 4);
    const hollow = Math.hypot(out / 9, (y - height + 33) / 13);
    if (variant % 2 === 1 && hollow < 1.2) return hollow < 1 ? CLEAR : colour(ramp, out < 0 ? 1 : 3);
    const light = 2.7 - (out / half) * 1.1;
    if (skirt > 4 + valueNoise(x / 3, 0, variant) * 7)
      return colour(ramp, light + valueNoise(x / 2, y / 2, variant) - 0.3);
    const band = Math.floor((y - bow * 4) / 3);
    const flute = valueNoise(x / 2.5, y / 22, variant) < 0.3;
    return colour(hashPoint(band, variant) > 0.75 ? 'sand' : ramp, light - Number(flute || band % 4 === 0));
  });
};
