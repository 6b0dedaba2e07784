import { colour } from '../palette.ts';
import { Sprite } from '../sprite.ts';
import {
  arch,
  archway,
  ashlar,
  battlements,
  bricks,
  door,
  drum,
  GLASS,
  hanging,
  lancet,
  plaster,
} from './masonry.ts';
import type { Painter } from './recipe.ts';
import { cone, gable, pennant, roof } from './roofs.ts';

function sail(sprite: Sprite, hubX: number, hubY: number, angle: number): void {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  sprite.ellipse(hubX, hubY, 44, 44, (across, down) => {
    const along = (across * cos + down * sin) * 44;
    const aside = (down * cos - across * sin) * 44;
    if (along < 0 || along > 41 || aside < -1.4 || aside > (along < 10 ? 1.2 : 11)) return 0;
    if (aside < 1.2 || aside > 9.8 || along > 40 || along < 11.2) return colour('wood', aside < 0 ? 3 : 2);
    return colour('cream', along % 6 < 1.3 ? 3 : 5);
  });
}

/** Twelve variants turn its sails through a quarter, and so make a loop. */
export const windmill: Painter = ({ ramp, variant }) => {
  const sprite = new Sprite(88, 112);
  drum(sprite, { centre: 44, top: 44, bottom: 112, radius: 15, baseRadius: 24 }, (x, y) =>
    (y > 44 ? bricks('stone') : plaster)(x, y),
  );
  cone(sprite, 44, 48, 19, 26, ramp);
  lancet(sprite, 44, 68, 8, 11, 'wood');
  door(sprite, 44, 112);
  for (let quarter = 0; quarter < 4; quarter++)
    sail(sprite, 44, 42, 0.62 + ((quarter + variant / 12) * Math.PI) / 2);
  return sprite.ball(44, 42, 3.5, 3.5, 'wood');
};

export const tower: Painter = ({ ramp, trim = 'stone', variant }) => {
  const sprite = new Sprite(56, 124);
  drum(sprite, { centre: 28, top: 48, bottom: 124, radius: 20, baseRadius: 24 }, bricks(trim));
  if (variant % 2 === 0) {
    cone(sprite, 28, 54, 25, 42, ramp);
    pennant(sprite, 28, 12, 'gold');
  } else {
    sprite.box(6, 36, 44, 14, trim, 2);
    battlements(sprite, 6, 40, 44, trim);
    pennant(sprite, 28, 30, ramp);
    battlements(sprite, 4, 56, 48, trim);
    for (const centre of [15, 41]) hanging(sprite, centre, 62, 8, 20, ramp);
  }
  lancet(sprite, 28, 64, 8, 15, trim);
  archway(sprite, 28, 124, 20, 26, trim);
  door(sprite, 28, 124);
  return sprite;
};

export const lighthouse: Painter = ({ ramp }) => {
  const sprite = new Sprite(50, 128);
  drum(sprite, { centre: 25, top: 38, bottom: 128, radius: 13, baseRadius: 24 }, (x, y) => {
    if (y > 77) return bricks('stone')(x, y);
    return Math.floor(y / 16) % 2 ? colour(ramp, 3) : colour('cream', 5);
  });
  sprite
    .shadeRect(12, 40, 26, 4, -1)
    .ellipse(25, 37, 18, 5, (_across, down) => colour('stone', down > 0.4 ? 1 : 3));
  sprite.rect(15, 18, 20, 18, (x) =>
    x % 6 === 0 || x === 19 ? colour('ink', 2) : colour('gold', x > 6 && x < 12 ? 5 : 4),
  );
  sprite.rect(7, 31, 36, 7, (x, y) => (y === 0 || x % 5 === 0 ? colour('ink', 3) : 0));
  cone(sprite, 25, 20, 14, 18, ramp);
  for (const top of [52, 80]) lancet(sprite, 25, top, 6, 9, 'stone');
  door(sprite, 25, 128);
  return sprite;
};

export const chapel: Painter = ({ ramp, trim = 'stone' }) => {
  const sprite = new Sprite(86, 124).rect(4, 88, 78, 36, bricks(trim));
  roof(sprite, 0, 54, 86, 36, ramp);
  for (const centre of [17, 69]) lancet(sprite, centre, 96, 9, 18, trim);
  for (const left of [3, 78]) sprite.box(left, 100, 5, 24, trim, 3);
  sprite.shadeRect(58, 54, 5, 70, -1).rect(28, 42, 30, 82, ashlar(trim)).shadeRect(55, 42, 3, 82, -1);
  cone(sprite, 43, 45, 18, 35, ramp);
  sprite.rect(42, 0, 2, 11, colour('gold', 4)).rect(39, 3, 8, 2, colour('gold', 4));
  arch(sprite, 43, 50, 14, 17, () => colour('ink', 1));
  sprite.ball(43, 59, 3.5, 5, 'gold').rect(38, 62, 10, 2, colour('gold', 3)).box(27, 67, 32, 3, trim, 4);
  sprite.ellipse(43, 82, 8, 8, (across, down) => {
    const out = Math.hypot(across, down);
    if (out > 0.84) return colour(trim, 1);
    return out < 0.3
      ? colour('gold', 4)
      : Math.sin(Math.atan2(down, across) * 6) > 0
        ? colour('rose', 3)
        : colour(GLASS, 3);
  });
  archway(sprite, 43, 124, 24, 30, trim);
  door(sprite, 43, 124, 18, 26);
  return sprite;
};

export const crypt: Painter = ({ ramp, trim = 'stone' }) => {
  const sprite = new Sprite(54, 62).rect(4, 32, 46, 28, bricks(trim, 2));
  gable(sprite, { centre: 27, bottom: 31, half: 27, rise: 12, depth: 16 }, ramp, ashlar(trim, 3));
  sprite.box(2, 31, 50, 4, trim, 4).box(1, 58, 52, 4, trim, 3).ball(27, 26, 3, 3, 'cream', 4);
  sprite.set(25, 26, colour('ink', 0)).set(28, 26, colour('ink', 0));
  for (const left of [4, 12, 37, 45]) sprite.box(left, 35, 5, 23, trim, 4).shadeRect(left, 35, 5, 2, -1);
  arch(sprite, 27, 38, 16, 22, (x, y) => colour('ink', x % 3 === 0 || y === 12 ? 3 : 0));
  return sprite;
};
