import { signal } from '@preact/signals';
import type { Origin } from '../pack/invitation.ts';
import type { Game } from '../play/game.ts';
import type { Recording } from '../play/replay.ts';
import type { Identity, PlayerModel } from '../player/model.ts';
import type { Said } from '../player/questionnaire.ts';
import type { Story } from '../story/story.ts';
import type { Locks } from '../world/locks.ts';

/** Everything that the player chose for a new game. */
export interface Order {
  story: Story;
  seed: string;
  player: PlayerModel;
  said?: Said[];
  locks?: Locks;
  identity?: Identity;
  difficulty?: string;
  origin?: Origin;
  /** The finished game that it is the next chapter of. */
  follows?: Game;
}

export interface Mishap {
  error: unknown;
  /** Of the game that was being played. */
  recording?: Recording;
}

type Screen =
  | { name: 'title' }
  | { name: 'setup'; step?: 'Hero' }
  | { name: 'loading'; order: Order }
  | { name: 'play'; game: Game }
  | { name: 'ending'; game: Game }
  | { name: 'fault'; mishap: Mishap };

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

/** Set for as long as a game is on the screen. */
export const liveRecording = signal<Recording | undefined>(undefined);

export function showFault(error: unknown): void {
  console.error(error);
  // One fault can set off others, and the first is the one to report.
  if (screen.value.name !== 'fault')
    show({ name: 'fault', mishap: { error, recording: liveRecording.value } });
}
