import type { Bounds } from '../../core/grid.ts';
import type { Point } from '../../core/maths.ts';
import type { Picture } from './pictures.ts';
import { CLEAR_AIR, type Surface } from './surface.ts';

/** Places pictures by the pixels of the world, and leaves out those that would not show. */
export class Easel {
  private view: Bounds = { left: 0, top: 0, width: 0, height: 0 };
  private tinge = CLEAR_AIR;

  constructor(private readonly surface: Surface) {}

  begin(view: Bounds): void {
    this.view = view;
    this.surface.begin();
  }

  /** With its top left corner at a pixel of the world. */
  lay(picture: Picture, x: number, y: number, depth: number, alpha = 1): void {
    const { view } = this;
    const left = Math.round(x) - view.left;
    const top = Math.round(y) - view.top;
    if (left < view.width && top < view.height && left + picture.width > 0 && top + picture.height > 0)
      this.surface.put(picture, left, top, depth, alpha);
  }

  /** With the middle of its bottom edge at `foot`. It hides whatever stands further up the screen. */
  stand(picture: Picture, foot: Point, depth = foot.y, alpha = 1): void {
    this.lay(picture, foot.x - (picture.width >> 1), foot.y - picture.height, depth, alpha);
  }

  centre(picture: Picture, middle: Point, depth: number, alpha = 1): void {
    this.lay(picture, middle.x - (picture.width >> 1), middle.y - (picture.height >> 1), depth, alpha);
  }

  /** Veils the view in `haze`, then multiplies it by `ambient`. Both are 0xRRGGBB. */
  cast(ambient: number, haze: number, haziness: number): void {
    this.tinge = { ambient, haze, haziness };
  }

  end(): void {
    this.surface.end(this.view, this.tinge);
  }
}
