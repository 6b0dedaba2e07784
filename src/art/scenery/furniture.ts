import { hashPoint } from '../../core/hash.ts';
import { CLEAR, colour } from '../palette.ts';
import { Sprite } from '../sprite.ts';
import { arch, bricks, hanging } from './masonry.ts';
import type { Painter } from './recipe.ts';

export const CANDLES = Sprite.fromRows(
  ['...Y...', 'Y..Y..Y', 'Y..w..Y', 'w..w..w', 'w..g..w', 'ggggggg', '...g...', '..ggg..'],
  {
    Y: colour('gold', 5),
    w: colour('cream', 5),
    g: colour('gold', 3),
  },
).outlined();

/** Things that hang on a wall stand on this much empty space. */
const ABOVE_WAINSCOT = 19;

export const throne: Painter = ({ ramp }) => {
  const sprite = new Sprite(26, 42);
  arch(sprite, 13, 4, 20, 28, (x, y, fromEdge) => {
    if (fromEdge < 3) return colour('gold', (x < 10 ? 4 : 3) - Number(fromEdge > 2));
    return colour(ramp, (x + y) % 4 === 0 && (x - y) % 4 === 0 ? 1 : x > 13 ? 2 : 3);
  });
  sprite
    .ball(13, 3, 3, 3, 'gold', 4)
    .ball(3, 8, 2, 2, 'gold', 4)
    .ball(23, 8, 2, 2, 'gold')
    .rect(12, 2, 2, 2, colour('water', 4));
  sprite.box(0, 38, 26, 4, 'cream', 4).box(4, 27, 18, 7, ramp, 3).box(3, 34, 20, 4, 'gold', 2);
  return sprite.box(1, 24, 4, 14, 'gold', 4).box(21, 24, 4, 14, 'gold', 3);
};

export const bookshelf: Painter = ({ ramp, random }) => {
  const sprite = new Sprite(30, 46).box(0, 0, 30, 46, ramp, 2).box(0, 0, 30, 4, ramp, 3);
  for (let shelf = 13; shelf < 46; shelf += 10) {
    sprite.rect(2, shelf - 8, 26, 8, colour(ramp, 0));
    for (let x = 2; x < 27; x += 2 + Number(random.chance(0.25))) {
      const height = random.whole(5, 7);
      const binding = random.pick(['red', 'blue', 'teal', 'cream', 'red'] as const);
      sprite.rect(x, shelf - height, 2, height, (column) => colour(binding, 3 - column));
      sprite.set(x, shelf - height + 1, colour('gold', 4));
    }
  }
  return sprite;
};

export const fireplace: Painter = ({ ramp }) => {
  const sprite = new Sprite(46, 58).rect(7, 0, 32, 24, bricks(ramp)).rect(2, 26, 42, 32, bricks(ramp));
  sprite.shadeRect(2, 28, 42, 2, -1).box(0, 23, 46, 5, ramp, 4).stamp(CANDLES, 18, 14);
  arch(sprite, 23, 34, 28, 22, (_x, _y, fromEdge) => (fromEdge < 2 ? colour(ramp, 4) : colour('ink', 0)));
  for (let x = 0; x < 18; x++) {
    const height = Math.floor(4 + Math.sin((x / 17) * Math.PI) * 7 + hashPoint(x >> 1, 3) * 5);
    sprite.rect(14 + x, 54 - height, 1, height, (_, y) =>
      y < 2 ? colour('red', 3) : y < height * 0.55 ? colour('autumn', 4) : colour('gold', 5),
    );
  }
  return sprite.box(12, 53, 22, 3, 'wood', 2).box(0, 56, 46, 2, ramp, 3);
};

export const clock: Painter = ({ ramp }) =>
  new Sprite(14, 44)
    .box(1, 14, 12, 30, ramp, 2)
    .ball(7, 7, 7, 7, ramp)
    .box(0, 7, 14, 9, ramp, 3)
    .ellipse(7, 8, 4.5, 4.5, colour('cream', 5))
    .rect(7, 5, 1, 4, colour('ink', 1))
    .rect(7, 8, 3, 1, colour('ink', 1))
    .rect(4, 19, 6, 18, colour(ramp, 0))
    .rect(7, 19, 1, 12, colour('gold', 3))
    .ball(7, 32, 2.5, 2.5, 'gold');

export const armchair: Painter = ({ ramp }) =>
  new Sprite(18, 24)
    .ball(9, 7, 7, 7, ramp)
    .rect(2, 7, 14, 8, colour(ramp, 2))
    .box(3, 14, 12, 7, ramp, 3)
    .box(0, 11, 4, 11, ramp, 3)
    .box(14, 11, 4, 11, ramp, 2)
    .rect(1, 22, 2, 2, colour('wood', 2))
    .rect(15, 22, 2, 2, colour('wood', 2));

export const roundTable: Painter = ({ ramp }) =>
  new Sprite(32, 26)
    .rect(14, 14, 4, 10, colour(ramp, 1))
    .box(8, 23, 16, 3, ramp, 2)
    .ellipse(16, 12, 16, 8, colour(ramp, 1))
    .ball(16, 10, 16, 8, ramp)
    .box(6, 7, 9, 6, 'cream', 4)
    .stamp(CANDLES, 17, 1);

export const longTable: Painter = ({ ramp }) => {
  const sprite = new Sprite(32, 84)
    .rect(2, 78, 3, 6, colour('wood', 1))
    .rect(27, 78, 3, 6, colour('wood', 1));
  sprite.box(0, 0, 32, 74, 'cream', 4).rect(0, 74, 32, 6, (x) => colour('cream', x % 4 ? 3 : 2));
  sprite.rect(12, 0, 8, 78, colour(ramp, 2));
  for (let y = 11; y < 70; y += 18) {
    for (const x of [6, 26])
      sprite.ellipse(x, y, 4, 3, colour('stone', 3)).ellipse(x, y - 0.5, 3, 2, colour('cream', 5));
  }
  sprite.ellipse(16, 38, 6, 4, colour('gold', 3)).ball(16, 36, 4, 3, 'tan');
  return sprite.stamp(CANDLES, 12, 12).stamp(CANDLES, 12, 50);
};

export const bed: Painter = ({ ramp }) => {
  const sprite = new Sprite(30, 42).box(1, 2, 28, 10, 'wood', 3).box(2, 10, 26, 10, 'cream', 3);
  sprite.box(4, 10, 10, 6, 'cream', 5).box(16, 10, 10, 6, 'cream', 5);
  sprite.rect(1, 18, 28, 19, (x, y) =>
    y < 3 ? colour('cream', 5 - y) : colour(ramp, (x + y) % 6 === 0 || (x - y) % 6 === 0 ? 2 : 3),
  );
  sprite.box(1, 35, 28, 5, 'wood', 3);
  for (const x of [0, 27]) sprite.box(x, 0, 3, 14, 'wood', 3).box(x, 32, 3, 10, 'wood', 3);
  return sprite;
};

export const curtainedWindow: Painter = ({ ramp }) => {
  const sprite = new Sprite(32, 44).box(5, 2, 22, 28, 'cream', 3);
  sprite.rect(7, 4, 18, 24, (x, y) =>
    x === 8 || y % 8 === 7 ? colour('cream', 2) : colour('blue', (x + y) % 13 < 2 ? 5 : 4),
  );
  sprite.rect(1, 1, 30, 33, (x, y) => {
    const fromSide = Math.min(x, 29 - x);
    if (fromSide >= (y < 21 ? 9 - y * 0.27 : 3.5 + (y - 21) * 0.15)) return CLEAR;
    return y === 21 ? colour('gold', 4) : colour(ramp, fromSide % 3 === 0 ? 2 : 3);
  });
  return sprite.rect(0, 0, 32, 2, colour('gold', 3));
};

/** A portrait or a landscape. */
export const painting: Painter = ({ ramp, variant }) => {
  const canvas = new Sprite(16, 18);
  if (variant % 2 === 0) {
    canvas
      .rect(0, 0, 16, 18, colour('ink', 2))
      .ball(8, 18, 6, 6, ramp)
      .ball(8, 7, 4, 5, 'wood', 2)
      .ball(8, 9, 3, 3.5, 'skin');
  } else {
    canvas
      .rect(0, 0, 16, 18, colour('blue', 4))
      .ball(12, 4, 2, 2, 'gold', 5)
      .ball(4, 16, 9, 8, ramp)
      .ball(13, 19, 9, 6, 'grass');
  }
  return new Sprite(20, 22 + ABOVE_WAINSCOT).box(0, 0, 20, 22, 'gold', 3).stamp(canvas, 2, 2);
};

export const tapestry: Painter = ({ ramp }) => {
  const sprite = new Sprite(20, 43);
  hanging(sprite, 10, 0, 18, 35, ramp);
  return sprite;
};
