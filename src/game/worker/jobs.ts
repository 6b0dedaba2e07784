import { expose } from 'comlink';
import { paintMap } from '../../art/map/map.ts';
import { InputError } from '../../core/diagnostics.ts';
import { clamp } from '../../core/maths.ts';
import { Director } from '../../director/director.ts';
import { type Foresight, lookAhead } from '../../director/foresight.ts';
import type { Situation } from '../../director/plot.ts';
import { type TaleOptions, taleFor } from '../../director/tale/write.ts';
import { storyFromTask } from '../../director/task/story.ts';
import { shippedPack } from '../../pack/pack.ts';
import type { Story, TaskSources } from '../../story/story.ts';
import type { Generation } from '../../world/graph.ts';
import { type Growth, growWorld } from '../../world/grow.ts';
import { OUTDOORS, type World } from '../../world/world.ts';
import type { Reading } from '../setup/draft.ts';
import { paintVista } from '../title/vista.ts';
import type { Pixels } from '../widgets/picture.tsx';

/** About how many pixels the longer side of a map has. */
const MAP_SIZE = 900;
const MOST_PIXELS_PER_TILE = 4;

/** A story arrives as a copy, so its director is kept from one look ahead to the next. */
let director: Director;

const jobs = {
  write: (options: TaleOptions): Story => taleFor(shippedPack(), options),

  direct(story: Story): void {
    director = new Director(shippedPack(), story);
  },

  lookAhead: (situation: Situation, place: string): Foresight => lookAhead(director, situation, place),

  grow: (story: Story, growth: Growth, onGeneration: (generation: Generation) => void): World =>
    growWorld(story, shippedPack(), { ...growth, onGeneration }),

  /** An error loses its diagnostics on the way out of a worker, so they are returned. */
  solve({ domain, problem }: TaskSources, hero?: string): Reading {
    try {
      const story = storyFromTask(domain, problem, { hero }, shippedPack().lore);
      return { story, diagnostics: story.warnings };
    } catch (error) {
      if (error instanceof InputError) return { story: null, diagnostics: error.diagnostics };
      throw error;
    }
  },

  map(world: World): Pixels {
    const { width, height } = world.areas[OUTDOORS];
    const pixelsPerTile = clamp(Math.round(MAP_SIZE / Math.max(width, height)), 1, MOST_PIXELS_PER_TILE);
    return paintMap(world, shippedPack(), pixelsPerTile);
  },

  vista: (seed: string): Pixels => paintVista(shippedPack(), seed),
};

export type Jobs = typeof jobs;

expose(jobs);
