import type { Activity } from '../../pack/routines.ts';
import type { Game } from '../game.ts';
import type { Actor } from '../state.ts';
import type { Routine } from './day.ts';

export type Keeper = Actor & { routine: Routine };

export const keepsRoutine = (actor: Actor): actor is Keeper => actor.routine !== null;

export const localIndexOf = ({ id }: Pick<Actor, 'id'>): number => Number(id.slice(id.indexOf('#') + 1));

/** What someone is doing or on the way to, unless they are on an errand. */
export function activityOf({ pack }: Game, { routine }: Actor): Activity | undefined {
  return routine?.chore && !routine.errand ? pack.routines.activities[routine.chore.activity] : undefined;
}
