import type { Bounds } from '../../core/grid.ts';
import type { Scenery } from '../../pack/scenery.ts';
import type { World } from '../../world/world.ts';
import { shaded } from '../palette.ts';
import { Sprite } from '../sprite.ts';
import { cliff } from './cliffs.ts';
import { cover, field, shore, thicket } from './earth.ts';
import { sowFlowers } from './flowers.ts';
import { strewLitter } from './litter.ts';
import { mixPaints } from './paints.ts';
import { road } from './roads.ts';
import { boards, carpet, darkness, paving, wallFace, wallTop } from './rooms.ts';
import { isOvershadowed, shadowMask } from './shadows.ts';
import { pixelAt, type Shader, styleAt, surveyGround } from './survey.ts';
import { Surface } from './tiles.ts';
import { planks, water } from './water.ts';
import { strewWindfall } from './windfall.ts';

/** As much of a world as its painters need. */
export type Landscape = Pick<World, 'areas' | 'grounds'>;

const SHADER_NAMED: Record<keyof typeof Surface, Shader> = {
  void: darkness,
  ground: cover,
  road,
  paving,
  field,
  shore,
  planks,
  water,
  thicket,
  cliff,
  summit: cliff,
  wall: wallTop,
  wallFace,
  boards,
  flagstones: paving,
  carpet,
};

const SHADERS: Shader[] = [];
for (const [name, surface] of Object.entries(Surface))
  SHADERS[surface] = SHADER_NAMED[name as keyof typeof Surface];

/** The ground in a rectangle of whole, signed world pixels, with the props' shadows. Rectangles meet without seams. */
export function paintGround(world: Landscape, areaIndex: number, scenery: Scenery, rect: Bounds): Sprite {
  const area = world.areas[areaIndex];
  const styles = mixPaints(world, scenery);
  const survey = surveyGround(area, rect);
  const shadows = shadowMask(area.props, scenery, rect).pixels;
  const ground = new Sprite(rect.width, rect.height);
  const { pixels } = ground;
  for (let y = rect.top, pixel = 0; y < rect.top + rect.height; y++) {
    for (let x = rect.left, at = pixelAt(survey, x, y); x < rect.left + rect.width; x++, at++, pixel++) {
      pixels[pixel] = SHADERS[survey.surface[at]](survey, at, x, y, styles[styleAt(survey, at, x, y)]);
      if (isOvershadowed(survey, at)) shadows[pixel] = 1;
    }
  }
  strewLitter(ground, rect, survey, styles);
  sowFlowers(ground, rect, survey, styles);
  strewWindfall(ground, rect, survey, area.props, scenery);
  for (let pixel = 0; pixel < pixels.length; pixel++) {
    if (shadows[pixel]) pixels[pixel] = shaded(pixels[pixel], -1);
  }
  return ground;
}
