import { PNG } from 'pngjs';
import { toRgba } from '../art/palette.ts';
import type { Sprite } from '../art/sprite.ts';

export function encodePng({ width, height, pixels }: Sprite): Buffer {
  const png = Object.assign(new PNG(), { width, height, data: Buffer.from(toRgba(pixels).buffer) });
  // Pixel art repeats exact colours, so it packs smaller, and faster, with no filter.
  return PNG.sync.write(png, { filterType: 0, deflateLevel: 6, deflateStrategy: 0 });
}
