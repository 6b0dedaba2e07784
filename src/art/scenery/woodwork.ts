import { hashPoint } from '../../core/hash.ts';
import type { Ramp } from '../../core/ramps.ts';
import { valueNoise } from '../noise.ts';
import { CLEAR, colour } from '../palette.ts';
import { Sprite } from '../sprite.ts';
import { hanging } from './masonry.ts';
import type { Painter } from './recipe.ts';

export const haystack: Painter = ({ ramp, variant }) =>
  new Sprite(32, 26).ellipse(16, 21, 16, 21, (across, down, x, y) => {
    const straw = hashPoint(x, Math.floor((y + x * 2) / 4), variant);
    if (Math.abs(across) > 1.25 + down * 0.9 + straw * 0.1) return CLEAR;
    if (y === 12 + Math.round(2 - across * across * 3)) return colour('wood', 2);
    return colour(ramp, 3 - across * 0.8 - down * 0.8 + (straw - 0.5) * 1.6);
  });

/** A heap of coins. The trim is the jewel on it. */
export const hoard: Painter = ({ ramp, trim = 'red', random }) => {
  const sprite = new Sprite(24, 14).ellipse(12, 10, 8, 4, colour(ramp, 2));
  for (let y = 0; y < 12; y += 2) {
    for (let x = 10 - y; x <= 10 + y; x += 4) {
      const left = x + random.whole(-1, 1);
      sprite
        .rect(left, y + 1, 4, 2, (_, row) => colour(ramp, 3 - row * 2))
        .rect(left, y, 3, 2, colour(ramp, random.whole(3, 5)));
    }
  }
  return sprite.ball(random.whole(8, 15), 8, 2, 2, trim);
};

export const cart: Painter = ({ ramp }) => {
  const sprite = new Sprite(38, 26).box(2, 3, 27, 8, 'wood', 2);
  for (const x of [8, 22, 15]) sprite.ball(x, x === 15 ? 7 : 6, 5, 5, ramp, 3.6);
  sprite.rect(1, 10, 29, 10, (x, y) => colour('wood', x % 14 === 0 || y % 3 === 2 ? 2 : 4));
  sprite.line(29, 16, 36, 22, colour('wood', 3), 2);
  return sprite.ellipse(14, 19, 7, 7, (across, down) => {
    const out = Math.hypot(across, down);
    if (out > 0.72) return colour('wood', out > 0.9 ? 0 : 3);
    return out < 0.25
      ? colour('stone', 4)
      : colour('wood', Math.cos(Math.atan2(down, across) * 6) > 0.2 ? 4 : 0);
  });
};

export const bench: Painter = ({ ramp }) => {
  const sprite = new Sprite(30, 18).box(2, 0, 3, 18, ramp, 2).box(25, 0, 3, 18, ramp, 2);
  return sprite.box(0, 1, 30, 3, ramp, 3).box(0, 5, 30, 3, ramp, 3).box(0, 10, 30, 5, ramp, 4);
};

export const banner: Painter = ({ ramp }) => {
  const sprite = new Sprite(14, 42)
    .box(6, 2, 2, 38, 'wood', 3)
    .box(3, 38, 8, 4, 'stone', 3)
    .ball(7, 2, 2, 2, 'gold');
  hanging(sprite, 7, 5, 12, 24, ramp);
  return sprite;
};

function hull(width: number, height: number, ramp: Ramp, stripe: Ramp): Sprite {
  const sprite = new Sprite(width, height);
  const beam = height * 0.27;
  for (let x = 0; x < width; x++) {
    const along = (x + 0.5) / width;
    const fullness = Math.sin(Math.PI * (0.14 + along * 0.86)) ** 0.6;
    const near = beam + fullness * beam;
    const far = Math.round(beam - fullness * beam);
    sprite.rect(x, far, 1, near - far, (_, y) => colour(ramp, y === 0 || x < 2 ? 4 : x % 12 > 8 ? 3 : 1));
    sprite.rect(x, near, 1, (height - beam * 2) * (0.5 + fullness / 2), (_, y) => {
      if (y === 1 || y === 2) return colour(stripe, 3);
      return colour(ramp, y === 0 ? 5 : 3 - Number(y % 3 === 0) - Number(along > 0.75));
    });
  }
  return sprite;
}

export const boat: Painter = ({ ramp, trim = 'cream' }) =>
  hull(48, 20, ramp, trim).line(12, 3, 30, 15, colour('sand', 4), 2);

export const wreck: Painter = ({ ramp, trim = 'red' }) => {
  const stoven = hull(82, 40, ramp, trim).recoloured((paint, x, y) => {
    const breach = Math.abs(x - 30) / 15 + Math.abs(y - 24) / 12 + valueNoise(x / 5, y / 1.5) * 0.5;
    if (breach < 1.15) return colour(ramp, x % 6 < 2 ? 3 : 0);
    return y + valueNoise(x / 3, 0) * 7 > 39 ? colour('bog', 3) : paint;
  });
  const sprite = new Sprite(82, 72).stamp(stoven, 0, 32);
  sprite.line(46, 44, 56, 0, (x) => colour(ramp, 4 - x), 3);
  sprite.rect(38, 7, 31, 28, (x, y) => {
    const drop = y - x * 0.25;
    const isTorn = drop > 8 + valueNoise(x / 3, 4) * 15 || valueNoise(x / 3, y / 3, 2) > 0.8;
    return drop < 0 || (isTorn && drop >= 2)
      ? CLEAR
      : drop < 2
        ? colour(ramp, 3)
        : colour('cream', x % 7 < 2 ? 3 : 4);
  });
  return sprite.line(16, 38, 13, 24, (x) => colour(ramp, 4 - x), 3);
};
