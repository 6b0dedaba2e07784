import type { Bounds } from '../../core/grid.ts';
import { propPicture, type Scenery } from '../../pack/scenery.ts';
import type { Prop } from '../../world/world.ts';
import { PIXELS_PER_TILE } from '../palette.ts';
import { Sprite } from '../sprite.ts';
import type { Survey } from './survey.ts';
import { SURFACE_COUNT, Surface } from './tiles.ts';

/** No picture or shadow reaches further than this many pixels from its prop's foot. */
const PROP_REACH = 256;

const SHADED = 1;

const HEIGHTS = new Uint8Array(SURFACE_COUNT);
for (const name of ['thicket', 'cliff', 'wall', 'wallFace', 'void'] as const) HEIGHTS[Surface[name]] = 1;
HEIGHTS[Surface.summit] = 2;

/** The props that may show in a rectangle of pixels. */
export function propsNear(props: readonly Prop[], rect: Bounds): Prop[] {
  const left = (rect.left - PROP_REACH / 2) / PIXELS_PER_TILE;
  const right = (rect.left + rect.width + PROP_REACH / 2) / PIXELS_PER_TILE;
  const top = rect.top / PIXELS_PER_TILE - 2;
  const bottom = (rect.top + rect.height + PROP_REACH) / PIXELS_PER_TILE;
  return props.filter(({ x, y }) => x > left && x < right && y > top && y < bottom);
}

/** The props' shadows as one mask, so that they do not darken where they overlap. */
export function shadowMask(props: readonly Prop[], scenery: Scenery, rect: Bounds): Sprite {
  const mask = new Sprite(rect.width, rect.height);
  for (const prop of propsNear(props, rect)) {
    const { shadow } = propPicture(scenery, prop.kind);
    const x = Math.round(prop.x * PIXELS_PER_TILE) - rect.left;
    const y = Math.round(prop.y * PIXELS_PER_TILE) - rect.top;
    if (typeof shadow === 'number') {
      const inSight = x > -2 * shadow && x < rect.width + shadow && y < rect.height + shadow;
      if (inSight) mask.ellipse(x + (shadow >> 2), y - 2, shadow, Math.max(2.5, shadow * 0.4), SHADED);
    } else if (shadow) {
      const [width, depth] = shadow;
      mask.rect(x - (width >> 1) + 3, y - depth + 3, width + Math.min(8, depth >> 2), depth, SHADED);
    }
  }
  return mask;
}

/** Whether something taller stands between a pixel and the light. */
export function isOvershadowed({ surface, width }: Survey, at: number): boolean {
  const height = HEIGHTS[surface[at]];
  return HEIGHTS[surface[at - 4 * width]] > height || HEIGHTS[surface[at - 2 * width - 4]] > height;
}
