import type { Ramp } from '../../core/ramps.ts';
import { colour } from '../palette.ts';
import { Sprite } from '../sprite.ts';
import {
  archway,
  ashlar,
  battlements,
  bricks,
  casement,
  door,
  drum,
  GLASS,
  hanging,
  lancet,
} from './masonry.ts';
import type { Painter } from './recipe.ts';
import { chimney, cone, gable, pennant, roof } from './roofs.ts';

interface Livery {
  roofs: Ramp;
  walls: Ramp;
  flags: Ramp;
}

function turret(
  sprite: Sprite,
  centre: number,
  top: number,
  bottom: number,
  radius: number,
  livery: Livery,
): void {
  const spire = Math.round(radius * 2.1);
  sprite.shadeRect(centre + radius, top + 6, 4, bottom - top - 6, -1);
  drum(sprite, { centre, top: top - 4, bottom, radius }, (x, y) => {
    if (y > bottom - top - 7) return bricks('stone')(x, y);
    return y % 36 === 34
      ? colour(livery.walls, 2)
      : y % 36 === 33
        ? colour(livery.walls, 5)
        : ashlar(livery.walls)(x, y);
  });
  cone(sprite, centre, top + 2, radius + 4, spire, livery.roofs);
  pennant(sprite, centre, top + 2 - spire, livery.flags);
  for (let y = top + 9; y < bottom - 28; y += 34)
    lancet(sprite, centre, y, radius > 13 ? 8 : 6, 14, livery.walls);
}

function roundWindow(sprite: Sprite, x: number, y: number, radius: number): void {
  sprite.ellipse(x, y, radius, radius, (across, down) => {
    const out = Math.hypot(across, down);
    const isSpoke = Math.cos(Math.atan2(down, across) * 8) > 0.6 && radius > 6;
    return out > 0.8 || out < 0.22 || isSpoke
      ? colour('gold', across + down < 0 ? 4 : 2)
      : colour(GLASS, down < 0 ? 3 : 2);
  });
}

export const palace: Painter = ({ ramp, trim = 'cream' }) => {
  const livery: Livery = { roofs: ramp, walls: trim, flags: ramp === 'red' ? 'blue' : 'red' };
  const sprite = new Sprite(248, 192);
  const walls = ashlar(trim);
  const [middle, ground] = [124, 192];

  for (const side of [-1, 1]) turret(sprite, middle + side * 74, 66, 124, 12, livery);
  roof(sprite, 16, 90, 216, 36, ramp);
  turret(sprite, middle, 40, 70, 13, livery);
  sprite.shadeRect(170, 78, 6, 48, -1).rect(78, 76, 92, 56, walls);
  roof(sprite, 76, 54, 96, 20, ramp, 10);
  battlements(sprite, 76, 80, 96, trim);
  for (const offset of [-24, 0, 24]) lancet(sprite, middle + offset, 86, 9, 18, trim);
  for (const side of [-1, 1]) turret(sprite, middle + side * 46, 62, 132, 9, livery);

  sprite.rect(16, 130, 216, 62, walls).rect(16, 180, 216, 12, bricks('stone')).box(16, 178, 216, 3, trim, 4);
  battlements(sprite, 16, 134, 216, trim);
  for (const side of [-1, 1]) {
    for (const offset of [49, 77]) lancet(sprite, middle + side * offset, 145, 11, 25, trim);
    hanging(sprite, middle + side * 63, 138, 10, 30, livery.flags);
    turret(sprite, middle + side * 103, 108, ground, 17, livery);
  }

  sprite.rect(98, 128, 52, 64, walls);
  gable(sprite, { centre: middle, bottom: 132, half: 28, rise: 18, depth: 5 }, ramp, walls);
  roundWindow(sprite, middle, 134, 9);
  archway(sprite, middle, ground, 38, 45, trim);
  door(sprite, middle, ground, 28, 39);
  for (const side of [-1, 1]) turret(sprite, middle + side * 30, 130, ground, 9, livery);
  return sprite;
};

export const manor: Painter = ({ ramp, trim = 'tan' }) => {
  const sprite = new Sprite(182, 122);
  const walls = bricks(trim);
  const [middle, eaves, ground] = [91, 58, 122];
  sprite.rect(4, eaves, 174, 64, walls);
  roof(sprite, 2, 16, 178, eaves - 16, ramp, 12);
  for (const left of [44, 56, 118, 130]) chimney(sprite, left, 6, 17, trim);

  for (const side of [-1, 1]) {
    const wing = middle + side * 66;
    sprite.shadeRect(wing + 21, eaves, 4, 64, -1).rect(wing - 21, eaves, 42, 64, walls);
    gable(sprite, { centre: wing, bottom: eaves + 2, half: 25, rise: 21, depth: 16 }, ramp, walls);
    roundWindow(sprite, wing, eaves - 5, 5);
    for (const left of [wing - 21, wing + 16]) {
      sprite.rect(left, eaves + 4, 5, 60, (x, y) =>
        y % 8 < 4 && x === (left < wing ? 4 : 0) ? 0 : colour('cream', y % 4 === 3 ? 3 : 4),
      );
    }
    for (const offset of [32, 59, 73]) {
      for (const top of [67, 95]) casement(sprite, middle + side * offset + 1, top, 'cream', 16);
    }
  }
  sprite.box(4, 87, 174, 3, 'cream', 4).rect(4, 116, 174, 6, bricks('stone'));

  gable(sprite, { centre: middle, bottom: eaves + 2, half: 22, rise: 13, depth: 10 }, ramp, ashlar('cream'));
  roundWindow(sprite, middle, eaves - 2, 4);
  lancet(sprite, middle, 66, 14, 20, 'cream');
  sprite.shadeRect(middle - 20, 90, 44, 32, -1);
  door(sprite, middle, ground, 18, 26);
  for (const offset of [-20, -14, 10, 16]) sprite.box(middle + offset, 92, 4, 30, 'cream', 4);
  sprite.rect(middle - 21, 81, 42, 7, (x, y) => (y === 0 || x % 3 === 0 ? colour('cream', 5) : 0));
  return sprite.box(middle - 23, 88, 46, 5, 'cream', 4);
};
