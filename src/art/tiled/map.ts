import type { Scenery } from '../../pack/scenery.ts';
import type { Story } from '../../story/story.ts';
import { OUTDOORS, type World } from '../../world/world.ts';
import { PIXELS_PER_TILE } from '../palette.ts';
import { Sprite } from '../sprite.ts';
import { groundLayer, sceneryLayers } from './layers.ts';
import { tiledObjects } from './objects.ts';
import { COLUMNS, NO_TILE, Tileset } from './tileset.ts';

export interface TiledExport {
  /** In Tiled's JSON map format. */
  map: object;
  /** The map expects this beside it, as `tileset.png`. */
  tileset: Sprite;
}

const TILE_SIZE = { tilewidth: PIXELS_PER_TILE, tileheight: PIXELS_PER_TILE };

function describeTileset({ width, height }: Sprite): object {
  return {
    firstgid: 1,
    name: 'plotlands',
    image: 'tileset.png',
    imagewidth: width,
    imageheight: height,
    ...TILE_SIZE,
    columns: COLUMNS,
    tilecount: (COLUMNS * height) / PIXELS_PER_TILE,
    margin: 0,
    spacing: 0,
  };
}

/** The whole outdoors as one Tiled map. */
export function toTiled(world: World, story: Story, { scenery }: { scenery: Scenery }): TiledExport {
  const area = world.areas[OUTDOORS];
  const { width, height } = area;
  const tiles = new Tileset();
  const blocked = tiles.cut(
    new Sprite(PIXELS_PER_TILE, PIXELS_PER_TILE).box(0, 0, PIXELS_PER_TILE, PIXELS_PER_TILE, 'red', 3),
  );
  const tileLayer = (name: string, data: number[]): object => ({
    type: 'tilelayer',
    name,
    width,
    height,
    data,
  });
  const objects = tiledObjects(world, story);
  const layers = [
    tileLayer('ground', groundLayer(world, scenery, tiles)),
    ...sceneryLayers(area, scenery, tiles).map((data, index) => tileLayer(`scenery ${index + 1}`, data)),
    {
      ...tileLayer(
        'collision',
        Array.from(area.solid, (solid) => (solid ? blocked : NO_TILE)),
      ),
      visible: false,
      opacity: 0.5,
    },
    { type: 'objectgroup', name: 'objects', draworder: 'topdown', objects },
  ];
  const tileset = tiles.image();
  const map = {
    type: 'map',
    version: '1.10',
    orientation: 'orthogonal',
    renderorder: 'right-down',
    infinite: false,
    width,
    height,
    ...TILE_SIZE,
    nextlayerid: layers.length + 1,
    nextobjectid: objects.length + 1,
    properties: [
      { name: 'title', type: 'string', value: story.title },
      { name: 'seed', type: 'string', value: world.seed },
    ],
    tilesets: [describeTileset(tileset)],
    layers: layers.map((layer, index) => ({
      id: index + 1,
      x: 0,
      y: 0,
      opacity: 1,
      visible: true,
      ...layer,
    })),
  };
  return { map, tileset };
}
