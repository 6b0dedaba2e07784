import { hashPoint } from '../../core/hash.ts';
import { leastBy } from '../../core/maths.ts';
import type { Ramp } from '../../core/ramps.ts';
import type { Random } from '../../core/random.ts';
import { valueNoise } from '../noise.ts';
import { CLEAR, type Colour, colour, rampOf, shaded, shadeOf } from '../palette.ts';
import { Sprite } from '../sprite.ts';
import { bricks, GLASS } from './masonry.ts';

/** Blackens a pixel in streaks that rise, the more so as `heat` nears 1. */
function sooty(paint: Colour, x: number, y: number, heat: number): Colour {
  const soot = valueNoise(x / 7, y / 15, 4) * 0.85 + hashPoint(x, y >> 1) * 0.15 + heat - 1;
  if (soot > 0.18) return colour('ink', Math.min(3, shadeOf(paint) - 1));
  return shaded(paint, soot > -0.15 ? -1 : 0);
}

export function burning(whole: Sprite): Sprite {
  return whole.recoloured((paint, x, y) => {
    if (rampOf(paint) === GLASS)
      return valueNoise(x / 2, y / 4) > 0.45 ? colour('gold', 5) : colour('autumn', 4);
    const breach =
      y < whole.height * 0.6 ? valueNoise(x / 11, y / 8, 9) + hashPoint(x >> 1, y >> 1) * 0.1 : 0;
    if (breach > 0.84) return x % 6 === 0 ? colour('ink', 0) : colour('autumn', 2.5 + (breach - 0.84) * 14);
    return breach > 0.77 ? colour('ink', 1) : sooty(paint, x, y, 0.55);
  });
}

/** How high a broken wall stands at `x`: highest at its ends and its door, and falling in steps of masonry. */
function stump(x: number, width: number, tallest: number, salt: number): number {
  const block = Math.floor(x / 4) * 4 + 2;
  const atCorner = Math.abs(block / width - 0.5) * 2;
  const share = 0.2 + valueNoise(block / 13, 0, salt) * 0.65 + Math.abs(atCorner - 0.4) ** 1.5;
  return Math.max(5, Math.round((tallest * Math.min(1, share)) / 3) * 3);
}

/** What a building is mostly made of, up to a height. */
function commonestRamp(whole: Sprite, height: number): Ramp {
  const ramps = [...whole.pixels.slice(-whole.width * Math.round(height))].filter(Boolean).map(rampOf);
  return leastBy(new Set(ramps), (ramp) => -ramps.filter((other) => other === ramp).length) ?? 'stone';
}

function wreckage(floor: Sprite, fabric: Ramp, random: Random): void {
  const { width, height } = floor;
  floor.rect(0, 0, width, height, (x, y) => colour('ink', 1.2 + valueNoise(x / 5, y / 3) * 2));
  for (let piece = 0; piece < (width * height) / 110; piece++) {
    const [x, y] = [random.below(width), random.below(height)];
    if (piece % 4 > 0) floor.box(x, y, random.whole(3, 6), 3, fabric, random.whole(1, 2));
    else
      floor.line(
        x,
        y,
        x + random.whole(-16, 16),
        y - random.whole(5, 12),
        (side) => colour('dark', 3 - side),
        3,
      );
  }
}

/** The shell of any building: stumps of its own front, and of its other walls, round a floor of ash. */
export function ruined(whole: Sprite, [width, depth]: readonly [number, number], random: Random): Sprite {
  const salt = random.below(1000);
  const tallest = whole.height * 0.42;
  const shell = new Sprite(whole.width, Math.max(depth + tallest * 0.6, tallest));
  const left = Math.round((whole.width - width) / 2);
  const back = shell.height - depth + 4;
  const fabric = commonestRamp(whole, tallest);
  const masonry = bricks(fabric, 2);

  const floor = new Sprite(width, depth - 6);
  wreckage(floor, fabric, random);
  shell.stamp(floor, left, back);
  for (let x = 0; x < width; x++) {
    const height = stump(x, width, tallest * 0.55, salt + 1);
    shell.rect(left + x, back + 3 - height, 1, height, (_, y) =>
      y < 2 ? colour(fabric, 3) : sooty(masonry(x, back - height + y + 64), x, y, 0.5),
    );
  }
  for (const x of [left, left + width - 5]) {
    shell.rect(x, back - 4, 5, depth - 4, (column, y) =>
      colour(fabric, (column === 4 ? 1 : 3) - Number(y % 6 === 5)),
    );
  }
  for (let x = 0; x < whole.width; x++) {
    const height = stump(x, whole.width, tallest, salt);
    shell.rect(x, shell.height - height, 1, height, (_, y) => {
      const paint = whole.get(x, whole.height - height + y);
      if (!paint || !whole.get(x, whole.height - 5)) return CLEAR;
      if (y < 3) return y === 0 ? colour('ink', 0) : colour(fabric, 5 - y);
      return rampOf(paint) === GLASS
        ? colour('ink', 0)
        : sooty(paint, x, y - height, 0.72 - (y / height) * 0.35);
    });
  }
  return shell;
}
