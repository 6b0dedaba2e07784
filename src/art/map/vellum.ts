import { clamp, magnitude, type Point } from '../../core/maths.ts';

export type Rgb = readonly [red: number, green: number, blue: number];

export const PAPER: Rgb = [238, 221, 178];
export const INK: Rgb = [74, 48, 34];

/** A picture in full colour, drawn with a soft-edged pen. Positions are in pixels. */
export class Vellum {
  readonly rgba: Uint8ClampedArray<ArrayBuffer>;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.rgba = new Uint8ClampedArray(width * height * 4).fill(255);
  }

  tint(x: number, y: number, paint: Rgb, strength: number): void {
    if (strength <= 0 || x < 0 || y < 0 || x >= this.width || y >= this.height) return;
    const { rgba } = this;
    const at = (y * this.width + x) * 4;
    for (let part = 0; part < 3; part++) rgba[at + part] += (paint[part] - rgba[at + part]) * strength;
  }

  line(from: Point, to: Point, thickness: number, paint: Rgb, strength = 1): void {
    const reach = thickness / 2 + 0.5;
    const [across, down] = [to.x - from.x, to.y - from.y];
    const squared = across * across + down * down || 1;
    for (let y = Math.floor(Math.min(from.y, to.y) - reach); y <= Math.max(from.y, to.y) + reach; y++) {
      for (let x = Math.floor(Math.min(from.x, to.x) - reach); x <= Math.max(from.x, to.x) + reach; x++) {
        const share = clamp(((x - from.x) * across + (y - from.y) * down) / squared, 0, 1);
        const gap = magnitude(from.x + across * share - x, from.y + down * share - y);
        this.tint(x, y, paint, Math.min(1, reach - gap) * strength);
      }
    }
  }

  fill(corners: readonly Point[], paint: Rgb): void {
    const rows = corners.map(({ y }) => y);
    for (let y = Math.ceil(Math.min(...rows)); y <= Math.max(...rows); y++) {
      const crossings: number[] = [];
      corners.forEach((from, index) => {
        const to = corners[(index + 1) % corners.length];
        if (from.y <= y !== to.y <= y)
          crossings.push(from.x + ((y - from.y) / (to.y - from.y)) * (to.x - from.x));
      });
      crossings.sort((one, other) => one - other);
      for (let pair = 0; pair < crossings.length; pair += 2) {
        for (let x = Math.ceil(crossings[pair]); x <= crossings[pair + 1]; x++) this.tint(x, y, paint, 1);
      }
    }
  }
}
