import { type Bounds, tileAt } from '../../core/grid.ts';
import { clamp } from '../../core/maths.ts';
import { troddenPoints } from '../../play/atlas.ts';
import type { Game } from '../../play/game.ts';
import { valueNoise } from '../noise.ts';
import { distancesFrom } from './fields.ts';
import { PAPER, Vellum } from './vellum.ts';

/** Blank paper over all but the coast, which sailors have drawn already. It is small, and is stretched over the map. */
export interface Fog extends Pick<Vellum, 'width' | 'height' | 'rgba'> {
  /** For each pixel, the outdoor tile under it, and the tiles by which its edge billows. */
  tiles: Int32Array;
  billows: Float32Array;
}

/** All in tiles. */
const CELL = 3;
const SIGHT = 13;
const AROUND_REGIONS = 3;
const SOFT_EDGE = 7;
const COAST_SHOWN = 3.5;

/** `inland` is the distance from the open sea of each tile in `bounds`. */
export function paintFog(land: Bounds, bounds: Bounds, inland: Float32Array): Fog {
  const { width, height, rgba } = new Vellum(
    Math.round(bounds.width / CELL),
    Math.round(bounds.height / CELL),
  );
  const tiles = new Int32Array(width * height);
  const billows = new Float32Array(width * height);
  for (let cell = 0; cell < tiles.length; cell++) {
    const x = bounds.left + (((cell % width) + 0.5) * bounds.width) / width;
    const y = bounds.top + ((Math.floor(cell / width) + 0.5) * bounds.height) / height;
    const cloud = valueNoise(x / 11, y / 11);
    tiles[cell] = tileAt(land, x, y);
    billows[cell] = cloud * 4;
    for (let part = 0; part < 3; part++) rgba[cell * 4 + part] = PAPER[part] - 6 - cloud * 12;
    rgba[cell * 4 + 3] = 255 * clamp((inland[tileAt(bounds, x, y)] - COAST_SHOWN) / 2, 0, 1);
  }
  return { width, height, rgba, tiles, billows };
}

/** The fog's pixels, cleared wherever the hero has seen the land. */
export function liftFog({ world, state: { atlas } }: Game, bounds: Bounds, fog: Fog): Vellum['rgba'] {
  const { width, height, tiles, billows } = fog;
  const trodden = new Uint8Array(tiles.length);
  for (const { x, y } of troddenPoints(atlas)) {
    const row = Math.floor(((y - bounds.top) * height) / bounds.height);
    trodden[row * width + Math.floor(((x - bounds.left) * width) / bounds.width)] = 1;
  }
  const revealed = new Set(atlas.revealed);
  const toTrodden = distancesFrom(fog, (cell) => trodden[cell] === 1);
  const toRevealed = distancesFrom(
    fog,
    (cell) => tiles[cell] >= 0 && revealed.has(world.regionOf[tiles[cell]]),
  );
  const rgba = fog.rgba.slice();
  for (let cell = 0; cell < tiles.length; cell++) {
    const beyond =
      Math.min(toTrodden[cell] * CELL - SIGHT, toRevealed[cell] * CELL - AROUND_REGIONS) - billows[cell];
    if (beyond < SOFT_EDGE) rgba[cell * 4 + 3] *= beyond / SOFT_EDGE;
  }
  return rgba;
}
