import { tileAt } from '../core/grid.ts';
import type { Spot } from '../world/world.ts';
import type { Game } from './game.ts';

/** The index of the region that a spot is in, or -1 between regions. */
export function regionAt({ world }: Game, { area, x, y }: Spot): number {
  const tiles = world.areas[area];
  return tiles.region ?? world.regionOf[tileAt(tiles, x, y)] ?? -1;
}

/** The id of the place that a spot is in. A bridge becomes one of the plot's places when first asked for. */
export function placeAt(game: Game, spot: Spot): string {
  const { world, state } = game;
  const found = regionAt(game, spot);
  const region = found < 0 ? state.region : found;
  const { place, environment } = world.graph.regions[region];
  const id = place ?? `region#${region}`;
  if (!state.plot.places.some((known) => known.id === id)) {
    const name = world.regionNames[region];
    const phrase = name.replace(/^The /, 'the ');
    state.plot = { ...state.plot, places: [...state.plot.places, { id, name, phrase, environment }] };
  }
  return id;
}
