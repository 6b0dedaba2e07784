import type { Bounds } from '../../core/grid.ts';
import { Sprite } from '../sprite.ts';
import { OUTLINE } from './paints.ts';

export function cropped(sprite: Sprite, { left, top, width, height }: Bounds): Sprite {
  return new Sprite(width, height).overlay(sprite, -left, -top);
}

/** Someone's picture, of which `overhang` rows hang below their soles. Whatever flies has fewer than none. */
export type Figure = Sprite & { overhang: number };

export const footed = (sprite: Sprite, overhang: number): Figure => Object.assign(sprite, { overhang });

export function paintedBounds({ width, height, pixels }: Sprite): Bounds {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let index = 0; index < pixels.length; index++) {
    if (!pixels[index]) continue;
    const y = Math.floor(index / width);
    left = Math.min(left, index % width);
    right = Math.max(right, index % width);
    top = Math.min(top, y);
    bottom = y;
  }
  return { left, top, width: Math.max(1, right - left + 1), height: Math.max(1, bottom - top + 1) };
}

/** Without its clear margins. */
export const trimmed = (sprite: Sprite): Sprite => cropped(sprite, paintedBounds(sprite));

/** Outlined without growing, so that an edge which touches the frame stays open. */
export function inked(sprite: Sprite): Sprite {
  return cropped(sprite.outlined(OUTLINE), { left: 1, top: 1, width: sprite.width, height: sprite.height });
}

/** Turned clockwise. */
export function turned(sprite: Sprite, quarters: number): Sprite {
  if (quarters === 0) return sprite;
  const { width, height } = sprite;
  const once = new Sprite(height, width).rect(0, 0, height, width, (x, y) => sprite.get(y, height - 1 - x));
  return turned(once, quarters - 1);
}

/** Squashed to a share of its height, with its top pushed `lean` pixels to the right. The feet stay put. */
export function bent(sprite: Sprite, share: number, lean: number): Sprite {
  const height = Math.round(sprite.height * share);
  const width = sprite.width + 2 * Math.abs(lean);
  return new Sprite(width, height).rect(0, 0, width, height, (x, y) => {
    const push = Math.round(lean * (1 - y / height));
    return sprite.get(x - Math.abs(lean) - push, ((y + 0.5) * sprite.height) / height);
  });
}

/** Enlarged with the corners of each stair-step filled in, so that slopes stay slopes. */
export function enlarged(sprite: Sprite, times: number): Sprite {
  const [width, height] = [sprite.width * times, sprite.height * times];
  return new Sprite(width, height).rect(0, 0, width, height, (column, row) => {
    const [x, y] = [Math.floor(column / times), Math.floor(row / times)];
    const across = ((column % times) + 0.5) / times - 0.5;
    const down = ((row % times) + 0.5) / times - 0.5;
    if (Math.abs(across) + Math.abs(down) < 0.5) return sprite.get(x, y);
    const [towardsX, towardsY] = [Math.sign(across), Math.sign(down)];
    const beside = sprite.get(x + towardsX, y);
    const isStep =
      beside === sprite.get(x, y + towardsY) &&
      beside !== sprite.get(x - towardsX, y) &&
      beside !== sprite.get(x, y - towardsY);
    return isStep ? beside : sprite.get(x, y);
  });
}

/** In the middle of a frame, `lift` pixels above its bottom edge. */
export function stoodIn(sprite: Sprite, width: number, height: number, lift = 0): Sprite {
  return new Sprite(width, height).overlay(
    sprite,
    Math.floor((width - sprite.width) / 2),
    height - sprite.height - lift,
  );
}
