import { type Bounds, centreOf } from '../../core/grid.ts';
import { Terrain } from '../../world/terrain.ts';
import type { Area } from '../../world/world.ts';

/** In tiles. */
export const SEA_SHOWN = 14;

/** The land and a little of the sea around it. */
export function boundsOfLand(outdoors: Area): Bounds {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  outdoors.terrain.forEach((terrain, tile) => {
    if (terrain === Terrain.water) return;
    const { x, y } = centreOf(outdoors, tile);
    left = Math.min(left, Math.floor(x) - SEA_SHOWN);
    top = Math.min(top, Math.floor(y) - SEA_SHOWN);
    right = Math.max(right, Math.ceil(x) + SEA_SHOWN);
    bottom = Math.max(bottom, Math.ceil(y) + SEA_SHOWN);
  });
  return { left, top, width: right - left, height: bottom - top };
}
