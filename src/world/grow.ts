import type { PlayerModel } from '../player/model.ts';
import type { Staging } from '../story/staging.ts';
import type { Story } from '../story/story.ts';
import { buildWorld } from './build.ts';
import { type Brief, writeBrief } from './evolution/brief.ts';
import { evolve } from './evolution/evolve.ts';
import type { EvolutionSettings } from './evolution/settings.ts';
import type { Generation, WorldGraph } from './graph.ts';
import type { Land } from './land.ts';
import type { Locks } from './locks.ts';
import type { World } from './world.ts';

/** The parts of a pack that shape a world. */
export interface WorldContent {
  land: Land;
  evolution: EvolutionSettings;
  staging: Staging;
}

export interface Growth {
  seed: string;
  player: PlayerModel;
  /** A world whose regions stay as they are, seed and all. The story's new places are added at its edge. */
  earlier?: World;
  /** Regions that a designer wants in the world. */
  locks?: Locks;
  onGeneration?: (generation: Generation) => void;
}

/** A world's graph, with a note on each region of the gateways that stand in it. */
function pinnedGraph({ graph, gates }: World): WorldGraph {
  const regions = graph.regions.map((region) => {
    const locked = gates.filter(({ place }) => place === region.place).length;
    return locked > (region.gateways ?? 0) ? { ...region, gateways: locked } : region;
  });
  return { ...graph, regions };
}

export function briefFor(story: Story, { land, evolution }: WorldContent, growth: Growth): Brief {
  const { player, earlier, locks } = growth;
  const standing = earlier ? { earlier: pinnedGraph(earlier) } : { locks };
  return writeBrief(story, land.designer, evolution, player.preferences, standing);
}

/** Tiles an evolved graph, and places everyone. */
export function worldOf(
  graph: WorldGraph,
  story: Story,
  { land, staging }: WorldContent,
  growth: Growth,
): World {
  const { seed, player, earlier } = growth;
  const outdoorVerbs = Object.keys(staging.verbs).filter((verb) => staging.verbs[verb].outdoors);
  return buildWorld(story, graph, land, { seed: earlier?.seed ?? seed, ...player, outdoorVerbs, earlier });
}

/** Evolves a graph for a story and a player, tiles it, and places everyone. */
export function growWorld(story: Story, content: WorldContent, growth: Growth): World {
  const graph = evolve(briefFor(story, content, growth), growth.seed, growth.onGeneration);
  return worldOf(graph, story, content, growth);
}
