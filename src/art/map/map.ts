import type { Scenery } from '../../pack/scenery.ts';
import { type Area, OUTDOORS } from '../../world/world.ts';
import type { Landscape } from '../ground/ground.ts';
import { mixPaints, type Paints } from '../ground/paints.ts';
import { displacement, type Textures, texel, textures } from '../ground/textures.ts';
import { readTiles, Surface, type Tiles } from '../ground/tiles.ts';
import { OPEN_SEA } from '../ground/water.ts';
import { type Colour, colour, PIXELS_PER_TILE, shaded } from '../palette.ts';
import { Sprite } from '../sprite.ts';
import { miniature } from './miniature.ts';
import { inDrawingOrder, paintScene, pixelBounds, pooled } from './scene.ts';

/** Props narrower than this, in the game's pixels, would only be specks. */
const LEAST_WIDTH = 15;

function tileColour({ surface, depth, width }: Tiles, tile: number, paints: Paints, patch: number): Colour {
  switch (surface[tile]) {
    case Surface.ground:
      if (paints.pattern === 'snow' && patch > 0.1) return colour('snow', 4);
      return shaded(paints.cover, patch < -0.27 && paints.pattern !== 'scree' ? -1 : 0);
    case Surface.road:
      return paints.road;
    case Surface.shore:
      return paints.shore;
    case Surface.field:
      return colour('dirt', 2);
    case Surface.planks:
      return colour('wood', 4);
    case Surface.water:
      return depth[tile] + patch > 4.3
        ? OPEN_SEA
        : shaded(paints.water, Number(depth[tile] === 1 && patch > 0) - Number(depth[tile] > 2));
    case Surface.thicket:
      return paints.thicket;
    case Surface.cliff:
    case Surface.summit:
      if (surface[tile + width] !== surface[tile] && surface[tile + width] !== Surface.summit)
        return shaded(paints.rock, -2);
      return depth[tile] < 2 || patch > 0.15 ? paints.rock : paints.top;
    default:
      return paints.paving;
  }
}

function tileColours(tiles: Tiles, styles: readonly Paints[]): Uint8Array {
  const { broad, medium, bend } = textures();
  const { width, height } = tiles;
  const colours = new Uint8Array(width * height);
  for (let y = 0, tile = 0; y < height; y++) {
    for (let x = 0; x < width; x++, tile++) {
      const near = tile + bend[texel(x * 5, y * 5)] + bend[texel(x * 5 + 97, y * 5 + 41)] * width;
      const patch = broad[texel(x * 5, y * 7)] + medium[texel(x * 3, y * 3)] * 0.3;
      colours[tile] = tileColour(tiles, tile, styles[tiles.style[near] ?? tiles.style[tile]], patch);
    }
  }
  return colours;
}

/** Steps of shade that give a surface its texture. */
function grain({ streaks, foliage, fine }: Textures, surface: number, x: number, y: number): number {
  if (surface === Surface.water) return Number((y & 3) === 0 && streaks[texel(x * 2, y * 3)] > 0.45);
  if (surface === Surface.thicket) return Math.max(-1, foliage[texel(x * 2, y * 2)]);
  return (surface === Surface.cliff || surface === Surface.summit) && fine[texel(x, y)] > 0.33 ? -1 : 0;
}

function paintLand(area: Area, styles: readonly Paints[], scale: number): Sprite {
  const tiles = readTiles(area, {
    left: area.left - 1,
    top: area.top - 1,
    width: area.width + 2,
    height: area.height + 2,
  });
  const colours = tileColours(tiles, styles);
  const noise = textures();
  const land = new Sprite(area.width * scale, area.height * scale);
  const wobble = displacement([noise.medium, scale * 0.6], [noise.fine, scale * 0.3]);
  // By pixel, counted from one tile outside the area.
  const tileOf = Int16Array.from(
    { length: Math.max(tiles.width, tiles.height) * scale },
    (_, pixel) => pixel / scale,
  );
  const paintRow = (row: Uint8Array, y: number): void => {
    for (let x = 0; x < row.length; x++) {
      const tile =
        tileOf[y + scale + wobble[texel(x + 99, y + 57)]] * tiles.width +
        tileOf[x + scale + wobble[texel(x, y)]];
      const steps = grain(noise, tiles.surface[tile], x, y);
      row[x] = steps ? shaded(colours[tile], steps) : colours[tile];
    }
  };
  for (let y = 0; y < land.height; y++)
    paintRow(land.pixels.subarray(y * land.width, (y + 1) * land.width), y);
  return land;
}

/** The whole outdoors at 1 to 16 pixels to a tile. Its top left corner is that of the area. */
export function paintMap(world: Landscape, pack: { scenery: Scenery }, pixelsPerTile: number): Sprite {
  const area = world.areas[OUTDOORS];
  if (pixelsPerTile === PIXELS_PER_TILE) return paintScene(world, OUTDOORS, pack, pixelBounds(area));

  const map = paintLand(area, mixPaints(world, pack.scenery), pixelsPerTile);
  const miniatureOf = pooled(pack.scenery, (picture) =>
    picture.width < LEAST_WIDTH ? new Sprite(0, 0) : miniature(picture, PIXELS_PER_TILE / pixelsPerTile),
  );
  for (const prop of inDrawingOrder(area.props, pack.scenery)) {
    const picture = miniatureOf(prop);
    const x = Math.round((prop.x - area.left) * pixelsPerTile - picture.width / 2);
    map.overlay(picture, x, Math.round((prop.y - area.top) * pixelsPerTile) - picture.height);
  }
  return map;
}
