import { hashPoint } from '../../core/hash.ts';
import { valueNoise } from '../noise.ts';
import { CLEAR, colour, shadeOf } from '../palette.ts';
import { Sprite } from '../sprite.ts';
import { arch, ashlar, bricks, drum } from './masonry.ts';
import type { Painter } from './recipe.ts';
import { gable, roof } from './roofs.ts';

const mossy = (sprite: Sprite, salt: number): Sprite =>
  sprite.recoloured((paint, x, y) =>
    valueNoise(x / 3, y / 4, salt) + (y / sprite.height) * 0.25 > 0.88
      ? colour('moss', shadeOf(paint) + 1)
      : paint,
  );

export const wall: Painter = ({ ramp }) =>
  new Sprite(16, 28)
    .rect(0, 12, 16, 16, bricks(ramp))
    .shadeRect(0, 26, 16, 2, -1)
    .rect(0, 3, 16, 9, (_, y) => colour(ramp, [1, 4, 4, 4, 4, 4, 5, 3, 1][y]))
    .rect(3, 0, 10, 10, (x, y) => colour(ramp, y === 0 || x === 0 || x === 9 ? 1 : y < 5 ? 5 : 3));

export const wallSide: Painter = ({ ramp }) =>
  new Sprite(14, 32)
    .rect(0, 16, 14, 16, bricks(ramp))
    .rect(0, 0, 14, 17, (x, y) => colour(ramp, x === 1 ? 5 : x === 12 || y % 8 === 7 ? 3 : 4))
    .box(3, 3, 8, 6, ramp, 5)
    .rect(3, 9, 8, 3, colour(ramp, 2))
    .rect(0, 0, 1, 32, colour(ramp, 1))
    .rect(13, 0, 1, 32, colour(ramp, 1));

export const brokenWall: Painter = ({ ramp, variant }) => {
  const sprite = new Sprite(16, 26).rect(0, 0, 16, 26, (x, y) => {
    const top = Math.floor(hashPoint(Math.floor((x + variant) / 6), variant) * 3.6) * 4;
    if (y < top) return CLEAR;
    return y < top + 4 ? colour(ramp, y === top + 3 ? 5 : 4) : bricks(ramp)(x, y);
  });
  return mossy(sprite, variant);
};

const FLUTING = [4, 5, 4, 5, 4, 3, 4, 3, 2, 2];

export const column: Painter = ({ ramp }) =>
  new Sprite(16, 46)
    .box(0, 40, 16, 6, ramp, 3)
    .rect(3, 6, 10, 33, (x, y) => colour(ramp, FLUTING[x] - Number(y < 4)))
    .box(2, 38, 12, 3, ramp, 4)
    .box(2, 5, 12, 3, ramp, 3)
    .box(0, 0, 16, 5, ramp, 4);

export const brokenColumn: Painter = ({ ramp, random, variant }) => {
  const height = random.whole(16, 30);
  const sprite = new Sprite(16, height).box(0, height - 6, 16, 6, ramp, 3);
  sprite.rect(3, 0, 10, height - 7, (x, y) => {
    const fracture = valueNoise(x / 3, variant * 2) * 6;
    return y < fracture ? CLEAR : colour(ramp, y < fracture + 2 ? 5 : FLUTING[x] - Number(y < fracture + 3));
  });
  return mossy(sprite.box(2, height - 8, 12, 3, ramp, 4), variant);
};

/** The trim is its writing. */
export const obelisk: Painter = ({ ramp, trim = 'gold' }) => {
  const sprite = new Sprite(18, 50).rect(2, 0, 14, 44, (x, y) => {
    if (Math.abs(x - 6.5) > Math.min(y * 0.7 + 0.5, 3.6 + y / 14)) return CLEAR;
    const isGlyph = y > 10 && y < 39 && y % 5 < 3 && x > 3 && x < 8 && hashPoint(x, y) > 0.4;
    return isGlyph ? colour(trim, 4) : colour(ramp, (x > 8 ? 2 : 3) + Number(y < 7));
  });
  return sprite.box(0, 43, 18, 7, ramp, 3);
};

export const shrine: Painter = ({ ramp, trim = 'stone' }) => {
  const sprite = new Sprite(32, 42).rect(4, 18, 24, 18, ashlar(trim)).box(0, 35, 32, 7, trim, 3);
  gable(sprite, { centre: 16, bottom: 19, half: 16, rise: 9, depth: 6 }, ramp, ashlar(trim));
  arch(sprite, 16, 19, 14, 16, () => colour('ink', 1));
  sprite.ball(16, 31, 3, 4.5, 'gold').ball(16, 25, 2.2, 2.2, 'gold', 4);
  for (const x of [5, 26]) sprite.rect(x, 32, 2, 5, colour('cream', 5)).rect(x, 30, 1, 2, colour('gold', 5));
  return sprite;
};

export const tomb: Painter = ({ ramp, variant }) => {
  const sprite = new Sprite(32, 22)
    .box(2, 11, 28, 9, ramp, 2)
    .box(0, 19, 32, 3, ramp, 3)
    .box(0, 0, 32, 13, ramp, 4);
  sprite.rect(6, 5, 20, 2, colour(ramp, 2)).rect(10, 2, 2, 8, colour(ramp, 2));
  for (const x of [5, 13, 21]) sprite.rect(x, 15, 6, 2, colour(ramp, 1));
  return mossy(sprite, variant);
};

export const stairs: Painter = ({ ramp }) =>
  new Sprite(22, 18)
    .box(0, 0, 22, 18, ramp, 4)
    .rect(3, 2, 16, 16, (x, y) =>
      y < 4 ? colour('ink', 0) : colour(ramp, (y >> 2) - Number(y % 4 === 3 || x < 2)),
    );

export const well: Painter = ({ ramp }) => {
  const sprite = new Sprite(32, 40);
  drum(sprite, { centre: 16, top: 27, bottom: 40, radius: 14 }, bricks('stone'));
  sprite.ellipse(16, 27, 14, 6, colour('stone', 4));
  sprite.ellipse(16, 27, 10.5, 3.8, (_across, down) => (down < 0 ? colour('stone', 1) : colour('water', 2)));
  sprite.box(2, 10, 3, 18, 'wood', 3).box(27, 10, 3, 18, 'wood', 3);
  sprite.rect(15, 12, 1, 7, colour('cream', 3)).box(13, 19, 6, 5, 'wood', 3);
  roof(sprite, 0, 0, 32, 13, ramp, 3);
  return sprite;
};

export const fountain: Painter = ({ ramp }) => {
  const sprite = new Sprite(48, 46).ellipse(24, 34, 24, 12, (across, _down, x) =>
    colour(ramp, (across > 0.5 ? 2 : 3) - Number(x % 8 === 0)),
  );
  sprite.ellipse(24, 29, 24, 11.5, (across, down) => colour(ramp, across + down < 0.5 ? 5 : 4));
  sprite.ellipse(24, 29, 20, 8.5, (across, down, x) => {
    if (Math.hypot(across, down - 0.3) > 1) return colour(ramp, 2);
    return colour('water', Math.abs(Math.hypot(across, down - 0.2) - 0.55) < 0.09 && x % 5 > 0 ? 5 : 3);
  });
  sprite.box(21, 15, 6, 16, ramp, 3).ball(24, 15, 10, 5, ramp).ellipse(24, 13, 10, 3.5, colour(ramp, 5));
  sprite.ellipse(24, 13, 7.5, 2, colour('water', 4));
  for (const x of [14, 18, 29, 33]) sprite.rect(x, 16, 1, 15, (_, y) => colour('water', (x + y) % 4 ? 4 : 5));
  return sprite.rect(23, 3, 2, 10, (x) => colour('water', 5 - x)).ball(24, 3, 4, 2.5, 'water', 4.6);
};
