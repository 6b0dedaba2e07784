import type { ReactionGoal } from '../../story/behaviours.ts';
import { resumeWalk } from '../cast.ts';
import { isUpset } from '../condition.ts';
import { type Game, isDead } from '../game.ts';
import type { Actor } from '../state.ts';
import { freshRun } from './run.ts';

/** Someone breaks off what they are doing to deal with `other`. */
export function provoke(actor: Actor, goal: ReactionGoal, other: Actor): void {
  actor.reaction = { goal, other: other.id, run: freshRun() };
}

/** Ends a reaction, however far it has got. Whoever was struck and lives has got over it. */
export function calm(game: Game, actor: Actor): void {
  if (isUpset(actor) && !isDead(game, actor.id)) actor.health = actor.fullHealth;
  actor.reaction = null;
  actor.hostile = false;
  actor.roused = false;
}

/** Someone goes back to their business. */
export function resume(game: Game, actor: Actor): void {
  const keptToRoute = actor.reaction?.goal === 'barred' && actor.route.length > 0;
  calm(game, actor);
  if (!keptToRoute) resumeWalk(game, actor);
}
