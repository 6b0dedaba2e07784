import { Sprite } from '../../src/art/sprite.ts';

export const GAP = 4;

/** Lays pictures out in rows, like words on a page. */
export function shelved(pictures, width, background) {
  let [x, y, bottom] = [0, 0, 0];
  const placed = pictures.map((picture) => {
    if (x + picture.width > width) [x, y] = [0, bottom + GAP];
    bottom = Math.max(bottom, y + picture.height);
    x += picture.width + GAP;
    return [picture, x - picture.width - GAP, y];
  });
  const sheet = new Sprite(width, bottom).rect(0, 0, width, bottom, background);
  for (const [picture, left, top] of placed) sheet.stamp(picture, left, top);
  return sheet;
}
