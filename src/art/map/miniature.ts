import { CLEAR, type Colour, shaded, shadeOf } from '../palette.ts';
import { Sprite } from '../sprite.ts';

const counts = new Uint16Array(256);
const shades = new Uint16Array(256);

/** The commonest ramp in a square of a picture, at its mean shade there. */
function gist(picture: Sprite, left: number, top: number, size: number): Colour {
  counts.fill(0);
  shades.fill(0);
  let commonest = CLEAR;
  for (let y = Math.floor(top); y < top + size; y++) {
    for (let x = Math.floor(left); x < left + size; x++) {
      const paint = picture.get(x, y);
      const darkest = paint - shadeOf(paint);
      shades[darkest] += shadeOf(paint);
      if (++counts[darkest] > counts[commonest]) commonest = darkest;
    }
  }
  return shaded(commonest, Math.round(shades[commonest] / counts[commonest] + 0.15));
}

/** A picture `shrink` times smaller, edged afresh below and on the right so that it keeps its shape in a crowd. */
export function miniature(picture: Sprite, shrink: number): Sprite {
  const small = new Sprite(picture.width / shrink, picture.height / shrink);
  const left = (picture.width - small.width * shrink) / 2;
  const top = picture.height - small.height * shrink;
  small.rect(0, 0, small.width, small.height, (x, y) =>
    gist(picture, left + x * shrink, top + y * shrink, shrink),
  );
  if (small.width < 4) return small;
  return small.recoloured((paint, x, y) =>
    shaded(paint, small.get(x + 1, y) && small.get(x, y + 1) ? 0 : -1),
  );
}
