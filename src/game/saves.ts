import { signal } from '@preact/signals';
import localforage from 'localforage';
import type { Game } from '../play/game.ts';
import { readSave, writeSave } from '../play/save.ts';
import { SaveQueue } from './save-queue.ts';
import { isTrial } from './screen.ts';
import { messageOf } from './widgets/words.ts';

const SLOT = 'autosave';

// Left to choose, localforage can pick another driver on the next visit and so hide the save.
const store = localforage.createInstance({ name: 'plotlands', driver: localforage.INDEXEDDB });

/** Why the latest save was not written, or null if it was. */
export const saveProblem = signal<string | null>(null);

const queue = new SaveQueue(async (text) => {
  try {
    await store.setItem(SLOT, text);
    saveProblem.value = null;
  } catch (error) {
    saveProblem.value = `The game could not be saved, and any earlier save is as it was. This browser's storage may be full or blocked. (${messageOf(error)})`;
  }
});

/** Resolves to whether the game, as it is now, was stored. A designer's trial never replaces the player's save. */
export async function saveGame(game: Game): Promise<boolean> {
  if (isTrial.value) return true;
  await queue.write(writeSave(game));
  return saveProblem.value === null;
}

/** Both are missing when nothing has been saved. */
export interface Saved {
  game?: Game;
  problem?: string;
}

export async function loadSaved(): Promise<Saved> {
  try {
    await queue.idle;
    const text = await store.getItem<string>(SLOT);
    return text === null ? {} : { game: readSave(text) };
  } catch (error) {
    return {
      problem: `Your saved game could not be opened, and has been left as it is. ${messageOf(error)}`,
    };
  }
}
