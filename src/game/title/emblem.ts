import { miniature } from '../../art/map/miniature.ts';
import { colour } from '../../art/palette.ts';
import { paintProp } from '../../art/scenery/props.ts';
import { Sprite } from '../../art/sprite.ts';
import type { Scenery } from '../../pack/scenery.ts';

const WIDTH = 104;
const HEIGHT = 54;
const MIDDLE = WIDTH / 2;
/** The row of the book's spine, where its top pages meet. */
const SPINE = 44;

/** Each with its distance from the spine and the height of its foot, from the back to the front. */
const SKYLINE: [kind: string, across: number, up: number][] = [
  ['peak', -17, 9],
  ['pine', 23, 9],
  ['pine', -33, 6],
  ['tower', 1, 9],
  ['oak', 32, 6],
  ['autumn-oak', -24, 4],
  ['cottage', 15, 4],
];

/** How far a page has risen, at some distance from the spine. */
const curl = (out: number): number =>
  Math.round(4 * Math.sqrt(Math.min(1, out / 14)) - Math.max(0, out - 24) / 8);

/** An open book with a land growing out of it. */
export function paintEmblem(scenery: Scenery): Sprite {
  const emblem = new Sprite(WIDTH, HEIGHT);
  emblem.ellipse(MIDDLE, SPINE - 1, 41, 11, (_across, down) =>
    down < 0.1 ? colour('grass', down < -0.8 ? 4 : 3) : 0,
  );
  for (const [kind, across, up] of SKYLINE) {
    const small = miniature(paintProp(scenery, kind, 0), 3);
    emblem.overlay(small, MIDDLE + across - (small.width >> 1), SPINE - up - small.height);
  }
  for (let x = 0; x < WIDTH; x++) {
    const out = Math.abs(x + 0.5 - MIDDLE);
    const top = SPINE - curl(out);
    for (let leaf = 0; leaf < 6; leaf++) {
      if (out < 44 + leaf) emblem.set(x, top + leaf, colour('cream', out < 1 ? 2 : [5, 5, 3, 5, 3, 4][leaf]));
    }
    emblem
      .set(x, top + 6, colour(out > 46 ? 'gold' : 'red', 3))
      .set(x, top + 7, colour(out > 46 ? 'gold' : 'red', 2));
  }
  return emblem.box(MIDDLE - 5, SPINE + 5, 10, 4, 'gold', 3).outlined(colour('ink', 0));
}
