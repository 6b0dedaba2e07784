import { hashPoint } from '../../core/hash.ts';
import { CLEAR, colour } from '../palette.ts';
import { Sprite } from '../sprite.ts';
import type { Painter } from './recipe.ts';
import { tree } from './trees.ts';

/** An oval bed in a stone rim. The trim is the ring of flowers round those in its middle. */
export const flowerBed: Painter = ({ ramp, trim, variant }) => {
  const sprite = new Sprite(48, 28).ellipse(24, 17, 24, 11, colour('cream', 2));
  sprite.ellipse(24, 15, 24, 11, (_across, _down, x) => colour('cream', x % 6 ? 4 : 3));
  sprite.ellipse(24, 14, 21, 10, (_across, _down, x, y) =>
    colour('leaf', 1.6 + hashPoint(x >> 1, y, variant) * 1.5),
  );
  for (let y = 3; y < 21; y += 3) {
    for (let x = 3 + (y & 1) * 2; x < 44; x += 4) {
      const out = Math.hypot((x - 23) / 20, (y - 12) / 9.5);
      if (out > 1) continue;
      const petals = out < 0.62 ? ramp : (trim ?? ramp);
      const top = y - Number(hashPoint(x, y, variant) > 0.6) - Number(out < 0.62);
      sprite.rows(
        ['.lp.', 'lppd', '.dd.'],
        { l: colour(petals, 4), p: colour(petals, 3), d: colour(petals, 2) },
        x - 1,
        top,
      );
    }
  }
  return sprite;
};

/** The trim is its fruit. */
export const fruitTree: Painter = (recipe) => {
  const sprite = tree({ ...recipe, trim: 'wood' });
  const fruit = recipe.trim ?? 'red';
  for (let index = 0; index < 9; index++) {
    const out = Math.sqrt((index + 0.5) / 9) * recipe.scale;
    const angle = index * 2.4 + recipe.variant;
    const x = Math.round(sprite.width / 2 + Math.cos(angle) * out * 16);
    const y = Math.round(12 * recipe.scale + 7 + Math.sin(angle) * out * 11);
    sprite.rows(['lp', 'pp', 'dd'], { l: colour(fruit, 5), p: colour(fruit, 3), d: colour(fruit, 2) }, x, y);
  }
  return sprite;
};

/** A ribbed dome on slender columns. */
export const gazebo: Painter = ({ ramp }) => {
  const sprite = new Sprite(50, 64).ellipse(25, 55, 24, 9, colour('cream', 2));
  sprite.ellipse(25, 52, 24, 9, (_across, down) => colour('cream', down < 0.3 ? 3 : 4));
  for (const x of [11, 36]) sprite.rect(x, 28, 3, 20, colour('cream', 2));
  for (const [x, foot] of [
    [3, 53],
    [15, 58],
    [31, 58],
    [43, 53],
  ]) {
    sprite.rect(x, 26, 4, foot - 26, (column) => colour('cream', [4, 5, 4, 2][column]));
    sprite.box(x - 1, foot - 1, 6, 2, 'cream', 4);
  }
  sprite.ellipse(25, 28, 25, 7, colour('cream', 3)).ellipse(25, 26, 25, 7, colour('cream', 5));
  sprite.rect(2, 6, 46, 26, (x, y) => {
    const down = y < 19 ? (19 - y) / 19 : (y - 19) / 6;
    const across = (x - 22.5) / (23 * Math.sqrt(Math.max(0.001, 1 - down * down)));
    if (Math.abs(across) > 1) return CLEAR;
    const bearing = y < 19 ? across : (x - 22.5) / 23;
    const isRib = Math.abs(((bearing + 1) * 2.5) % 1) < 0.14;
    return colour(ramp, 3.3 - bearing * 1.2 - y / 40 - Number(isRib));
  });
  return sprite.rect(24, 3, 2, 4, colour('gold', 2)).ball(25, 2.5, 2.5, 2.5, 'gold', 4);
};

/** A cord that sags between two posts. */
function strung(): { sprite: Sprite; cordAt: (x: number) => number } {
  const sprite = new Sprite(48, 26);
  const cordAt = (x: number): number => Math.round(6 - ((x - 24) / 11) ** 2);
  for (let x = 2; x < 46; x++) sprite.set(x, cordAt(x), colour('cream', 3));
  for (const x of [1, 44]) sprite.rect(x, 0, 3, 26, (column) => colour('wood', 4 - column));
  return { sprite, cordAt };
}

/** A sheet between two shirts, in its ramp and its trim. */
export const washingLine: Painter = ({ ramp, trim }) => {
  const { sprite, cordAt } = strung();
  for (const [left, width, drop, cloth] of [
    [6, 8, 9, ramp],
    [17, 14, 13, 'cream'],
    [34, 7, 10, trim ?? ramp],
  ] as const) {
    for (let x = left; x < left + width; x++) {
      const tone = (cloth === 'cream' ? 5 : 4) - Number((x - left) % 5 === 3);
      sprite.rect(x, cordAt(x), 1, drop, (_, y) => colour(cloth, tone - Number(y === drop - 1)));
    }
  }
  return sprite;
};

/** A net hung out to dry. The trim is its floats. */
export const dryingNet: Painter = ({ ramp, trim }) => {
  const { sprite, cordAt } = strung();
  for (let x = 4; x < 44; x++) {
    const drop = 12 + Math.round(Math.abs(Math.sin(x / 4.2)) * 3);
    sprite.rect(x, cordAt(x) + 1, 1, drop, (_, y) =>
      colour(ramp, (x + y) % 4 === 0 || (x - y + 16) % 4 === 0 ? 4 : 1),
    );
    if (x % 8 === 4 && x > 4) sprite.ball(x - 3, cordAt(x) + drop, 2, 2, trim ?? 'red', 4);
  }
  return sprite;
};
