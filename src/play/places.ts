import { regionAt, type Spot } from '../world/world.ts';
import type { Game } from './game.ts';

/** The id of the place that a spot is in. A bridge becomes one of the plot's places when first asked for. */
export function placeAt(game: Game, spot: Spot): string {
  const { world, state } = game;
  const found = regionAt(world, spot);
  const region = found < 0 ? state.region : found;
  const { place, environment } = world.graph.regions[region];
  const id = place ?? `region#${region}`;
  if (!state.plot.places.some((known) => known.id === id)) {
    const name = world.regionNames[region];
    state.plot = { ...state.plot, places: [...state.plot.places, { id, name, phrase: name, environment }] };
  }
  return id;
}
