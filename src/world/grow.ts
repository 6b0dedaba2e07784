import type { PlayerModel } from '../player/model.ts';
import type { Staging } from '../story/staging.ts';
import type { Story } from '../story/story.ts';
import { buildWorld } from './build.ts';
import { writeBrief } from './evolution/brief.ts';
import { evolve } from './evolution/evolve.ts';
import type { EvolutionSettings } from './evolution/settings.ts';
import type { Generation } from './graph.ts';
import type { Land } from './land.ts';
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
  onGeneration?: (generation: Generation) => void;
}

/** Evolves a graph for a story and a player, tiles it, and places everyone. */
export function growWorld(
  story: Story,
  content: WorldContent,
  { seed, player, onGeneration }: Growth,
): World {
  const { land, evolution, staging } = content;
  const { preferences } = player;
  const graph = evolve(writeBrief(story, land.designer, evolution, preferences), seed, onGeneration);
  const outdoorVerbs = Object.keys(staging.verbs).filter((verb) => staging.verbs[verb].outdoors);
  return buildWorld(story, graph, land, { seed, preferences, outdoorVerbs });
}
