import type { Scenery } from '../../pack/scenery.ts';
import { Terrain } from '../../world/terrain.ts';
import { type Area, OUTDOORS, type World } from '../../world/world.ts';
import { paintGround } from '../ground/ground.ts';
import { inDrawingOrder, pixelBounds, pooled } from '../map/scene.ts';
import { PIXELS_PER_TILE, shaded } from '../palette.ts';
import type { Sprite } from '../sprite.ts';
import { NO_TILE, type Tileset } from './tileset.ts';

/** Each terrain is baked as a square of this many tiles a side, which repeats. */
const SAMPLE = 2;
/** A tile where the ground's noise makes no patch that would show as it repeats. */
const CALM = { left: 52, top: 8 };
const SCENERY_LAYERS = 4;

/** Two rows of one terrain over a row of another, whose edges continue. As an interior, it has no summits. */
function sampleArea(terrain: number, below: number): Area {
  const bounds = { ...CALM, width: 1, height: SAMPLE + 1 };
  const blank = new Uint8Array(SAMPLE + 1);
  const rows = blank.map((_, row) => (row < SAMPLE ? terrain : below));
  return { ...bounds, region: 0, terrain: rows, ground: blank, solid: blank, props: [] };
}

/** One baked tile for each style and terrain, with faces along cliffs and shallows along shores. */
export function groundLayer(world: World, scenery: Scenery, tileset: Tileset): number[] {
  const { terrain, ground, width } = world.areas[OUTDOORS];
  const bake = (tile: number, atEdge: boolean): number[] => {
    const isFace = atEdge && terrain[tile] === Terrain.cliff;
    const area = sampleArea(terrain[tile], isFace ? Terrain.ground : terrain[tile]);
    const rect = pixelBounds({ ...CALM, width: SAMPLE, height: SAMPLE });
    const painted = paintGround({ areas: [area], grounds: [world.grounds[ground[tile]]] }, 0, scenery, rect);
    const sample = atEdge && !isFace ? painted.recoloured((deep) => shaded(deep, 1)) : painted;
    return Array.from({ length: SAMPLE * SAMPLE }, (_, index) =>
      tileset.cut(sample, (index % SAMPLE) * PIXELS_PER_TILE, Math.floor(index / SAMPLE) * PIXELS_PER_TILE),
    );
  };
  const changes = (tile: number, step: number): boolean =>
    (terrain[tile + step] ?? terrain[tile]) !== terrain[tile];
  const isShallow = (tile: number): boolean =>
    changes(tile, 2) || changes(tile, -2) || changes(tile, 2 * width) || changes(tile, -2 * width);
  const samples = new Array<number[]>(world.grounds.length * 256 * 2);
  const layer: number[] = [];
  for (let tile = 0; tile < terrain.length; tile++) {
    const isFace = terrain[tile] === Terrain.cliff && (changes(tile, width) || changes(tile, 2 * width));
    const atEdge = isFace || (terrain[tile] === Terrain.water && isShallow(tile));
    const key = (ground[tile] * 256 + terrain[tile]) * 2 + Number(atEdge);
    samples[key] ??= bake(tile, atEdge);
    const row = isFace ? Number(changes(tile, width)) : Math.floor(tile / width) % SAMPLE;
    layer.push(samples[key][row * SAMPLE + ((tile % width) % SAMPLE)]);
  }
  return layer;
}

/** A tile of a prop's picture, counted from the tile under its foot. */
interface Slice {
  across: number;
  down: number;
  id: number;
}

/** Cuts up a picture whose foot is `footX` pixels along the bottom edge of a tile. */
function slices(picture: Sprite, footX: number, tileset: Tileset): Slice[] {
  const left = footX - (picture.width >> 1);
  const cuts: Slice[] = [];
  for (let down = 0; -down * PIXELS_PER_TILE < picture.height; down--) {
    for (
      let across = Math.floor(left / PIXELS_PER_TILE);
      across * PIXELS_PER_TILE < left + picture.width;
      across++
    ) {
      const id = tileset.cut(
        picture,
        across * PIXELS_PER_TILE - left,
        picture.height + (down - 1) * PIXELS_PER_TILE,
      );
      if (id !== NO_TILE) cuts.push({ across, down, id });
    }
  }
  return cuts;
}

/** The props, moved to the nearest half tile across and whole tile down. The lowest layer is first. */
export function sceneryLayers(area: Area, scenery: Scenery, tileset: Tileset): number[][] {
  const { width, height } = area;
  const layers = Array.from({ length: SCENERY_LAYERS }, () =>
    new Array<number>(width * height).fill(NO_TILE),
  );
  const filled = new Uint8Array(width * height);
  const cutsOf = pooled(scenery, (picture) => ({ picture, byHalf: [] as Slice[][] }));
  // Nearest first, so that what a crowded tile has no layer left for is what lies hidden furthest back.
  for (const prop of inDrawingOrder(area.props, scenery).reverse()) {
    const { picture, byHalf } = cutsOf(prop);
    const halves = Math.round((prop.x - area.left) * 2);
    byHalf[halves & 1] ??= slices(picture, ((halves & 1) * PIXELS_PER_TILE) / 2, tileset);
    for (const { across, down, id } of byHalf[halves & 1]) {
      const x = (halves >> 1) + across;
      const y = Math.round(prop.y - area.top) - 1 + down;
      const tile = y * width + x;
      if (x < 0 || x >= width || y < 0 || y >= height || filled[tile] === SCENERY_LAYERS) continue;
      layers[filled[tile]++][tile] = id;
    }
  }
  return layers.reverse();
}
