import { paintRipple, RIPPLE_FRAMES } from '../../art/effects/light.ts';
import { PIXELS_PER_TILE } from '../../art/palette.ts';
import { SIDES, tileAt } from '../../core/grid.ts';
import { hashPoint } from '../../core/hash.ts';
import type { Point } from '../../core/maths.ts';
import { Terrain } from '../../world/terrain.ts';
import type { Frame } from './frame.ts';
import { Layer } from './layers.ts';
import { squaresOver, widened } from './space.ts';

const RIPPLE = { share: 0.16, frameMs: 190, framesBetween: 13 };

/** In pixels, with the number of frames by which it is out of step with the rest. */
type Ripple = Point & { offset: number };

function ripplesAround({ game, area, view }: Frame): Ripple[] {
  const map = game.world.areas[area];
  const isWater = (x: number, y: number): boolean => map.terrain[tileAt(map, x, y)] === Terrain.water;
  return squaresOver(widened(view, PIXELS_PER_TILE), PIXELS_PER_TILE)
    .filter(({ x, y }) => isWater(x, y) && hashPoint(x, y) <= RIPPLE.share)
    .filter(({ x, y }) => SIDES.every((side) => isWater(x + side.x, y + side.y)))
    .map(({ x, y }) => ({
      x: (x + hashPoint(x, y, 2)) * PIXELS_PER_TILE,
      y: (y + hashPoint(x, y, 3)) * PIXELS_PER_TILE,
      offset: hashPoint(x, y, 1) * 100,
    }));
}

/** Light catches the open water of one area here and there. */
export class Ripples {
  private ripples: Ripple[] = [];
  private gatheredFor = '';

  draw(frame: Frame): void {
    const { view, easel, pictures, now } = frame;
    const key = `${Math.floor(view.left / PIXELS_PER_TILE)} ${Math.floor(view.top / PIXELS_PER_TILE)} ${view.width} ${view.height}`;
    if (key !== this.gatheredFor) [this.ripples, this.gatheredFor] = [ripplesAround(frame), key];
    for (const ripple of this.ripples) {
      const stage = Math.floor(now / RIPPLE.frameMs + ripple.offset) % RIPPLE.framesBetween;
      if (stage >= RIPPLE_FRAMES) continue;
      const picture = pictures.get(`ripple ${stage}`, () => paintRipple(stage));
      easel.centre(picture, ripple, Layer.flat, 0.85);
    }
  }
}
