import type { Bounds } from '../../core/grid.ts';
import { clamp } from '../../core/maths.ts';
import { Terrain } from '../../world/terrain.ts';
import type { Area } from '../../world/world.ts';
import { valueNoise } from '../noise.ts';

/** Terrain as the painters see it, with two things that the rules do not tell apart. */
export const Surface = {
  ...Terrain,
  /** A second storey of rock, well inside a cliff. */
  summit: 30,
  wallFace: 31,
} as const;

export const SURFACE_COUNT = 32;

/** How many tiles of a wall show its face. */
const WALL_HEIGHT = 3;

/** The most tiles that `Tiles.depth` counts. */
export const DEEPEST = 5;

const SUMMIT_DEPTH = 3.5;

/** A rectangle of an area's tiles. Past the area's bounds, its edge tiles continue. */
export interface Tiles extends Bounds {
  surface: Uint8Array;
  style: Uint8Array;
  /** Tiles to the nearest one of another terrain. Exact only `DEEPEST` tiles in from this rectangle's edge. */
  depth: Float32Array;
}

function measureDepth(terrain: Uint8Array, width: number): Float32Array {
  const depth = new Float32Array(terrain.length).fill(DEEPEST);
  const learn = (tile: number, from: number, step: number): void => {
    const beyond = terrain[from] === terrain[tile] ? depth[from] : 0;
    if (beyond + step < depth[tile]) depth[tile] = beyond + step;
  };
  const sweep = (tile: number, back: number): void => {
    learn(tile, tile + back, 1);
    learn(tile, tile + back * width, 1);
    learn(tile, tile + back * width - 1, 1.5);
    learn(tile, tile + back * width + 1, 1.5);
  };
  for (let tile = width + 1; tile < terrain.length; tile++) sweep(tile, -1);
  for (let tile = terrain.length - width - 2; tile >= 0; tile--) sweep(tile, 1);
  return depth;
}

function showsFace(terrain: Uint8Array, tile: number, width: number): boolean {
  for (let down = 1; down <= WALL_HEIGHT; down++) {
    const below = terrain[tile + down * width];
    if (below !== Terrain.wall) return below !== Terrain.void;
  }
  return false;
}

export function readTiles(area: Area, bounds: Bounds): Tiles {
  const { left, top, width, height } = bounds;
  const terrain = new Uint8Array(width * height);
  const style = new Uint8Array(width * height);
  for (let row = 0; row < height; row++) {
    const rowStart = clamp(top + row - area.top, 0, area.height - 1) * area.width;
    for (let column = 0; column < width; column++) {
      const source = rowStart + clamp(left + column - area.left, 0, area.width - 1);
      terrain[row * width + column] = area.terrain[source];
      style[row * width + column] = area.ground[source];
    }
  }
  const depth = measureDepth(terrain, width);
  const surface = terrain.map((kind, tile) => {
    if (kind === Terrain.wall && showsFace(terrain, tile, width)) return Surface.wallFace;
    if (kind !== Terrain.cliff || area.region !== null || depth[tile] < SUMMIT_DEPTH) return kind;
    const relief = valueNoise((left + (tile % width)) / 6, (top + Math.floor(tile / width)) / 5);
    return relief > 0.45 ? Surface.summit : kind;
  });
  return { left, top, width, height, surface, style, depth };
}

/** The index of the tile under a pixel in world coordinates. */
export const tileUnder = (tiles: Tiles, x: number, y: number): number =>
  ((y >> 4) - tiles.top) * tiles.width + (x >> 4) - tiles.left;

/** Pixels from a point to the straight edge of the surface that it is on, counted up to a tile. */
export function inset(tiles: Tiles, x: number, y: number): number {
  const tile = tileUnder(tiles, x, y);
  let nearest = 16;
  for (let down = -1; down <= 1; down++) {
    const gapY = down && (down < 0 ? y & 15 : 15 - (y & 15));
    for (let across = -1; across <= 1; across++) {
      if (tiles.surface[tile + down * tiles.width + across] === tiles.surface[tile]) continue;
      nearest = Math.min(nearest, Math.max(gapY, across && (across < 0 ? x & 15 : 15 - (x & 15))));
    }
  }
  return nearest;
}
