import type { Bounds } from '../../core/grid.ts';
import { hashPoint } from '../../core/hash.ts';
import { propPicture, type Scenery } from '../../pack/scenery.ts';
import type { Prop } from '../../world/world.ts';
import { colour, PIXELS_PER_TILE } from '../palette.ts';
import type { Sprite } from '../sprite.ts';
import { propsNear } from './shadows.ts';
import { pixelAt, type Survey } from './survey.ts';
import { Surface } from './tiles.ts';

/** A tree that sheds less than this leaves the ground clean. */
const LEAST_SHEDDING = 0.5;
const LEAVES = 60;
/** In pixels from the trunk. */
const SPREAD = { across: 36, down: 20 };

const holdsLeaves = (surface: number): boolean =>
  surface === Surface.ground || surface === Surface.road || surface === Surface.paving;

/** Lays fallen leaves and petals under the trees that shed them, thickest by the trunk. */
export function strewWindfall(
  ground: Sprite,
  rect: Bounds,
  survey: Survey,
  props: readonly Prop[],
  scenery: Scenery,
): void {
  for (const prop of propsNear(props, rect)) {
    const { sheds, ramps, variants } = propPicture(scenery, prop.kind);
    if (sheds < LEAST_SHEDDING) continue;
    const ramp = ramps[(prop.variant % variants) % ramps.length];
    const [footX, footY] = [Math.round(prop.x * PIXELS_PER_TILE), Math.round(prop.y * PIXELS_PER_TILE)];
    for (let leaf = 0; leaf < LEAVES; leaf++) {
      const roll = (draw: number): number => hashPoint(footX + leaf * 64, footY, draw);
      const worldX = footX + Math.round((roll(1) - roll(2)) * SPREAD.across);
      const worldY = footY + Math.round((roll(3) - roll(4)) * SPREAD.down);
      const [x, y] = [worldX - rect.left, worldY - rect.top];
      if (x < -1 || y < 0 || x >= rect.width || y >= rect.height) continue;
      if (holdsLeaves(survey.surface[pixelAt(survey, worldX, worldY)]))
        ground.rect(x, y, leaf % 3 ? 2 : 1, 1, colour(ramp, 3 + (leaf & 1)));
    }
  }
}
