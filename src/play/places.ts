import { remembered } from '../core/remembered.ts';
import type { Place } from '../story/story.ts';
import { regionAt, type Spot, type World } from '../world/world.ts';
import type { Game } from './game.ts';

const placeIdsOf = remembered(({ graph }: World): string[] =>
  graph.regions.map(({ place }, index) => place ?? `region#${index}`),
);

export const placeIdOf = (world: World, region: number): string => placeIdsOf(world)[region];

/** A region as a place: the story's own for an island, and one named after it for any other. */
export function placeOfRegion({ world, story }: Game, region: number): Place {
  const { place, environment } = world.graph.regions[region];
  const name = world.regionNames[region];
  return (
    story.places.find(({ id }) => id === place) ?? {
      id: placeIdOf(world, region),
      name,
      phrase: name,
      environment,
    }
  );
}

/** The id of the place that a spot is in. A bridge becomes one of the plot's places when first asked for. */
export function placeAt(game: Game, spot: Spot): string {
  const { world, state } = game;
  const region = regionAt(world, spot);
  const place = placeOfRegion(game, region < 0 ? state.region : region);
  if (!state.plot.places.some(({ id }) => id === place.id))
    state.plot = { ...state.plot, places: [...state.plot.places, place] };
  return place.id;
}
