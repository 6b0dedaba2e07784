import type { Spot } from '../world/world.ts';
import type { GameEvent } from './events.ts';

/** Something that the action button would do at a spot. */
export interface Action {
  label: string;
  spot: Spot;
  begin(events: GameEvent[]): void;
}
