import type { Bounds } from '../../../core/grid.ts';
import { type Colour, shaded, shadeOf } from '../../palette.ts';
import { Sprite } from '../../sprite.ts';

/** A picture that knows how near each pixel is, so that solids can be painted into it in any order. */
export class Relief {
  readonly sprite: Sprite;
  private readonly nearness: Float32Array;
  private readonly parts: Uint8Array;
  /** Each pixel's colour before it was lit. */
  private readonly bases: Uint8Array;

  /** `bounds` are in pixels from the point between the beast's feet. */
  constructor(readonly bounds: Bounds) {
    const area = bounds.width * bounds.height;
    this.sprite = new Sprite(bounds.width, bounds.height);
    this.nearness = new Float32Array(area).fill(Number.NEGATIVE_INFINITY);
    this.parts = new Uint8Array(area);
    this.bases = new Uint8Array(area);
  }

  private indexOf(x: number, y: number): number {
    return (y - this.bounds.top) * this.bounds.width + x - this.bounds.left;
  }

  /** Visits each pixel of the picture that touches a box. */
  within(
    left: number,
    top: number,
    right: number,
    bottom: number,
    visit: (x: number, y: number) => void,
  ): void {
    const { bounds } = this;
    const lastX = Math.min(Math.floor(right), bounds.left + bounds.width - 1);
    const lastY = Math.min(Math.floor(bottom), bounds.top + bounds.height - 1);
    for (let y = Math.max(Math.floor(top), bounds.top); y <= lastY; y++) {
      for (let x = Math.max(Math.floor(left), bounds.left); x <= lastX; x++) visit(x, y);
    }
  }

  nearnessAt(x: number, y: number): number {
    return this.nearness[this.indexOf(x, y)];
  }

  put(x: number, y: number, nearness: number, part: number, base: Colour, light: number): void {
    const index = this.indexOf(x, y);
    this.nearness[index] = nearness;
    this.parts[index] = part;
    this.bases[index] = base;
    this.sprite.pixels[index] = shaded(base, light);
  }

  /** Paints on the surface that is there, if there is one. */
  tint(x: number, y: number, paint: Colour): void {
    const [column, row] = [x - this.bounds.left, y - this.bounds.top];
    if (this.sprite.get(column, row)) this.sprite.set(column, row, paint);
  }

  /** Darkens whatever lies just behind the edge of something at least `gap` nearer. */
  drawContours(gap: number): void {
    const { nearness, parts, bases, sprite } = this;
    const { width } = sprite;
    for (let index = 0; index < bases.length; index++) {
      if (!bases[index]) continue;
      const isBehind = (other: number): boolean =>
        nearness[other] - nearness[index] > (parts[other] === parts[index] ? gap * 2 : gap);
      const x = index % width;
      const isEdge =
        isBehind(index - width) ||
        isBehind(index + width) ||
        (x > 0 && isBehind(index - 1)) ||
        (x < width - 1 && isBehind(index + 1));
      if (isEdge)
        sprite.pixels[index] = Math.min(
          sprite.pixels[index],
          shaded(bases[index], shadeOf(bases[index]) > 3 ? -3 : -2),
        );
    }
  }
}
