import { type Bounds, centreOf } from '../../core/grid.ts';
import { Terrain } from '../../world/terrain.ts';
import type { Area } from '../../world/world.ts';

/** In tiles. */
const SEA_SHOWN = 5;

/** The land and a little of the sea around it. */
export function boundsOfLand(outdoors: Area): Bounds {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  outdoors.terrain.forEach((terrain, tile) => {
    if (terrain === Terrain.water) return;
    const { x, y } = centreOf(outdoors, tile);
    left = Math.min(left, x - SEA_SHOWN);
    top = Math.min(top, y - SEA_SHOWN);
    right = Math.max(right, x + SEA_SHOWN);
    bottom = Math.max(bottom, y + SEA_SHOWN);
  });
  return { left, top, width: right - left, height: bottom - top };
}
