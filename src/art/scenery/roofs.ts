import { hashPoint } from '../../core/hash.ts';
import type { Point } from '../../core/maths.ts';
import type { Ramp } from '../../core/ramps.ts';
import { CLEAR, colour, shaded } from '../palette.ts';
import type { Sprite } from '../sprite.ts';
import { bricks, type Pattern } from './masonry.ts';

/** Roofs in these colours are thatched, and the others tiled. */
const STRAW: readonly Ramp[] = ['sand', 'moss'];

function roofing(ramp: Ramp): Pattern {
  if (STRAW.includes(ramp)) {
    return (x, y) => {
      const layer = (y + Math.floor(hashPoint(x, 2) * 2.5)) % 9;
      const straw = hashPoint(x, Math.floor((y + x * 3) / 4));
      return colour(ramp, (layer === 8 ? 1.7 : layer < 2 ? 2.4 : 3) + (straw - 0.5) * 1.5);
    };
  }
  return (x, y) => {
    const course = Math.floor(y / 5);
    const along = x + (course % 2) * 3;
    const luck = hashPoint(Math.floor(along / 6), course);
    if (y % 5 === 4 || along % 6 === 0) return colour(ramp, 2);
    return colour(ramp, 3 + Number((y % 5 === 3 && luck > 0.5) || luck > 0.88));
  };
}

/** A roof whose ridge runs from side to side. Its ends lean in by `hip` pixels, and its eaves shade the wall. */
export function roof(
  sprite: Sprite,
  left: number,
  top: number,
  width: number,
  height: number,
  ramp: Ramp,
  hip = 5,
): void {
  const tiles = roofing(ramp);
  sprite.shadeRect(left, top + height, width, 4, -1).shadeRect(left, top + height, width, 2, -1);
  sprite.rect(left, top, width, height, (x, y) => {
    const lean = Math.floor(((height - y) / height) * hip);
    if (x < lean || x >= width - lean) return CLEAR;
    if (y < 2) return colour(ramp, 5 - y);
    if (y === 2 || y === height - 1) return colour(ramp, 1);
    if (x < lean + 2) return colour(ramp, 4);
    return x >= width - lean - 2 ? colour(ramp, 2) : tiles(x, y);
  });
}

export interface Gable {
  centre: number;
  /** Where its eaves end. */
  bottom: number;
  half: number;
  rise: number;
  /** How far its own roof runs back. */
  depth: number;
}

/** A gable that faces the viewer, with its two slopes behind it. */
export function gable(
  sprite: Sprite,
  { centre, bottom, half, rise, depth }: Gable,
  ramp: Ramp,
  wall: Pattern,
): void {
  const tiles = roofing(ramp);
  for (let x = -half; x < half; x++) {
    const out = Math.abs(x + 0.5);
    const verge = Math.round(bottom - rise + (out / half) * rise);
    sprite.rect(centre + x, verge - depth - 3, 1, depth, (_, y) => {
      if (out < 1 || y === 0) return colour(ramp, x < 0 ? 5 : 2);
      return shaded(tiles(y + 1, Math.floor(out)), x < 0 ? 0 : -1);
    });
    sprite.rect(centre + x, verge - 3, 1, 4, (_, y) =>
      colour(ramp, y === 3 ? 1 : (x < 0 ? 4 : 2) + Number(y === 0)),
    );
    if (out < half - 3) {
      sprite.rect(centre + x, verge + 1, 1, bottom - verge + 1, (_, y) =>
        shaded(wall(x + half, verge + 1 + y), y < 3 ? -1 : 0),
      );
    }
  }
}

export function cone(
  sprite: Sprite,
  centre: number,
  bottom: number,
  radius: number,
  height: number,
  ramp: Ramp,
): void {
  sprite.shadeRect(centre - radius + 3, bottom, radius * 2 - 6, 3, -1);
  for (let y = 0; y < height; y++) {
    const half = Math.max(1, Math.round(radius * ((y + 1) / (height - 2)) ** 1.2));
    sprite.rect(centre - half, bottom - height + y, half * 2, 1, (x) => {
      const across = (x + 0.5) / half - 1;
      const course = y + Math.round(across * across * half * 0.22);
      if (course >= height) return CLEAR;
      const tone = across < -0.75 ? 3 : across < -0.2 ? 4 : across < 0.45 ? 3 : 2;
      return colour(ramp, tone - Number(course % 5 === 4 || course === height - 1));
    });
  }
}

export function pennant(sprite: Sprite, x: number, foot: number, ramp: Ramp): void {
  sprite.rect(x, foot - 11, 1, 12, colour('gold', 3));
  for (let along = 0; along < 12; along++) {
    const wave = Math.sin(along * 0.7);
    sprite.rect(
      x + 1 + along,
      foot - 10 + along / 6 + wave * 0.9,
      1,
      5 - along / 3,
      colour(ramp, wave > 0 ? 3 : 4),
    );
  }
}

export function chimney(sprite: Sprite, left: number, top: number, height = 15, ramp: Ramp = 'stone'): void {
  sprite.shadeRect(left + 8, top + 5, 3, height - 3, -1).rect(left, top + 1, 8, height - 1, bricks(ramp));
  sprite.box(left - 1, top, 10, 3, 'stone', 4).rect(left + 1, top + 1, 6, 1, colour('ink', 1));
}

/** The middle of each chimney's mouth in a finished picture. */
export function fluesOf({ pixels, width }: Sprite): Point[] {
  const [soot, rim] = [colour('ink', 1), colour('stone', 4)];
  const flues: Point[] = [];
  for (let at = pixels.indexOf(soot); at >= 0; at = pixels.indexOf(soot, at + 1)) {
    if (pixels[at - 1] === rim && pixels[at + 5] === soot && pixels[at + 6] === rim)
      flues.push({ x: (at % width) + 3, y: Math.floor(at / width) });
  }
  return flues;
}
