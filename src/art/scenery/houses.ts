import { hashPoint } from '../../core/hash.ts';
import { CLEAR, colour } from '../palette.ts';
import { Sprite } from '../sprite.ts';
import { boarding, bricks, casement, door, lancet, type Pattern, plaster } from './masonry.ts';
import type { Painter } from './recipe.ts';
import { chimney, gable, roof } from './roofs.ts';

export function timbers(sprite: Sprite, top: number, height: number, posts: readonly number[]): void {
  for (const x of posts) sprite.box(x, top, 3, height, 'wood', 2);
  const width = posts[posts.length - 1] + 3 - posts[0];
  sprite.rect(posts[0], top + height - 2, width, 2, (_, y) => colour('wood', 3 - y));
}

export function windowBox(sprite: Sprite, centre: number, top: number): void {
  sprite.rect(centre - 6, top, 11, 2, (x, y) =>
    hashPoint(x, y, centre) > 0.55 ? colour('rose', 4) : colour('leaf', 3),
  );
  sprite.box(centre - 6, top + 2, 11, 3, 'wood', 3);
}

/** Plaster crossed by a king post and a tie beam. */
export const framed =
  (middle: number, beam: number): Pattern =>
  (x, y) =>
    Math.abs(x + 0.5 - middle) < 1 || y >= beam ? colour('wood', 2) : plaster(x, y);

/** One of three shapes. Its walls are half-timbered, or else of the trim's stone. */
export const cottage: Painter = ({ ramp, trim, variant }) => {
  const sprite = new Sprite(86, 80);
  const walls = trim ? bricks(trim) : plaster;
  const eaves = 50;
  sprite.rect(4, eaves, 78, 30, walls).rect(4, 74, 78, 6, bricks('stone'));
  if (!trim) timbers(sprite, eaves, 25, [4, 31, 52, 79]);
  for (const centre of [19, 68]) {
    casement(sprite, centre, eaves + 7);
    if (!trim) windowBox(sprite, centre, eaves + 16);
    else for (const side of [-9, 5]) sprite.box(centre + side, eaves + 7, 3, 11, ramp, 2);
  }
  const shape = variant % 3;
  const fronted = (half: number): Pattern => (trim ? walls : framed(half, eaves));
  if (shape === 0) {
    roof(sprite, 0, 12, 86, eaves - 12, ramp);
    gable(sprite, { centre: 43, bottom: eaves + 1, half: 19, rise: 16, depth: 8 }, ramp, fronted(19));
    chimney(sprite, 64, 6);
  } else if (shape === 1) {
    gable(sprite, { centre: 43, bottom: eaves + 1, half: 43, rise: 24, depth: 24 }, ramp, fronted(43));
    lancet(sprite, 43, 35, 10, 11, 'wood');
    chimney(sprite, 14, 12);
  } else {
    roof(sprite, 0, 10, 86, eaves - 10, ramp, 13);
    for (const centre of [27, 60]) {
      sprite.shadeRect(centre + 7, 30, 3, 13, -1).rect(centre - 7, 30, 14, 12, walls);
      gable(sprite, { centre, bottom: 31, half: 10, rise: 8, depth: 4 }, ramp, walls);
      lancet(sprite, centre, 30, 8, 10, 'wood');
    }
    chimney(sprite, 39, 2, 13);
  }
  door(sprite, 43, 80);
  return sprite;
};

export const hut: Painter = ({ ramp }) => {
  const sprite = new Sprite(56, 56).rect(5, 30, 46, 26, boarding('wood'));
  roof(sprite, 0, 2, 56, 30, ramp, 14);
  door(sprite, 28, 56, 14, 20);
  for (const centre of [13, 43]) lancet(sprite, centre, 38, 6, 8, 'wood');
  return sprite;
};

export const inn: Painter = ({ ramp }) => {
  const sprite = new Sprite(120, 100).rect(5, 70, 110, 30, bricks('stone')).rect(3, 44, 114, 26, plaster);
  timbers(sprite, 44, 27, [3, 24, 42, 75, 93, 114]);
  sprite
    .shadeRect(5, 71, 110, 3, -1)
    .line(27, 68, 40, 47, colour('wood', 2), 2)
    .line(91, 68, 78, 47, colour('wood', 2), 2);
  roof(sprite, 0, 8, 120, 37, ramp, 8);
  gable(sprite, { centre: 60, bottom: 46, half: 24, rise: 20, depth: 10 }, ramp, framed(24, 45));
  for (const centre of [15, 53, 68, 106]) {
    casement(sprite, centre, 52);
    windowBox(sprite, centre, 61);
  }
  for (const centre of [18, 36, 103]) casement(sprite, centre, 79);
  for (const left of [16, 96]) chimney(sprite, left, 1);
  door(sprite, 60, 100, 18, 24);
  sprite.rect(74, 75, 17, 1, colour('ink', 1)).box(76, 77, 14, 13, 'wood', 2);
  return sprite.rows(
    ['wwww..', 'ggggg.', 'yggg.g', 'yggg.g', 'ygggg.', 'yggg..'],
    { w: colour('cream', 5), g: colour('gold', 3), y: colour('gold', 4) },
    80,
    80,
  );
};

export const tent: Painter = ({ ramp }) => {
  const sprite = new Sprite(52, 46);
  sprite.rect(0, 4, 52, 42, (x, y) => {
    const out = x + 0.5 - 26;
    const half = y < 24 ? 2 + (y / 23) ** 1.25 * 24 : 22 + (y - 24) / 8;
    if (Math.abs(out) > half || y > 41 - (out / 26) ** 2 * 3) return CLEAR;
    if (y > 25 && Math.abs(out) < (y - 23) / 2.6) return colour('ink', 1);
    const stripe = Math.floor((out / half) * 3.5 + 4.5) % 2 === 0;
    const shade = (out > half * 0.35 ? -1 : 0) - Number(y > 23 && y < 27);
    return stripe ? colour(ramp, 3 + shade) : colour('cream', 5 + shade);
  });
  return sprite.rect(25, 1, 2, 4, colour('gold', 3));
};

export const stall: Painter = ({ ramp, random }) => {
  const sprite = new Sprite(48, 40).box(2, 8, 2, 28, 'wood', 3).box(44, 8, 2, 28, 'wood', 3);
  sprite
    .box(2, 26, 44, 6, 'wood', 4)
    .rect(2, 32, 44, 8, (x, y) => colour('wood', x % 6 === 0 || y === 0 ? 1 : 2));
  for (const [pile, wares] of random
    .shuffled(['red', 'gold', 'grass', 'purple', 'autumn'] as const)
    .slice(0, 3)
    .entries()) {
    for (const [x, y] of [
      [3, -2],
      [0, 0],
      [6, 0],
      [2, 2],
      [5, 2],
    ])
      sprite.ball(8 + pile * 13 + x, 26 + y, 2, 2, wares, 3.6);
  }
  return sprite.rect(0, 0, 48, 16, (x, y) => {
    if (y === 15 && (x % 6 === 0 || x % 6 === 5)) return CLEAR;
    const fold = Number(y > 10);
    return Math.floor(x / 6) % 2 ? colour('cream', 5 - fold) : colour(ramp, 4 - fold);
  });
};
