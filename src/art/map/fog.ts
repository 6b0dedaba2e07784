import { tileAt } from '../../core/grid.ts';
import { clamp } from '../../core/maths.ts';
import { troddenPoints } from '../../play/atlas.ts';
import type { Game } from '../../play/game.ts';
import { OUTDOORS } from '../../world/world.ts';
import { valueNoise } from '../noise.ts';
import { distancesFrom } from './fields.ts';
import { type Outline, PAPER } from './parchment.ts';
import { Vellum } from './vellum.ts';

/** All in tiles. The fog is painted small, and stretched over the map. */
const CELL = 3;
const SIGHT = 13;
const AROUND_REGIONS = 3;
const SOFT_EDGE = 7;
const COAST_SHOWN = 3.5;

/** Blank paper over whatever the hero has not seen. Sailors have drawn the coast already. */
export function paintFog({ world, state: { atlas } }: Game, { bounds, inland }: Outline): Vellum {
  const fog = new Vellum(Math.round(bounds.width / CELL), Math.round(bounds.height / CELL));
  const { width, height } = fog;
  const xOf = (cell: number): number => bounds.left + (((cell % width) + 0.5) * bounds.width) / width;
  const yOf = (cell: number): number =>
    bounds.top + ((Math.floor(cell / width) + 0.5) * bounds.height) / height;
  const trodden = new Set(
    troddenPoints(atlas).map(
      ({ x, y }) =>
        Math.floor(((y - bounds.top) * height) / bounds.height) * width +
        Math.floor(((x - bounds.left) * width) / bounds.width),
    ),
  );
  const revealed = new Set(atlas.revealed);
  const toTrodden = distancesFrom(fog, (cell) => trodden.has(cell));
  const toRevealed = distancesFrom(fog, (cell) =>
    revealed.has(world.regionOf[tileAt(world.areas[OUTDOORS], xOf(cell), yOf(cell))]),
  );
  for (let cell = 0; cell < toTrodden.length; cell++) {
    const [x, y] = [xOf(cell), yOf(cell)];
    const cloud = valueNoise(x / 11, y / 11);
    const beyond =
      Math.min(toTrodden[cell] * CELL - SIGHT, toRevealed[cell] * CELL - AROUND_REGIONS) - cloud * 4;
    const ashore = clamp((inland[tileAt(bounds, x, y)] - COAST_SHOWN) / 2, 0, 1);
    for (let part = 0; part < 3; part++) fog.rgba[cell * 4 + part] = PAPER[part] - 6 - cloud * 12;
    fog.rgba[cell * 4 + 3] = 255 * clamp(beyond / SOFT_EDGE, 0, 1) * ashore;
  }
  return fog;
}
