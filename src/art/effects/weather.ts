import { hashPoint } from '../../core/hash.ts';
import { clamp } from '../../core/maths.ts';
import { valueNoise } from '../noise.ts';
import { type Colour, colour } from '../palette.ts';
import { Sprite } from '../sprite.ts';
import { paintWash, type Wash } from './light.ts';

/** The side, in pixels, of a sheet of falling things. Sheets join without a seam. */
export const SHEET = 192;
export const SPLASH_FRAMES = 3;

type Plot = (across: number, down: number, paint: Colour) => void;

function paintSheet(count: number, salt: number, draw: (plot: Plot, luck: number) => void): Sprite {
  const sheet = new Sprite(SHEET, SHEET);
  for (let index = 0; index < count; index++) {
    const [x, y] = [1, 2].map((axis) => Math.floor(hashPoint(index, axis, salt) * SHEET));
    draw(
      (across, down, paint) => sheet.set((x + across) % SHEET, (y + down) % SHEET, paint),
      hashPoint(index, 3, salt),
    );
  }
  return sheet;
}

/** Sheet 0 is the furthest from the eye. */
export const paintRain = (nearness: number): Sprite =>
  paintSheet(46, nearness, (plot, luck) => {
    const length = 5 + nearness * 3 + luck * 3;
    for (let down = 0; down < length; down++)
      plot(down >> 2, down, colour('snow', down > length / 2 ? 4 : 3));
  });

export const paintSnow = (nearness: number): Sprite =>
  paintSheet(60 - nearness * 22, 10 + nearness, (plot) => {
    const flake = [['w'], ['ww', 'ws'], ['.w.', 'www', 'sws']][nearness];
    for (const [down, row] of flake.entries())
      for (const [across, letter] of [...row].entries())
        if (letter !== '.') plot(across, down, colour('snow', letter === 'w' ? 5 : 3));
  });

export const paintSand = (nearness: number): Sprite =>
  paintSheet(90 - nearness * 25, 20 + nearness, (plot, luck) => {
    const length = 2 + luck * (4 + nearness * 9);
    for (let along = 0; along < length; along++)
      plot(along, along >> 3, colour('sand', nearness === 1 ? 2 : 5));
  });

export function paintSplash(frame: number): Sprite {
  const rows = [
    ['.', '...w', '..www'],
    ['.w...w', '..w.w', '.w...w', '..www'],
    ['.', 'w.....w', '.', 'w.....w', '..w.w'],
  ][frame];
  return new Sprite(7, 5).rows(rows, { w: colour('snow', 4) });
}

export const paintCloudShadow = (variant: number): Wash =>
  paintWash(260, 150, 0x141c3c, (across, down) => {
    const billow =
      valueNoise(across * 2.4, down * 2, variant) * 0.5 + valueNoise(across * 7, down * 5, variant) * 0.16;
    return Math.floor(clamp((0.95 - Math.sqrt(across * across + down * down) - billow) * 9, 0, 1) * 3) / 3;
  });

/** A shaft of low sun, slanting down from the top left. */
export const paintSunbeam = (variant: number): Wash =>
  paintWash(200, 220, 0xffdc98, (across, down) => {
    const aside = (across - down * 0.62) / 0.36;
    const rays = 0.35 + valueNoise(aside * 3.5, 0, variant);
    return Math.round(clamp((1 - aside * aside) * (1 - down * down) * rays, 0, 1) * 6) / 6;
  });
