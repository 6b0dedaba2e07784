import type { Bounds } from '../../core/grid.ts';
import { propPicture, type Scenery } from '../../pack/scenery.ts';
import type { Prop } from '../../world/world.ts';
import { type Landscape, paintGround } from '../ground/ground.ts';
import { propsNear } from '../ground/shadows.ts';
import { PIXELS_PER_TILE } from '../palette.ts';
import { type Condition, paintProp } from '../scenery/props.ts';
import type { Sprite } from '../sprite.ts';

/** A rectangle of tiles, in pixels. */
export const pixelBounds = ({ left, top, width, height }: Bounds): Bounds => ({
  left: left * PIXELS_PER_TILE,
  top: top * PIXELS_PER_TILE,
  width: width * PIXELS_PER_TILE,
  height: height * PIXELS_PER_TILE,
});

/** Flat props first, then the others from north to south. */
export function inDrawingOrder(props: readonly Prop[], scenery: Scenery): Prop[] {
  const byDepth = [...props].sort((one, other) => one.y - other.y);
  const isFlat = (prop: Prop): boolean => propPicture(scenery, prop.kind).flat;
  return [...byDepth.filter(isFlat), ...byDepth.filter((prop) => !isFlat(prop))];
}

/** Gives each prop what `prepare` makes of its picture, which is painted once for all that share it. */
export function pooled<T>(
  scenery: Scenery,
  prepare: (picture: Sprite) => T,
  condition?: Condition,
): (prop: Prop) => T {
  const pool = new Map<string, T[]>();
  return ({ kind, variant }) => {
    const variants = pool.get(kind) ?? [];
    pool.set(kind, variants);
    const index = variant % propPicture(scenery, kind).variants;
    variants[index] ??= prepare(paintProp(scenery, kind, index, condition));
    return variants[index];
  };
}

/** A rectangle of an area, in world pixels, with its props standing on the ground. */
export function paintScene(
  world: Landscape,
  areaIndex: number,
  { scenery }: { scenery: Scenery },
  rect: Bounds,
  condition?: Condition,
): Sprite {
  const scene = paintGround(world, areaIndex, scenery, rect);
  const pictureOf = pooled(scenery, (picture) => picture, condition);
  for (const prop of inDrawingOrder(propsNear(world.areas[areaIndex].props, rect), scenery)) {
    const picture = pictureOf(prop);
    const x = Math.round(prop.x * PIXELS_PER_TILE) - (picture.width >> 1);
    scene.overlay(picture, x - rect.left, Math.round(prop.y * PIXELS_PER_TILE) - picture.height - rect.top);
  }
  return scene;
}
