import { hashPoint } from '../../core/hash.ts';
import { clamp } from '../../core/maths.ts';
import type { Scenery } from '../../pack/scenery.ts';
import { type Area, OUTDOORS } from '../../world/world.ts';
import type { Landscape } from '../ground/ground.ts';
import { mixPaints, type Paints } from '../ground/paints.ts';
import { texel, textures } from '../ground/textures.ts';
import { readTiles, Surface, type Tiles } from '../ground/tiles.ts';
import { type Colour, colour, PIXELS_PER_TILE, shaded } from '../palette.ts';
import { Sprite } from '../sprite.ts';
import { miniature } from './miniature.ts';
import { inDrawingOrder, paintScene, pixelBounds, pooled } from './scene.ts';

/** Props narrower than this, in the game's pixels, would only be specks. */
const LEAST_WIDTH = 15;

function tileColour({ surface, depth, width }: Tiles, tile: number, paints: Paints, patch: number): Colour {
  switch (surface[tile]) {
    case Surface.ground:
      if (paints.pattern === 'snow' && patch > 0) return colour('snow', 4);
      return shaded(paints.cover, patch < -0.27 && paints.pattern !== 'bare' ? -1 : 0);
    case Surface.road:
      return paints.road;
    case Surface.shore:
      return paints.shore;
    case Surface.field:
      return colour('dirt', 2);
    case Surface.planks:
      return colour('wood', 4);
    case Surface.water:
      return shaded(paints.water, -Number(depth[tile] > 2) - Number(depth[tile] + patch * 2 > 4.4));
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
  const { broad, medium } = textures();
  const { width, height } = tiles;
  return tiles.surface.map((_, tile) => {
    const x = tile % width;
    const y = (tile - x) / width;
    const fromX = clamp(x + Math.round(hashPoint(x, y, 1) * 2 - 1), 0, width - 1);
    const fromY = clamp(y + Math.round(hashPoint(x, y, 2) * 2 - 1), 0, height - 1);
    const patch = broad[texel(x * 5, y * 7)] + medium[texel(x * 3, y * 3)] * 0.3;
    return tileColour(tiles, tile, styles[tiles.style[fromY * width + fromX]], patch);
  });
}

function paintLand(area: Area, styles: readonly Paints[], scale: number): Sprite {
  const tiles = readTiles(area, {
    left: area.left - 1,
    top: area.top - 1,
    width: area.width + 2,
    height: area.height + 2,
  });
  const colours = tileColours(tiles, styles);
  const { medium, fine, foliage, streaks } = textures();
  const land = new Sprite(area.width * scale, area.height * scale);
  const above = new Uint8Array(land.width).fill(Surface.water);
  for (let y = 0, pixel = 0; y < land.height; y++) {
    for (let x = 0, before: number = Surface.water; x < land.width; x++, pixel++) {
      const here = texel(x, y);
      const column = Math.floor((x + 0.5) / scale + 1 + medium[here] * 0.6 + fine[here] * 0.3);
      const there = texel(x + 99, y + 57);
      const row = Math.floor((y + 0.5) / scale + 1 + medium[there] * 0.6 + fine[there] * 0.3);
      const tile = row * tiles.width + column;
      const surface = tiles.surface[tile];
      let grain = 0;
      if (surface === Surface.water) {
        const isFoam = above[x] !== surface || before !== surface;
        grain = Number(isFoam || ((y & 3) === 0 && streaks[texel(x * 2, y * 3)] > 0.45));
      } else if (surface === Surface.thicket) grain = Math.max(-1, foliage[texel(x * 2, y * 2)]);
      else if (surface === Surface.cliff || surface === Surface.summit) grain = fine[here] > 0.33 ? -1 : 0;
      land.pixels[pixel] = grain ? shaded(colours[tile], grain) : colours[tile];
      above[x] = surface;
      before = surface;
    }
  }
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
    map.stamp(picture, x, Math.round((prop.y - area.top) * pixelsPerTile) - picture.height);
  }
  return map;
}
