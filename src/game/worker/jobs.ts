import { expose } from 'comlink';
import type { Landscape } from '../../art/ground/ground.ts';
import { type Outline, paintParchment } from '../../art/map/parchment.ts';
import { Director } from '../../director/director.ts';
import { type Foresight, lookAhead } from '../../director/foresight.ts';
import type { Situation } from '../../director/plot.ts';
import { type TaleOptions, taleFor } from '../../director/tale/write.ts';
import { storyFromTask } from '../../director/task/story.ts';
import type { Difficulty } from '../../mystery/content.ts';
import type { PackFiles } from '../../pack/files.ts';
import { packWith, shippedPack } from '../../pack/pack.ts';
import { openManor } from '../../play/cases/manor.ts';
import type { Game } from '../../play/game.ts';
import { type GameSetup, startGame } from '../../play/start.ts';
import type { Story, TaskSources } from '../../story/story.ts';
import type { Generation } from '../../world/graph.ts';
import { type Growth, growWorld } from '../../world/grow.ts';
import type { World } from '../../world/world.ts';
import type { Reading } from '../setup/reading.ts';
import { tryReading } from '../setup/reading.ts';
import { villageAtPeace } from '../title/village.ts';

export interface DrawnMap extends Outline {
  picture: Blob;
}

/** A story arrives as a copy, so its director is kept from one look ahead to the next. */
let director: Director;

const jobs = {
  /** Reads the pack, so that the first real job need not. */
  warmUp: (edits: PackFiles): void => void Object.values(packWith(edits)),

  write: (edits: PackFiles, options: TaleOptions): Story => taleFor(packWith(edits), options),

  direct(edits: PackFiles, story: Story): void {
    director = new Director(packWith(edits), story);
  },

  lookAhead: (situation: Situation, place: string): Foresight => lookAhead(director, situation, place),

  grow: (
    edits: PackFiles,
    story: Story,
    growth: Growth,
    onGeneration: (generation: Generation) => void,
  ): World => growWorld(story, packWith(edits), { ...growth, onGeneration }),

  start(edits: PackFiles, setup: Omit<GameSetup, 'pack'>): Omit<Game, 'pack' | 'world'> {
    const { story, state } = startGame({ ...setup, pack: packWith(edits) });
    return { story, state };
  },

  solve: (edits: PackFiles, { domain, problem }: TaskSources, hero?: string): Reading =>
    tryReading(() => storyFromTask(domain, problem, { hero }, packWith(edits).lore)),

  async map(edits: PackFiles, world: Landscape): Promise<DrawnMap> {
    const { vellum, ...outline } = paintParchment(world, packWith(edits));
    const canvas = new OffscreenCanvas(vellum.width, vellum.height);
    const context = canvas.getContext('2d', { willReadFrequently: true });
    context?.putImageData(new ImageData(vellum.rgba, vellum.width), 0, 0);
    return { ...outline, picture: await canvas.convertToBlob({ type: 'image/jpeg', quality: 0.9 }) };
  },

  manor(edits: PackFiles, seed: string, difficulty: Difficulty): Omit<Game, 'pack'> {
    const { story, world, state } = openManor(packWith(edits), seed, difficulty);
    return { story, world, state };
  },

  village: (seed: string): Omit<Game, 'pack'> => villageAtPeace(shippedPack(), seed),
};

export type Jobs = typeof jobs;

expose(jobs);
