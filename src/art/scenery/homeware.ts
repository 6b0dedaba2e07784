import type { Random } from '../../core/random.ts';
import { CLEAR, colour } from '../palette.ts';
import { Sprite } from '../sprite.ts';
import type { Painter } from './recipe.ts';

/** Jars and bottles along a shelf. */
function crockery(sprite: Sprite, left: number, right: number, shelf: number, random: Random): void {
  for (let x = left; x < right - 3; x += random.whole(5, 6)) {
    const glaze = random.pick(['teal', 'tan', 'blue', 'cream', 'red', 'gold'] as const);
    const height = random.whole(4, 6);
    sprite
      .box(x, shelf - height, 4, height, glaze, 3)
      .rect(x + 1, shelf - height - 1, 2, 1, colour('cream', 4));
  }
}

/** A bed is two props, so that a sleeper is drawn over its pillow and under its quilt. */
export const bedhead: Painter = ({ ramp }) =>
  new Sprite(20, 26)
    .box(1, 2, 18, 10, ramp, 3)
    .box(1, 10, 18, 16, 'cream', 3)
    .box(3, 11, 14, 8, 'cream', 5)
    .box(0, 0, 3, 13, ramp, 3)
    .box(17, 0, 3, 13, ramp, 3);

export const quilt: Painter = ({ ramp }) =>
  new Sprite(20, 15)
    .rect(0, 0, 20, 12, (x, y) => {
      if (y < 3) return colour('cream', 5 - y);
      return ((x >> 2) + ((y + 1) >> 2)) % 2 ? colour(ramp, x > 16 ? 2 : 3) : colour(ramp, x > 16 ? 3 : 4);
    })
    .box(0, 11, 20, 3, 'wood', 3)
    .box(0, 9, 3, 6, 'wood', 3)
    .box(17, 9, 3, 6, 'wood', 3);

export const dresser: Painter = ({ ramp, random }) => {
  const sprite = new Sprite(30, 44).box(1, 0, 28, 28, ramp, 3).box(0, 26, 30, 4, ramp, 4);
  sprite.rect(3, 4, 24, 9, colour(ramp, 1)).rect(3, 15, 24, 10, colour(ramp, 1));
  for (const x of [7, 15, 23])
    sprite.ellipse(x, 9, 3.5, 3.5, colour('cream', 5)).ellipse(x, 9, 1.8, 1.8, colour('blue', 4));
  crockery(sprite, 4, 27, 25, random);
  sprite.box(1, 30, 28, 14, ramp, 2).box(3, 32, 11, 9, ramp, 3).box(16, 32, 11, 9, ramp, 3);
  return sprite.set(12, 36, colour('gold', 4)).set(17, 36, colour('gold', 4));
};

export const table: Painter = ({ ramp, variant }) => {
  const sprite = new Sprite(32, 26).box(2, 18, 3, 8, 'wood', 2).box(27, 18, 3, 8, 'wood', 2);
  sprite.box(0, 5, 32, 13, 'wood', 4).rect(0, 18, 32, 2, colour('wood', 2));
  sprite.rect(8, 5, 16, 17, (x, y) =>
    ((x >> 1) + (y >> 1)) % 2 ? colour(ramp, y > 12 ? 2 : 3) : colour('cream', y > 12 ? 3 : 5),
  );
  sprite.ellipse(14, 12, 5, 3, colour('stone', 5)).ball(14, 10.5, 3.5, 2.5, variant % 2 ? 'gold' : 'tan');
  sprite.box(3, 8, 4, 5, 'stone', 4).rect(25, 11, 5, 2, colour('gold', 3));
  return sprite.rect(27, 5, 2, 6, colour('cream', 5)).rect(27, 2, 2, 3, colour('gold', 4));
};

export const stool: Painter = ({ ramp }) =>
  new Sprite(12, 14)
    .rect(1, 5, 2, 7, colour(ramp, 2))
    .rect(9, 5, 2, 7, colour(ramp, 1))
    .ellipse(6, 5, 6, 3.5, colour(ramp, 2))
    .ball(6, 3.5, 6, 3.5, ramp, 4);

/** Plaited rags, wound in rings. */
export const rug: Painter = ({ ramp }) =>
  new Sprite(46, 24).ellipse(23, 12, 23, 12, (across, down, x, y) => {
    const ring = Math.floor(Math.hypot(across, down) * 6);
    const plait = Number((x + y) % 3 === 0);
    return ring % 3 === 1 ? colour('cream', 4 - plait) : colour(ramp, 3 - (ring % 2) - plait * 0.6);
  });

export const cauldron: Painter = ({ ramp }) =>
  new Sprite(22, 24)
    .ellipse(11, 21, 9, 3, (_across, _down, x) => colour('autumn', 3 + (x % 3)))
    .ball(11, 13, 10, 8, 'ink', 3)
    .ellipse(11, 8, 10, 4, colour('ink', 4))
    .ball(11, 8, 8, 2.8, ramp, 4)
    .ball(8, 4, 2, 2, ramp, 5)
    .ball(14, 1.5, 1.5, 1.5, ramp, 5);

export const smallWindow: Painter = ({ ramp }) => {
  const sprite = new Sprite(24, 38).box(3, 1, 18, 18, 'wood', 3);
  sprite.rect(5, 3, 14, 14, (x, y) =>
    x === 6 || y === 6 ? colour('wood', 2) : colour('blue', (x + y) % 9 < 2 ? 5 : 4),
  );
  sprite.rect(1, 1, 22, 16, (x, y) => {
    const fromSide = Math.min(x, 21 - x);
    return fromSide < 6 - y * 0.25 ? colour(ramp, 3 + (fromSide % 2)) : CLEAR;
  });
  return sprite.rect(0, 0, 24, 1, colour('wood', 2)).box(2, 18, 20, 3, 'wood', 4);
};

export const shelf: Painter = ({ ramp, random }) => {
  const sprite = new Sprite(26, 40);
  for (const y of [8, 20]) {
    crockery(sprite, 2, 25, y, random);
    sprite.box(0, y, 26, 3, ramp, 3);
  }
  return sprite;
};

export const herbs: Painter = ({ ramp, random }) => {
  const sprite = new Sprite(24, 40).rect(0, 0, 24, 2, colour('wood', 3));
  for (const x of [4, 12, 20]) {
    const drop = random.whole(4, 8);
    const leaves = random.pick([ramp, 'moss', 'purple', 'gold'] as const);
    sprite.rect(x, 2, 1, drop, colour('cream', 3));
    sprite.rect(x - 3, drop, 7, 9, (column, row) =>
      Math.abs(column - 3) <= row / 2 && (row < 8 || column % 2) ? colour(leaves, 3 + (column % 2)) : CLEAR,
    );
  }
  return sprite;
};
