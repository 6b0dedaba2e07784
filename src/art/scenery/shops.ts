import type { Ramp } from '../../core/ramps.ts';
import { CLEAR, colour } from '../palette.ts';
import { Sprite } from '../sprite.ts';
import { framed, timbers, windowBox } from './houses.ts';
import { arch, bricks, casement, door, lancet, plaster } from './masonry.ts';
import type { Painter } from './recipe.ts';
import { chimney, gable, roof } from './roofs.ts';
import { embers } from './workshops.ts';

const EMBLEMS = {
  anvil: ['gggggggg', '.ggggggg', '...ggg..', '...gg...', '..ggggg.'],
  loaf: ['..gggg..', '.gwgwgg.', 'ggwgwggg', 'gggggggg', '.gggggg.'],
};

function sign(sprite: Sprite, left: number, top: number, emblem: keyof typeof EMBLEMS): void {
  sprite.box(left, top, 14, 11, 'wood', 1);
  sprite.rows(EMBLEMS[emblem], { g: colour('gold', 4), w: colour('gold', 2) }, left + 3, top + 3);
}

/** A window full of wares, under a striped awning. */
function display(sprite: Sprite, left: number, top: number, awning: Ramp, wares: readonly Ramp[]): void {
  sprite.box(left + 1, top + 6, 24, 15, 'wood', 3).rect(left + 3, top + 8, 20, 10, colour('water', 2));
  for (const [index, ware] of wares.entries()) sprite.ball(left + 7 + index * 6, top + 16, 3, 2.5, ware, 3.6);
  sprite.box(left, top + 18, 26, 3, 'wood', 4).rect(left - 1, top, 28, 10, (x, y) => {
    if (y === 9 && x % 4 === 0) return CLEAR;
    return (x >> 2) % 2 ? colour('cream', y > 6 ? 4 : 5) : colour(awning, y > 6 ? 3 : 4);
  });
}

/** Two storeys, the upper one jutting out. The ground floor is left bare. */
function jettied(ramp: Ramp, isGabled: boolean): Sprite {
  const sprite = new Sprite(86, 96).rect(6, 66, 74, 30, bricks('cream')).shadeRect(6, 68, 74, 3, -1);
  sprite.rect(3, 42, 80, 25, plaster);
  timbers(sprite, 42, 26, [3, 29, 54, 80]);
  for (const centre of [18, 43, 69]) casement(sprite, centre, 49);
  for (const centre of [18, 69]) windowBox(sprite, centre, 58);
  if (isGabled) {
    roof(sprite, 0, 8, 86, 32, ramp);
    for (const centre of [22, 64])
      gable(sprite, { centre, bottom: 43, half: 22, rise: 18, depth: 10 }, ramp, framed(22, 42));
  } else {
    roof(sprite, 0, 6, 86, 37, ramp, 18);
    gable(sprite, { centre: 43, bottom: 35, half: 12, rise: 13, depth: 5 }, ramp, plaster);
    lancet(sprite, 43, 27, 7, 9, 'wood');
  }
  chimney(sprite, isGabled ? 39 : 56, 1, 13);
  door(sprite, 43, 96);
  return sprite;
}

export const townhouse: Painter = ({ ramp, variant }) => {
  const sprite = jettied(ramp, variant % 2 === 0);
  for (const centre of [20, 67]) casement(sprite, centre, 75);
  return sprite;
};

export const shop: Painter = ({ ramp }) => {
  const sprite = jettied(ramp, true);
  display(sprite, 6, 69, ramp, ['red', 'gold', 'grass']);
  display(sprite, 54, 69, ramp, ['purple', 'autumn', 'rose']);
  return sprite;
};

export const bakery: Painter = ({ ramp }) => {
  const sprite = new Sprite(86, 80).rect(4, 50, 78, 30, bricks('tan'));
  roof(sprite, 0, 12, 86, 38, ramp, 14);
  gable(sprite, { centre: 43, bottom: 51, half: 21, rise: 22, depth: 8 }, ramp, plaster);
  sign(sprite, 36, 40, 'loaf');
  for (const left of [5, 55]) display(sprite, left, 53, 'rose', ['gold', 'tan', 'gold']);
  chimney(sprite, 16, 3, 20, 'tan');
  door(sprite, 43, 80);
  return sprite;
};

export const smithy: Painter = ({ ramp }) => {
  const sprite = new Sprite(86, 80).rect(4, 48, 78, 32, bricks('stone'));
  roof(sprite, 30, 24, 56, 27, ramp);
  gable(sprite, { centre: 30, bottom: 51, half: 30, rise: 20, depth: 22 }, ramp, bricks('stone'));
  sign(sprite, 23, 39, 'anvil');
  casement(sprite, 19, 57);
  arch(sprite, 67, 56, 24, 24, (x, y, fromEdge) => {
    if (fromEdge < 2) return colour('stone', 4);
    if (y > 18) return colour('stone', 2);
    return y > 13 ? embers(x, y) : colour('red', Number(y > 9));
  });
  sprite.shadeRect(75, 26, 3, 16, -1).rect(61, 20, 14, 20, bricks('stone'));
  chimney(sprite, 64, 4, 18);
  door(sprite, 43, 80);
  return sprite;
};
