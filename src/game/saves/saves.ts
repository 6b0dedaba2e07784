import { signal } from '@preact/signals';
import localforage from 'localforage';
import type { Game } from '../../play/game.ts';
import { writeSave } from '../../play/save.ts';
import { isTrial } from '../screen.ts';
import { type Label, type Summary, summaryOf } from './label.ts';
import { likenessOf } from './likeness.ts';
import { SaveQueue } from './save-queue.ts';
import { Slot } from './slot.ts';

// Left to choose, localforage can pick another driver on the next visit and so hide the saves.
const shelf = localforage.createInstance({ name: 'plotlands', driver: localforage.INDEXEDDB });

const NEWS_MS = 12_000;
const NOT_SAVED =
  "The game could not be saved: this browser's storage is full or blocked. Earlier saves are as they were. “Export the save”, in the pause menu, keeps this one as a file.";
const MOVED =
  'This game was also played in another tab. From here on it is saved separately, so both are kept.';
const EARLIER = 'The latest save was damaged, so the game goes on from the one before it.';

/** Why the latest save was not written, or null if it was. */
export const saveProblem = signal<string | null>(null);
/** Something about their saves that the player should know, for a while. */
export const saveNews = signal<string | null>(null);

function announce(news: string): void {
  saveNews.value = news;
  setTimeout(() => {
    if (saveNews.value === news) saveNews.value = null;
  }, NEWS_MS);
}

/** Where a game is saved, and the last picture of it. */
interface Keeping {
  slot: Slot;
  picture?: string;
}

const keepings = new WeakMap<Game, Keeping>();

/** A new game or chapter gets a new slot, so that none is ever replaced. */
export function keepingOf(game: Game): Keeping {
  const keeping = keepings.get(game) ?? { slot: new Slot(shelf), picture: likenessOf(game) };
  keepings.set(game, keeping);
  return keeping;
}

export const saveInPlaceOf = (earlier: Game, game: Game): void => void keepings.set(game, keepingOf(earlier));

const queue = new SaveQueue<{ slot: Slot; save: string; summary: Summary }>(
  async ({ slot, save, summary }) => {
    try {
      if ((await slot.write(save, summary)).hasMoved) announce(MOVED);
      saveProblem.value = null;
    } catch (error) {
      console.warn(error);
      saveProblem.value = NOT_SAVED;
    }
  },
);

/** Resolves to whether the game, as it is now, was stored. A designer's trial never is. */
export async function saveGame(game: Game, save = writeSave(game)): Promise<boolean> {
  if (isTrial.value) return true;
  const { slot, picture } = keepingOf(game);
  await queue.write({ slot, save, summary: summaryOf(game, picture) });
  return saveProblem.value === null;
}

/** Stores a game in a slot of its own, which playing on will not change. It is marked as `kind` until it is played. */
export async function saveCopy(game: Game, kind: 'Copy' | 'Imported' = 'Copy'): Promise<void> {
  const summary = summaryOf(game, keepingOf(game).picture);
  summary.standing = `${kind} · ${summary.standing}`;
  try {
    await new Slot(shelf).write(writeSave(game), summary);
  } catch (cause) {
    throw new Error("It could not be stored: this browser's storage is full or blocked.", { cause });
  }
}

export interface Saved {
  slot: Slot;
  label?: Label;
}

export async function savedGames(): Promise<Saved[]> {
  await queue.idle;
  try {
    return await Slot.allOn(shelf);
  } catch (cause) {
    throw new Error("This browser's storage is blocked. You can play, but only an exported save will last.", {
      cause,
    });
  }
}

export async function openSaved({ slot, label }: Saved): Promise<Game> {
  const { game, isEarlier } = await slot.open();
  keepings.set(game, { slot, picture: label?.picture });
  if (isEarlier) announce(EARLIER);
  return game;
}

/** Without this, a browser may clear a site's storage when it wants room. It is offered only to secure pages. */
export const askForLastingStorage = async (): Promise<boolean> =>
  (await navigator.storage?.persist?.()) ?? false;
