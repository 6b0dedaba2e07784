import { tileAt } from '../../core/grid.ts';
import type { Point } from '../../core/maths.ts';
import { type GroundStyle, groundStyle } from '../../pack/scenery.ts';
import type { Game } from '../../play/game.ts';
import { type Condition, conditionOf } from '../../play/surroundings.ts';
import { regionAt } from '../../world/world.ts';

export const conditionAt = (game: Game, area: number, tile: Point): Condition =>
  conditionOf(game, regionAt(game.world, { area, x: tile.x, y: tile.y }));

/** Beyond the edge of an area, the style of its first tile. */
export function styleAt({ world, pack }: Game, area: number, { x, y }: Point): GroundStyle {
  const map = world.areas[area];
  return groundStyle(pack.scenery, world.grounds[map.ground[Math.max(0, tileAt(map, x, y))]]);
}
