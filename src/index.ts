// The library. Everything exported here is promised to keep working; see docs/command-line.md.

import { suggest } from './core/diagnostics.ts';
import { writeTale as writeTaleWith } from './director/tale/write.ts';
import { shippedPack } from './pack/pack.ts';
import { DEFAULT_PRESET, presetModel, readPlayerModel } from './pack/player.ts';
import type { Game } from './play/game.ts';
import { startGame as startGameWith } from './play/start.ts';
import type { Identity, PlayerModel } from './player/model.ts';
import { readStory as readStoryWith } from './story/read.ts';
import type { Story } from './story/story.ts';
import { growWorld as growWorldWith } from './world/grow.ts';
import type { World } from './world/world.ts';

export { type Diagnostic, InputError } from './core/diagnostics.ts';
export { nextChapter } from './play/chapter.ts';
export type { Command } from './play/command.ts';
export type { GameEvent } from './play/events.ts';
export { journal } from './play/journal.ts';
export { type Objective, objectives } from './play/objectives.ts';
export { writeSave } from './play/save.ts';
export { importSave as readSave } from './play/save-import.ts';
export { step } from './play/step.ts';
export type { Game, Identity, PlayerModel, Story, World };

interface PlayerOption {
  /** A preset's name, or a model, which is checked as a player's file is. The default is `balanced`. */
  player?: string | PlayerModel;
}

function modelOf({ player = DEFAULT_PRESET }: PlayerOption): PlayerModel {
  if (typeof player !== 'string') return readPlayerModel({ name: 'player', text: JSON.stringify(player) });
  const content = shippedPack().player;
  const model = presetModel(content, player);
  if (model) return model;
  const names = content.presets.map(({ name }) => name);
  throw new RangeError(`There is no preset "${player}". ${suggest(player, names)}`);
}

/** Reads the story notation. A faulty story throws an `InputError`, whose messages give `fileName`. */
export function readStory(text: string, fileName = 'story'): Story {
  return readStoryWith({ name: fileName, text }, shippedPack().lore);
}

/** A new story in the notation, for `readStory`. */
export function writeTale(options: PlayerOption & { seed: string }): string {
  return writeTaleWith(shippedPack(), { seed: String(options.seed), player: modelOf(options) });
}

export function growWorld(story: Story, options: PlayerOption & { seed: string }): World {
  return growWorldWith(story, shippedPack(), { seed: String(options.seed), player: modelOf(options) });
}

export function startGame(
  story: Story,
  world: World,
  options: PlayerOption & { identity?: Identity } = {},
): Game {
  return startGameWith({
    pack: shippedPack(),
    story,
    world,
    player: modelOf(options),
    identity: options.identity,
  });
}
