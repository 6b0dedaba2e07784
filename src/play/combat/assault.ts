import { leastBy } from '../../core/maths.ts';
import { isTrue } from '../../story/facts.ts';
import { apart } from '../actors.ts';
import { calm, provoke } from '../behaviour/provoking.ts';
import { isUnseen, isUpset } from '../condition.ts';
import type { GameEvent } from '../events.ts';
import { inSight } from '../footing.ts';
import { commit } from '../freedom.ts';
import { type Game, heroOf, isDead } from '../game.ts';
import { placeAt } from '../places.ts';
import { type Actor, ticksIn } from '../state.ts';

/** With an enemy this near, a swing is meant for the enemy. */
const THICK_OF_A_FIGHT = 6;
/** Time for the player to let go of the button. */
const AFTER_A_FIGHT = ticksIn(1.5);
const AFTER_SPEECH = ticksIn(0.6);
const GRACE = ticksIn(1.5);
const HEAD_START = ticksIn(3);

function stayHand({ state }: Game, ticks: number): void {
  state.carefulUntil = Math.max(state.carefulUntil, state.tick + ticks);
}

export const stayHandAfterFight = (game: Game): void => stayHand(game, AFTER_A_FIGHT);
export const stayHandAfterSpeech = (game: Game): void => stayHand(game, AFTER_SPEECH);

/** The peaceful person whom a swing would land on, if it can only be meant for them. */
export function victimWithin(game: Game, reach: number): Actor | undefined {
  const { actors, scene, tick, carefulUntil } = game.state;
  const hero = heroOf(game);
  const isEnemyClose = actors.some(
    (actor) =>
      actor.hostile && apart(hero, actor) < THICK_OF_A_FIGHT && (actor.roused || inSight(game, hero, actor)),
  );
  if (tick < carefulUntil || isEnemyClose || (scene?.foes.length ?? 0) > 0) return undefined;

  const near = actors.filter(
    (actor) =>
      (actor.role === 'cast' || actor.role === 'local') &&
      apart(hero, actor) <= reach &&
      !isDead(game, actor.id) &&
      !isUnseen(game, actor.id) &&
      inSight(game, hero, actor),
  );
  return leastBy(near, (actor) => apart(hero, actor));
}

function commitAgainst(game: Game, verb: string, victim: Actor, events: GameEvent[]): boolean {
  return commit(game, { verb, args: [game.story.hero, victim.id, placeAt(game, victim)] }, events);
}

function getAway(game: Game, victim: Actor): void {
  victim.health = victim.fullHealth;
  provoke(victim, 'spared', heroOf(game));
  stayHand(game, HEAD_START);
}

/** A blow that leaves someone standing. More blows do not start their answer to it afresh. */
export function affront(game: Game, victim: Actor): void {
  if (!isUpset(victim)) provoke(victim, 'struck', heroOf(game));
}

/** Someone whom the story did not ask the hero to fight has no health left. */
export function forceToYield(game: Game, victim: Actor, events: GameEvent[]): void {
  stayHand(game, GRACE);
  provoke(victim, 'beaten', heroOf(game));
  const yields =
    isTrue(game.state.facts, 'subdued', victim.id) || commitAgainst(game, 'subdue', victim, events);
  if (!yields) getAway(game, victim);
}

/** The blow after they have yielded. */
export function finishOff(game: Game, victim: Actor, events: GameEvent[]): void {
  stayHand(game, GRACE);
  if (commitAgainst(game, 'kill', victim, events)) calm(game, victim);
  else getAway(game, victim);
}
