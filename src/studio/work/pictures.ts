import { strToU8, zipSync } from 'fflate';
import { paintLabelledMap } from '../../art/map/labelled.ts';
import { paintMap } from '../../art/map/map.ts';
import { CLEAR, type Colour, toRgba } from '../../art/palette.ts';
import { Sprite } from '../../art/sprite.ts';
import { toTiled } from '../../art/tiled/map.ts';
import type { Bounds } from '../../core/grid.ts';
import type { Point } from '../../core/maths.ts';
import { placeOf } from '../../story/story.ts';
import { worldJson } from '../../world/description.ts';
import type { WorldGraph } from '../../world/graph.ts';
import { type Measures, measureWorld } from '../../world/measures.ts';
import { outdoorSpots } from '../../world/outdoor-spots.ts';
import { OUTDOORS } from '../../world/world.ts';
import { type Commission, worldFor } from './commission.ts';

const LONGEST_SIDE = 1700;
const SCALES = [4, 2];
const LINE_HEIGHT = 16;

export interface PaintedMap {
  picture: ImageBitmap;
  /** In tiles, as the labels are. */
  bounds: Bounds;
  labels: (Point & { name: string })[];
  measures: Measures;
}

const imageOf = ({ pixels, width }: Sprite): ImageData => new ImageData(toRgba(pixels), width);

export async function paintWorld(commission: Commission, graph?: WorldGraph): Promise<PaintedMap> {
  const { pack, story, world } = worldFor(commission, graph);
  const { left, top, width, height } = world.areas[OUTDOORS];
  const scale = SCALES.find((each) => Math.max(width, height) * each <= LONGEST_SIDE) ?? 1;
  const outdoors = outdoorSpots(world);
  const labels = story.places.flatMap(({ id, name }) => {
    const stage = world.stages[world.stageOfStep[story.plan.steps.findIndex((step) => placeOf(step) === id)]];
    return stage ? { ...outdoors(stage.centre), name } : [];
  });
  return {
    picture: await createImageBitmap(imageOf(paintMap(world, pack, scale))),
    bounds: { left, top, width, height },
    labels,
    measures: measureWorld(world, story),
  };
}

function penOn(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const canvas = new OffscreenCanvas(width, height);
  return canvas.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
}

/** The device's own fonts have the designer's own script. */
function paintText(text: string, paint: Colour, zoom: number): Sprite {
  const font = `600 ${(LINE_HEIGHT - 3) * zoom}px sans-serif`;
  const width = Math.ceil(Object.assign(penOn(1, 1), { font }).measureText(text).width) + 1;
  const height = LINE_HEIGHT * zoom;
  const pen = Object.assign(penOn(width, height), { font, textBaseline: 'middle' });
  pen.fillText(text, 0, height / 2);
  const { data } = pen.getImageData(0, 0, width, height);
  return new Sprite(width, height).rect(0, 0, width, height, (x, y) =>
    data[(y * width + x) * 4 + 3] > 127 ? paint : CLEAR,
  );
}

function pngOf(sprite: Sprite): Promise<Blob> {
  const pen = penOn(sprite.width, sprite.height);
  pen.putImageData(imageOf(sprite), 0, 0);
  return pen.canvas.convertToBlob();
}

export type ExportFormat = 'png' | 'json' | 'tiled';

/** The same files as the `world` command writes. Tiled's two come in a zip. */
export async function exportWorld(commission: Commission, format: ExportFormat): Promise<Blob> {
  const { pack, story, world } = worldFor(commission);
  if (format === 'json') return new Blob([worldJson(world)], { type: 'application/json' });
  if (format === 'png') return pngOf(paintLabelledMap(world, story, pack, paintText));
  const { map, tileset } = toTiled(world, story, pack);
  const image = new Uint8Array(await (await pngOf(tileset)).arrayBuffer());
  const zip = zipSync({ 'world.tmj': strToU8(JSON.stringify(map)), 'tileset.png': image });
  return new Blob([zip.slice()], { type: 'application/zip' });
}
