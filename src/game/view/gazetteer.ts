import { PIXELS_PER_TILE } from '../../art/palette.ts';
import type { Bounds } from '../../core/grid.ts';
import type { Point } from '../../core/maths.ts';
import type { Game } from '../../play/game.ts';
import { type Area, type Prop, regionAt } from '../../world/world.ts';
import { inPixels, squaresOver } from './space.ts';

/** In pixels. */
export const PLOT = 64;

const plotKey = ({ x, y }: Point): string => `${x} ${y}`;

export const isBuilding = ({ pack }: Game, { kind }: Prop): boolean =>
  pack.land.props.get(kind)?.tags.includes('building') ?? false;

/** The row just inside a prop's foot, since the foot itself is on the edge of the next tile. */
export const tileOf = ({ x, y }: Prop): Point => ({ x, y: y - 1 / PIXELS_PER_TILE });

export interface Gazetteer {
  plots: Map<string, Prop[]>;
  /** How many buildings each region has in this area. */
  buildings: Map<number, number>;
}

// Kept, since the outdoors has many thousands of props and is come back to through every door.
const gazetteers = new WeakMap<Area, Gazetteer>();

export function gazetteerOf(game: Game, area: number): Gazetteer {
  const map = game.world.areas[area];
  const known = gazetteers.get(map);
  if (known) return known;
  const { plots, buildings }: Gazetteer = { plots: new Map(), buildings: new Map() };
  for (const prop of map.props) {
    const { x, y } = inPixels(prop);
    const key = plotKey({ x: Math.floor(x / PLOT), y: Math.floor(y / PLOT) });
    plots.get(key)?.push(prop) ?? plots.set(key, [prop]);
    if (!isBuilding(game, prop)) continue;
    const region = regionAt(game.world, { ...tileOf(prop), area });
    buildings.set(region, (buildings.get(region) ?? 0) + 1);
  }
  gazetteers.set(map, { plots, buildings });
  return { plots, buildings };
}

/** The props of every plot that a rectangle touches. */
export const propsOver = ({ plots }: Gazetteer, bounds: Bounds): Prop[] =>
  squaresOver(bounds, PLOT).flatMap((plot) => plots.get(plotKey(plot)) ?? []);
