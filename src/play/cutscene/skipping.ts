import type { GameEvent } from '../events.ts';
import type { Game } from '../game.ts';
import { step } from '../step.ts';
import { isBeingWatched } from '../surroundings.ts';

/** Whether the player is only watching or reading, with no reply to give. */
export function isSkippable(game: Game): boolean {
  const { speech, ending } = game.state;
  return !ending && !speech[0]?.choices && (isBeingWatched(game) || speech.length > 1);
}

/** Plays on at once to the next reply, fight or curtain. It sends what a patient player sends, so nothing is changed. */
export function skip(game: Game): GameEvent[] {
  const { state } = game;
  const events: GameEvent[] = [];
  const { scene } = state;
  const goesOn = (): boolean =>
    state.speech.length > 0 ? !state.speech[0].choices : state.scene === scene && isBeingWatched(game);
  while (!state.ending && goesOn()) events.push(...step(game, { interact: state.speech.length > 0 }));
  return events;
}
