import { hashPoint } from '../../core/hash.ts';
import { CLEAR, colour } from '../palette.ts';
import { Sprite } from '../sprite.ts';
import type { Painter } from './recipe.ts';
import { crown } from './trees.ts';

/** The trim is its berries. */
export const bush: Painter = (recipe) => {
  const { trim, random, scale } = recipe;
  const sprite = new Sprite(2 * Math.ceil(6.5 * scale + 5), 8 * scale + 9);
  crown(sprite, sprite.width / 2, sprite.height / 2 + 1, 6.5 * scale, 4 * scale, recipe);
  for (let berry = 0; trim && berry < 7; berry++) {
    const x = sprite.width / 2 - 7 + berry * 2;
    const y = 4 + ((berry * 5) % 8) + random.below(2);
    sprite.rect(x, y, 2, 2, colour(trim, 3)).set(x, y, colour(trim, 5));
  }
  return sprite;
};

/** Its top is a whole tile deep, so that pieces join in any direction. */
export const hedge: Painter = ({ ramp, variant }) =>
  new Sprite(18, 26).rect(0, 0, 18, 26, (x, y) => {
    const leaf = hashPoint((x + (y & 2)) >> 1, y >> 1, variant);
    const isRim = y === 0 || x === 0 || x === 17;
    if (isRim && leaf < 0.5) return CLEAR;
    const tone = y < 17 ? 2.4 - Number(y === 0) + Number(y > 13) : 1.5 - (y - 17) / 7;
    return colour(ramp, tone + (leaf - 0.5) * 1.6 - (y & 1) * 0.3);
  });

/** A clipped shrub. The trim is its pot. */
export const potted: Painter = (recipe) => {
  const pot = recipe.trim ?? 'tan';
  const sprite = new Sprite(20, 28).box(6, 21, 8, 7, pot, 3).box(4, 19, 12, 3, pot, 4);
  sprite.rect(9, 14, 2, 5, colour('wood', 2));
  crown(sprite, 10, 8, 4.5, 4, recipe);
  return sprite;
};

export const cactus: Painter = ({ ramp, random, variant }) => {
  const sprite = new Sprite(22, random.whole(20, 30));
  const limb = (x: number, top: number, width: number, bottom: number): void => {
    sprite.rect(x, top, width, bottom - top, (column, row) => {
      if (row === 0 && (column === 0 || column === width - 1)) return CLEAR;
      if (column === 1 && row % 4 === 2) return colour(ramp, 5);
      return colour(ramp, column === width - 1 ? 2 : 4 - (column % 2) - Number(column > 3));
    });
  };
  for (const x of [1, 17]) {
    const elbow = random.whole(10, sprite.height - 8);
    limb(x, elbow - random.whole(5, 8), 4, elbow + 2);
    sprite.rect(x < 8 ? 2 : 14, elbow, 6, 3, (_, row) => colour(ramp, row === 2 ? 2 : 3));
  }
  limb(8, 2, 6, sprite.height);
  return variant % 3 === 0 ? sprite.ball(11, 1.5, 2, 1.5, 'rose', 4) : sprite;
};

export const toadstool: Painter = ({ ramp, random }) => {
  const sprite = new Sprite(32, random.whole(28, 35));
  sprite.ball(16, sprite.height - 3, 6, 4, 'cream');
  sprite.rect(12, 14, 8, sprite.height - 17, (x, y) => colour('cream', y < 6 ? 2 : 4.6 - x / 3.5));
  sprite.ellipse(16, 15, 14, 4, (_across, _down, x) => colour('cream', 1 + (x % 2)));
  const cap = new Sprite(32, 15).ball(16, 13, 16, 13, ramp);
  for (const [x, y] of [
    [8, 7],
    [16, 3],
    [23, 8],
    [14, 10],
    [4, 12],
    [27, 12],
  ]) {
    cap.ellipse(x + random.next(), y, random.between(1.5, 2.8), 1.5, colour('cream', x < 20 ? 5 : 4));
  }
  return sprite.stamp(cap, 0, 0);
};

export const log: Painter = ({ ramp, variant }) => {
  const sprite = new Sprite(32, 13).rect(1, 1, 27, 12, (x, y) => {
    if (y < 4 && hashPoint(x >> 2, variant) > 0.4 + y * 0.15) return colour('moss', 5 - y / 2);
    return colour(ramp, 3.7 - y / 4.5 - Number(hashPoint((x + y * 3) >> 2, y) > 0.75));
  });
  return sprite.ellipse(27.5, 7, 4.5, 6, (across, down) => {
    const ring = Math.hypot(across, down);
    return colour(ramp, ring > 0.85 ? 2 : ring > 0.35 && ring < 0.6 ? 4 : 5);
  });
};
