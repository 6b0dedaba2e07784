import { hashPoint } from '../../core/hash.ts';
import { type Colour, colour } from '../palette.ts';
import { Sprite } from '../sprite.ts';
import { CANDLES } from './furniture.ts';
import { arch, boarding, bricks } from './masonry.ts';
import type { Painter } from './recipe.ts';

export const embers = (x: number, y: number): Colour => {
  const heat = hashPoint(x >> 1, y, 5);
  return heat > 0.7 ? colour('gold', 5) : colour('autumn', 3 + Number(heat > 0.3));
};

/** Its wares are tankards if they are `stone`, loaves if they are `tan`, and otherwise fruit. */
export const counter: Painter = ({ ramp, random }) => {
  const sprite = new Sprite(46, 26).rect(0, 14, 46, 12, boarding('wood')).shadeRect(0, 14, 46, 3, -1);
  sprite.box(0, 4, 46, 11, 'wood', 4);
  for (const place of [8, 22, 36]) {
    const x = place + random.whole(-2, 2);
    if (ramp === 'stone') {
      sprite.box(x - 2, 4, 5, 7, ramp, 4).rect(x + 3, 6, 2, 3, colour(ramp, 2));
      sprite.rect(x - 2, 2, 5, 2, colour('cream', 5));
    } else if (ramp === 'tan') {
      sprite.ellipse(x, 9, 6, 3.5, colour('wood', 1)).ball(x, 7, 6, 3.5, 'gold', 2.6);
      for (const cut of [-3, 0, 3]) sprite.rect(x + cut, 5, 1, 3, colour('cream', 5));
    } else {
      const fruit = random.pick([ramp, 'gold', 'autumn'] as const);
      for (const along of [0, -3, 3]) sprite.ball(x + along, 4 + Math.abs(along) / 1.5, 2.5, 2.5, fruit, 3.6);
      sprite.box(x - 6, 8, 12, 4, 'sand', 2);
    }
  }
  return sprite;
};

export const oven: Painter = ({ ramp }) => {
  const sprite = new Sprite(46, 58).rect(17, 0, 12, 20, bricks(ramp));
  arch(sprite, 23, 14, 44, 32, bricks(ramp));
  arch(sprite, 23, 26, 24, 18, (x, y, fromEdge) => {
    if (fromEdge < 2) return colour('stone', 4);
    return y > 9 ? embers(x, y) : colour('red', y > 6 ? 1 : 0);
  });
  sprite.ball(23, 41, 5, 2.5, 'gold', 2).rect(1, 46, 44, 12, bricks('stone')).box(0, 44, 46, 4, 'stone', 4);
  for (const x of [15, 21, 27]) sprite.ball(x + 2, 55, 3, 3, 'wood', 4);
  return sprite;
};

export const forge: Painter = ({ ramp }) => {
  const sprite = new Sprite(46, 58).rect(4, 22, 38, 20, bricks(ramp, 1));
  for (let y = 0; y < 24; y++) {
    const half = Math.round(7 + Math.max(0, y - 8) * 0.95);
    sprite.rect(23 - half, y, half * 2, 1, (x) =>
      colour('ink', (x < half * 0.7 ? 4 : 3) - Number(y % 8 === 7)),
    );
  }
  sprite.rect(1, 44, 44, 14, bricks(ramp)).box(0, 35, 46, 10, ramp, 3);
  sprite.ellipse(23, 38, 17, 6, (_across, _down, x, y) => embers(x, y));
  return sprite.line(26, 38, 40, 46, colour('ink', 2), 2);
};

export const sacks: Painter = ({ ramp }) =>
  new Sprite(18, 21)
    .ball(11, 10, 6, 7, ramp)
    .box(9, 1, 5, 3, ramp, 3)
    .ball(7, 15, 7, 6, ramp, 3.6)
    .box(5, 7, 5, 3, ramp, 4)
    .rect(5, 10, 5, 1, colour('wood', 2));

export const loom: Painter = ({ ramp }) => {
  const sprite = new Sprite(30, 38);
  sprite.rect(3, 4, 24, 13, (x) => colour('cream', x % 2 ? 5 : 2));
  sprite.rect(3, 17, 24, 14, (x, y) =>
    (y + Math.abs((x % 8) - 4)) % 7 === 0 ? colour('gold', 4) : colour(ramp, 3),
  );
  for (const y of [2, 15, 30]) sprite.box(0, y, 30, 3, 'wood', 4);
  return sprite.box(0, 0, 3, 38, 'wood', 3).box(27, 0, 3, 38, 'wood', 3);
};

export const keg: Painter = ({ ramp }) =>
  new Sprite(28, 32)
    .box(2, 26, 24, 6, ramp, 2)
    .ball(14, 11, 12, 11, ramp)
    .ellipse(14, 16, 13, 12, colour('stone', 2))
    .ellipse(14, 16, 11, 10, (across, _down, x) => colour(ramp, x % 4 === 0 ? 2 : across < 0 ? 4 : 3))
    .box(13, 19, 3, 6, 'gold', 3);

export const millstone: Painter = ({ ramp }) => {
  const sprite = new Sprite(48, 62).ellipse(24, 50, 24, 12, colour('wood', 1)).ball(24, 46, 24, 12, 'wood');
  sprite.ellipse(24, 44, 19, 9, colour(ramp, 2));
  sprite.ellipse(24, 39, 19, 9, (across, down) =>
    colour(ramp, Math.sin(Math.atan2(down, across) * 9) > 0.7 ? 3 : 4),
  );
  sprite.box(21, 0, 6, 40, 'wood', 3).ellipse(24, 11, 16, 5, colour('wood', 1)).ball(24, 9, 16, 5, 'wood');
  for (let x = 10; x < 38; x += 5) sprite.box(x, 12, 3, 5, 'wood', 4);
  return sprite.ball(38, 58, 6, 3, 'cream', 5);
};

export const toolRack: Painter = ({ ramp }) => {
  const sprite = new Sprite(26, 38).box(0, 3, 26, 3, 'wood', 3);
  sprite.rect(4, 2, 2, 16, colour('wood', 4)).box(1, 15, 8, 5, ramp, 3);
  sprite.box(12, 6, 3, 19, ramp, 4).rect(10, 5, 7, 2, colour('gold', 3)).rect(13, 0, 1, 5, colour('red', 2));
  return sprite.rect(20, 2, 2, 19, colour('wood', 4)).ball(23, 16, 3, 4, ramp, 4);
};

/** Seen from behind, since it faces north. */
export const pew: Painter = ({ ramp }) =>
  new Sprite(46, 20)
    .box(1, 0, 44, 7, ramp, 4)
    .box(1, 5, 44, 12, ramp, 3)
    .rect(2, 10, 42, 1, colour(ramp, 2))
    .box(0, 1, 3, 19, ramp, 2)
    .box(43, 1, 3, 19, ramp, 2);

export const altar: Painter = ({ ramp }) =>
  new Sprite(46, 40)
    .rect(2, 27, 42, 13, bricks('cream'))
    .box(0, 19, 46, 10, 'cream', 5)
    .box(15, 19, 16, 18, ramp, 3)
    .rect(15, 35, 16, 1, colour('gold', 4))
    .box(21, 10, 4, 14, 'gold', 3)
    .ball(23, 7, 7, 7, 'gold', 3.6)
    .ball(23, 7, 3, 3, 'red')
    .stamp(CANDLES, 3, 14)
    .stamp(CANDLES, 34, 14);
