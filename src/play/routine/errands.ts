import type { Spot } from '../../world/world.ts';
import { spotOf } from '../actors.ts';
import { type Game, isDead } from '../game.ts';
import type { Actor } from '../state.ts';
import { hasArrived, redirect } from './keeping.ts';
import { keepsRoutine } from './routine.ts';

/**
 * Takes a local from their routine, even from their bed, to go to a spot and wait there. It says whether they
 * went: nobody goes who is dead, lost or reacting to something.
 */
export function sendOnErrand(game: Game, actor: Actor, to: Spot): boolean {
  if (!keepsRoutine(actor) || actor.routine.isLost || actor.reaction || isDead(game, actor.id)) return false;
  actor.routine.errand = spotOf(to);
  redirect(game, actor);
  return true;
}

export const hasReachedErrand = (actor: Actor): boolean =>
  Boolean(actor.routine?.errand) && hasArrived(actor);

/** Ends an errand. Within a moment they turn to whatever the hour asks of them. */
export function handBack({ routine }: Actor): void {
  if (routine) routine.errand = null;
}
