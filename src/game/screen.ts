import { signal } from '@preact/signals';
import type { Game } from '../play/game.ts';
import type { Identity, PlayerModel } from '../player/model.ts';
import type { Said } from '../player/questionnaire.ts';
import type { Story } from '../story/story.ts';
import type { Locks } from '../world/locks.ts';
import { messageOf } from './widgets/words.ts';

/** Everything that the player chose for a new game. */
export interface Order {
  story: Story;
  seed: string;
  player: PlayerModel;
  said?: Said[];
  locks?: Locks;
  identity?: Identity;
  difficulty?: string;
  /** The finished game that it is the next chapter of. */
  follows?: Game;
}

type Screen =
  | { name: 'title' }
  | { name: 'setup' }
  | { name: 'loading'; order: Order }
  | { name: 'play'; game: Game }
  | { name: 'ending'; game: Game }
  | { name: 'fault'; message: string };

export const screen = signal<Screen>({ name: 'title' });

/** Whether the game was started from the studio, to which the title screen then gives way. */
export const isTrial = signal(false);

export function show(next: Screen): void {
  screen.value = next;
  if (next.name === 'title') isTrial.value = false;
}

export function showTrial(game: Game): void {
  isTrial.value = true;
  show({ name: 'play', game });
}

export function showFault(error: unknown): void {
  console.error(error);
  show({ name: 'fault', message: messageOf(error) });
}
