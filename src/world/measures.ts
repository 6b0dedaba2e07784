import { flood, tileAt } from '../core/grid.ts';
import { sum } from '../core/maths.ts';
import type { Preference } from '../player/model.ts';
import { placeOf, type Story } from '../story/story.ts';
import type { WorldGraph } from './graph.ts';
import { outdoorSpots } from './outdoor-spots.ts';
import { OUTDOORS, type Spot, type World } from './world.ts';

/** What each preference comes to in a finished world. */
export type Measures = Record<Preference, number>;

const TILES_TO_A_TRACT = 10_000;

/** The ids of the regions on the shortest way from one to another. */
function routeBetween({ links }: WorldGraph, from: string, to: string): string[] {
  const routes = new Map([[from, [from]]]);
  for (const [here, route] of routes) {
    const onward = links.filter((link) => link.includes(here)).flat();
    for (const there of onward) if (!routes.has(there)) routes.set(there, [...route, there]);
  }
  return routes.get(to) ?? [];
}

function shareAside(graph: WorldGraph, story: Story): number {
  const stops = story.plan.steps.flatMap(
    (step) => graph.regions.find(({ place }) => place === placeOf(step)) ?? [],
  );
  const entered = stops.flatMap((to, index) => routeBetween(graph, (stops[index - 1] ?? to).id, to.id));
  return 1 - new Set(entered).size / graph.regions.length;
}

/**
 * Tiles walked from each event to the next; the share of regions that this walk never enters; and the
 * enemies and the chests to 10,000 tiles of walkable land.
 */
export function measureWorld(world: World, story: Story): Measures {
  const area = world.areas[OUTDOORS];
  const outdoors = outdoorSpots(world);
  const tileOf = (spot: Spot): number => tileAt(area, outdoors(spot).x, outdoors(spot).y);
  const floods = new Map<number, ReturnType<typeof flood>>();
  const stepsFrom = (start: number): ReturnType<typeof flood> => {
    const steps = floods.get(start) ?? flood(area, [start], (tile) => area.solid[tile] === 0);
    floods.set(start, steps);
    return steps;
  };
  const stops = world.stageOfStep.map((stage) => tileOf(world.stages[stage].centre));
  const tracts = stepsFrom(stops[0]).filter((steps) => steps >= 0).length / TILES_TO_A_TRACT;
  return {
    travel: sum(stops.slice(1).map((to, index) => stepsFrom(stops[index])[to])),
    exploration: shareAside(world.graph, story),
    combat: world.enemies.length / tracts,
    treasure: world.treasures.length / tracts,
  };
}
