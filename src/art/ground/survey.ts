import type { Bounds } from '../../core/grid.ts';
import { hashText } from '../../core/hash.ts';
import type { Point } from '../../core/maths.ts';
import type { Area } from '../../world/world.ts';
import type { Colour } from '../palette.ts';
import type { Paints } from './paints.ts';
import { type Textures, texel, textures } from './textures.ts';
import { DEEPEST, readTiles, SURFACE_COUNT, Surface, type Tiles, tileUnder } from './tiles.ts';

/** What lies at each pixel of a rectangle, and of a margin that is wide enough for painters to look about. */
export interface Survey extends Bounds {
  tiles: Tiles;
  noise: Textures;
  /** Pixels by which large patches are moved. Interiors all lie at the origin, and would otherwise share one floor. */
  shift: Point;
  surface: Uint8Array;
  /** Pixels straight up, and straight down, to another surface. */
  toTop: Uint8Array;
  toBottom: Uint8Array;
}

/** The colour of one surface at the survey's pixel `at`, which is (`x`, `y`) in the world. */
export type Shader = (survey: Survey, at: number, x: number, y: number, paints: Paints) => Colour;

/** How far a painter may look from its pixel. It sees further down, to find the foot of a cliff. */
const MARGIN = 12;
const MARGIN_BELOW = 36;

const RULED = new Uint8Array(SURFACE_COUNT);
for (const name of [
  'void',
  'field',
  'planks',
  'wall',
  'wallFace',
  'boards',
  'flagstones',
  'carpet',
] as const) {
  RULED[Surface[name]] = 1;
}

/** For each pixel across a tile, the pull of the tile before, of its own, and of the tile after. */
const PULLS = Float32Array.from({ length: 16 * 3 }, (_, index) => {
  const offset = (Math.floor(index / 3) + 0.5) / 16 - 0.5 - ((index % 3) - 1);
  const tent = (shift: number): number => Math.max(0, 1 - Math.abs(offset + shift));
  return tent(-0.28) + tent(0) + tent(0.28);
});

const votes = new Float32Array(SURFACE_COUNT);

/** The natural surface that pulls hardest on a pixel. Noise bends the edges by a few pixels at most. */
function naturalSurface(tiles: Tiles, noise: Textures, x: number, y: number): number {
  const here = texel(x, y);
  const bentX = x + noise.bend[here];
  const bentY = y + noise.bend[texel(x + 97, y + 41)];
  const corner = tileUnder(tiles, bentX - 8, bentY - 8);
  const nearest = tiles.surface[corner];
  const isAgreed =
    nearest === tiles.surface[corner + 1] &&
    nearest === tiles.surface[corner + tiles.width] &&
    nearest === tiles.surface[corner + tiles.width + 1];
  if (isAgreed && !RULED[nearest]) return nearest;

  const middle = tileUnder(tiles, bentX, bentY);
  votes[Surface.road] = votes[Surface.shore] = noise.fine[here] * 2.4;
  votes[Surface.paving] = noise.cobbles[here] * 1.2;
  votes[Surface.thicket] = noise.foliage[here] * 0.9 + 0.9;
  votes[Surface.cliff] = votes[Surface.summit] = noise.crags[texel(x, 0)] * 0.4 + 0.5;
  votes[Surface.ground] = votes[Surface.water] = 0;
  let winner = tiles.surface[tileUnder(tiles, x, y)];
  let most = 0;
  for (let row = 0; row < 3; row++) {
    const pull = PULLS[(bentY & 15) * 3 + row];
    for (let column = 0; column < 3; column++) {
      const surface = tiles.surface[middle + (row - 1) * tiles.width + column - 1];
      if (RULED[surface]) continue;
      votes[surface] += pull * PULLS[(bentX & 15) * 3 + column];
      if (votes[surface] <= most) continue;
      most = votes[surface];
      winner = surface;
    }
  }
  return winner;
}

/** 1 for each tile whose every pixel is its own surface. */
function plainTiles({ surface, width }: Tiles): Uint8Array {
  const around = [-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1];
  return surface.map(
    (own, tile) => RULED[own] || Number(around.every((step) => surface[tile + step] === own)),
  );
}

function surveyRow(row: Uint8Array, tiles: Tiles, plain: Uint8Array, left: number, y: number): void {
  const noise = textures();
  for (let column = 0; column < row.length; column++) {
    const tile = tileUnder(tiles, left + column, y);
    row[column] = plain[tile] ? tiles.surface[tile] : naturalSurface(tiles, noise, left + column, y);
  }
}

function measureRuns(surface: Uint8Array, width: number): Pick<Survey, 'toTop' | 'toBottom'> {
  const toTop = new Uint8Array(surface.length).fill(255);
  const toBottom = new Uint8Array(surface.length).fill(255);
  for (let at = width; at < surface.length; at++) {
    toTop[at] = surface[at - width] === surface[at] ? Math.min(255, toTop[at - width] + 1) : 1;
  }
  for (let at = surface.length - width - 1; at >= 0; at--) {
    toBottom[at] = surface[at + width] === surface[at] ? Math.min(255, toBottom[at + width] + 1) : 1;
  }
  return { toTop, toBottom };
}

function shiftOf({ region, terrain }: Area): Point {
  const hash = region === null ? 0 : hashText(terrain.join(''), region);
  return { x: hash & 0xffff, y: hash >>> 16 };
}

export function surveyGround(area: Area, rect: Bounds): Survey {
  const left = rect.left - MARGIN;
  const top = rect.top - MARGIN;
  const width = rect.width + 2 * MARGIN;
  const height = rect.height + MARGIN + MARGIN_BELOW;
  const reach = DEEPEST + 3;
  const tiles = readTiles(area, {
    left: (left >> 4) - reach,
    top: (top >> 4) - reach,
    width: (width >> 4) + 2 * reach + 2,
    height: (height >> 4) + 2 * reach + 2,
  });
  const plain = plainTiles(tiles);
  const surface = new Uint8Array(width * height);
  for (let row = 0; row < height; row++)
    surveyRow(surface.subarray(row * width, (row + 1) * width), tiles, plain, left, top + row);
  return {
    left,
    top,
    width,
    height,
    tiles,
    noise: textures(),
    shift: shiftOf(area),
    surface,
    ...measureRuns(surface, width),
  };
}

export const pixelAt = (survey: Survey, x: number, y: number): number =>
  (y - survey.top) * survey.width + x - survey.left;

/** Whether a surface lies `reach` pixels away, looking eight ways. */
export function isNear({ surface, width }: Survey, at: number, reach: number, other: number): boolean {
  const slant = Math.round(reach * 0.7);
  const [above, below] = [at - slant * width, at + slant * width];
  return (
    surface[at - reach * width] === other ||
    surface[at + reach * width] === other ||
    surface[at - reach] === other ||
    surface[at + reach] === other ||
    surface[above - slant] === other ||
    surface[above + slant] === other ||
    surface[below - slant] === other ||
    surface[below + slant] === other
  );
}

/** The ground style at a pixel. Out of doors, neighbouring styles reach into each other in ragged drifts. */
export function styleAt(survey: Survey, at: number, x: number, y: number): number {
  const { tiles, noise } = survey;
  if (RULED[survey.surface[at]]) return tiles.style[tileUnder(tiles, x, y)];
  const here = texel(x, y);
  const there = texel(x + 131, y + 59);
  if (survey.surface[at] !== Surface.water)
    return tiles.style[tileUnder(tiles, x + noise.drift[here], y + noise.drift[there])];
  // Waters mingle in streaks.
  const currentX = x + noise.streaks[texel(x >> 1, y)] * 56 + noise.broad[here] * 20;
  return tiles.style[tileUnder(tiles, Math.floor(currentX), Math.floor(y + noise.streaks[there] * 40))];
}
