import { argumentsOf, fact, isTrue, testOf } from '../story/facts.ts';
import { findActor, type Game, isDead } from './game.ts';
import type { Actor, Pose } from './state.ts';

const confined = testOf('confined');
const swallowed = testOf('swallowed');
const subdued = testOf('subdued');

export const isCaptive = (game: Game, id: string): boolean => confined(game.state.facts, id);

/** Whether a character can go where they please. */
export const isFree = (game: Game, id: string): boolean => !isDead(game, id) && !isCaptive(game, id);

/**
 * Whether someone is indoors, under the ground, or inside someone who has yet to be beaten.
 * A caller who has their actor can spare the search for it.
 */
export function isUnseen(game: Game, id: string, known?: Actor): boolean {
  const actor = id.includes('#') ? (known ?? findActor(game, id)) : undefined;
  if (actor?.routine?.isHidden || actor?.bout?.buriedUntil) return true;
  const { facts } = game.state;
  const holdsOut = ([captive, captor]: string[]): boolean =>
    captive === id && !isTrue(facts, 'defeated', captor);
  return swallowed(facts, id) && argumentsOf(facts, 'captive').some(holdsOut);
}

/** Whether someone has been struck, and has not yet got over it. */
export const isUpset = ({ reaction }: Actor): boolean =>
  reaction !== null && ['struck', 'beaten', 'spared'].includes(reaction.goal);

/** Someone whom the story had subdued stays down. One who was beaten outside it gets up again. */
function isCowed({ state: { facts, providers, chronicle } }: Game, actor: Actor): boolean {
  if (actor.role === 'hero' || actor.hostile || !subdued(facts, actor.id)) return false;
  return Boolean(chronicle[providers[fact('subdued', actor.id)] - 1]?.step);
}

/** The pose that the story's facts leave an actor in. */
export function restingPose(game: Game, actor: Actor): Pose {
  if (actor.role === 'enemy') return 'standing';
  if (isDead(game, actor.id)) return 'down';
  return isCowed(game, actor) || actor.health === 0 || isCaptive(game, actor.id) ? 'kneeling' : 'standing';
}
