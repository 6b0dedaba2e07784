import { OUTDOORS, type World } from './world.ts';

const FORMAT = 1;

export function describeGraph({ seed, graph, regionNames }: World): object {
  const regions = graph.regions.map((region, index) => ({ ...region, name: regionNames[index] }));
  return { format: FORMAT, seed, regions, links: graph.links, fitness: graph.fitness };
}

/** The text of `world.json`. */
export function worldJson(world: World): string {
  const { width, height } = world.areas[OUTDOORS];
  return JSON.stringify({ ...describeGraph(world), width, height, regionOf: [...world.regionOf] });
}
