import { type Bounds, centreOf, flood, tileAt } from '../../core/grid.ts';
import { hashPoint } from '../../core/hash.ts';
import { clamp, lerp, type Point } from '../../core/maths.ts';
import { type GroundStyle, groundStyle, type Scenery } from '../../pack/scenery.ts';
import { Terrain } from '../../world/terrain.ts';
import { OUTDOORS } from '../../world/world.ts';
import type { Landscape } from '../ground/ground.ts';
import { valueNoise } from '../noise.ts';
import { swatch, toRgb } from '../palette.ts';
import { boundsOfLand, SEA_SHOWN } from './coastline.ts';
import { featuresOf, roadDots } from './features.ts';
import { between, distancesFrom, soften } from './fields.ts';
import { type Fog, paintFog } from './fog.ts';
import { drawSymbol } from './symbols.ts';
import { INK, PAPER, type Rgb, Vellum } from './vellum.ts';

/** The part of the land that a map shows. */
export interface Outline {
  bounds: Bounds;
  fog: Fog;
}

/** The colour at a map's edge, so that a frame can carry it on. */
export const OPEN_WATER: Rgb = [205, 203, 172];
const SHALLOWS: Rgb = [150, 182, 172];
const ROAD: Rgb = [128, 62, 40];

/** Tiles from the shore. */
const RIPPLES = [1.3, 2.9, 5, 7.8];
/** About how many pixels the longer side has, within the least and most to a tile. */
const SIZE = 1700;
const PIXELS_A_TILE = { least: 3, most: 5 };

/** One of red, green and blue, for the thin colour that is laid over a tile. */
function washOf(terrain: number, style: GroundStyle, part: number): number {
  const own = { [Terrain.thicket]: style.thicket, [Terrain.cliff]: style.rock }[terrain];
  if (!own && terrain !== Terrain.ground) return PAPER[part];
  const rgb = toRgb(swatch(own ?? style.cover));
  return lerp(PAPER[part], (rgb >> (16 - 8 * part)) & 255, own ? 0.24 : 0.17);
}

/** `shore` is the distance out to sea in tiles, and is below 0 on land. */
function paintWashes(
  vellum: Vellum,
  { width, height }: Bounds,
  shore: Float32Array,
  washes: Float32Array[],
): void {
  const scale = vellum.width / width;
  for (let y = 0; y < vellum.height; y++) {
    const row = clamp(y / scale - 0.5, 0, height - 1.001);
    for (let x = 0; x < vellum.width; x++) {
      const column = clamp(x / scale - 0.5, 0, width - 1.001);
      const cell = Math.floor(row) * width + Math.floor(column);
      const across = column - Math.floor(column);
      const down = row - Math.floor(row);
      const out = between(shore, cell, width, across, down);
      const nearness = clamp(1 - out / (SEA_SHOWN - 2), 0, 1);
      if (nearness === 0) {
        for (let part = 0; part < 3; part++)
          vellum.rgba[(y * vellum.width + x) * 4 + part] = OPEN_WATER[part];
        continue;
      }
      const grain = (hashPoint(x, y) - 0.5) * 7 * nearness;
      for (let part = 0; part < 3; part++) {
        vellum.rgba[(y * vellum.width + x) * 4 + part] =
          grain +
          (out > 0
            ? lerp(OPEN_WATER[part], SHALLOWS[part], nearness * nearness)
            : between(washes[part], cell, width, across, down));
      }
      if (out < -2) continue;
      if (out < 0) vellum.tint(x, y, ROAD, (1 + out / 2) * 0.14);
      vellum.tint(x, y, INK, Math.min(0.92, 1.5 - Math.abs(out) * scale));
      for (const ripple of RIPPLES)
        vellum.tint(x, y, INK, (1 - Math.abs(out - ripple) * scale) * nearness * 0.5);
    }
  }
}

/** The outdoors as a map-maker would draw it, in ink and thin colour. */
export function paintParchment(
  world: Landscape,
  { scenery }: { scenery: Scenery },
): Outline & { vellum: Vellum } {
  const land = world.areas[OUTDOORS];
  const bounds = boundsOfLand(land);
  const styles = world.grounds.map((name) => groundStyle(scenery, name));
  const tiles = new Int32Array(bounds.width * bounds.height).map((_, cell) => {
    const { x, y } = centreOf(bounds, cell);
    return tileAt(land, x, y);
  });
  const terrainOf = (cell: number): number => land.terrain[tiles[cell]] ?? Terrain.water;
  const isWet = (cell: number): boolean =>
    terrainOf(cell) === Terrain.water || terrainOf(cell) === Terrain.planks;
  const toLand = distancesFrom(bounds, (cell) => !isWet(cell));
  const toWater = distancesFrom(bounds, isWet);
  const shore = toLand.map((far, cell) => (far > 0 ? far - 0.4 : 0.5 - toWater[cell]));
  const stains = toLand.map(
    (_, cell) => valueNoise((cell % bounds.width) / 9, cell / bounds.width / 9) * 12 - 6,
  );
  const washes = [0, 1, 2].map((part) => {
    const table = styles.map((style) =>
      Object.values(Terrain).map((terrain) => washOf(terrain, style, part)),
    );
    const wash = stains.map((stain, cell) => table[land.ground[tiles[cell]] ?? 0][terrainOf(cell)] + stain);
    return soften(bounds, wash, 2);
  });

  const scale = clamp(
    Math.round(SIZE / Math.max(bounds.width, bounds.height)),
    PIXELS_A_TILE.least,
    PIXELS_A_TILE.most,
  );
  const vellum = new Vellum(bounds.width * scale, bounds.height * scale);
  const inPixels = ({ x, y }: Point): Point => ({
    x: (x - bounds.left) * scale,
    y: (y - bounds.top) * scale,
  });
  paintWashes(vellum, bounds, soften(bounds, shore, 1), washes);
  for (const dot of roadDots(land).map(inPixels)) vellum.line(dot, dot, scale * 0.7, ROAD);
  for (const feature of featuresOf(land, styles, scenery))
    drawSymbol(vellum, feature.symbol, inPixels(feature), scale * feature.size, scale * 0.22);

  // Rivers and lakes are not the open sea, which is wide and reaches the map's edge.
  const sea = flood(bounds, [0], (cell) => toLand[cell] > 2.5);
  const inland = distancesFrom(bounds, (cell) => sea[cell] >= 0);
  return { bounds, vellum, fog: paintFog(land, bounds, inland) };
}
