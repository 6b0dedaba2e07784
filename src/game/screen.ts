import { signal } from '@preact/signals';
import type { Game } from '../play/game.ts';
import type { Identity, PlayerModel } from '../player/model.ts';
import type { Story } from '../story/story.ts';
import { messageOf } from './widgets/words.ts';

/** Everything that the player chose for a new game. */
export interface Order {
  story: Story;
  seed: string;
  player: PlayerModel;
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

export function show(next: Screen): void {
  screen.value = next;
}

export function showFault(error: unknown): void {
  console.error(error);
  show({ name: 'fault', message: messageOf(error) });
}
