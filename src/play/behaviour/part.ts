import type { Spot } from '../../world/world.ts';
import type { GameEvent } from '../events.ts';
import type { Game } from '../game.ts';
import type { Actor, Scene } from '../state.ts';

/** Whom a behaviour is about, and where it plays. */
export interface Part {
  game: Game;
  who: Actor;
  other: Actor | undefined;
  /** Null outside a step of the plot. */
  scene: Scene | null;
  events: GameEvent[];
}

export const markOf = ({ scene }: Part, actor: Actor): Spot | undefined =>
  scene?.marks.find(({ id }) => id === actor.id)?.spot;
