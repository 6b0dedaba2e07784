import { leastBy } from '../../core/maths.ts';
import { apart, within } from '../actors.ts';
import { isFollowing } from '../cast.ts';
import { isFree } from '../condition.ts';
import type { GameEvent } from '../events.ts';
import { type Game, heroOf } from '../game.ts';
import type { Actor } from '../state.ts';
import { heroHasControl } from '../surroundings.ts';
import { windUp } from './attacks.ts';
import { boutOf, canBeHit } from './bout.ts';
import { keepApart, manoeuvre } from './footwork.ts';
import { cry } from './words.ts';

/** Allies fight whatever is this near the hero, and stray no further. */
const AT_HEROS_SIDE = 9;
const FIGHT_NEAR = 12;

/** Allies keep out of the hero's own quarrels. */
function foesNearHero(game: Game, range: number): Actor[] {
  const isNear = within(range, heroOf(game));
  return game.state.actors.filter(
    (actor) => actor.roused && actor.hostile && !actor.reaction && isNear(actor),
  );
}

const mayFight = (game: Game, ally: Actor): boolean =>
  !ally.reaction &&
  ally.health > 0 &&
  !game.state.scene?.step.args.includes(ally.id) &&
  isFollowing(game, ally) &&
  isFree(game, ally.id) &&
  heroHasControl(game);

export const isStillFighting = (game: Game, ally: Actor): boolean =>
  ally.role === 'cast' && mayFight(game, ally) && foesNearHero(game, FIGHT_NEAR).length > 0;

/** One tick at the hero's side. Says whether there was a fight to take part in. */
export function fightBeside(game: Game, ally: Actor, events: GameEvent[]): boolean {
  if (ally.bout?.isFloored) {
    ally.pose = 'down';
    return true;
  }
  const hero = heroOf(game);
  if (ally.stage !== null || apart(ally, hero) > FIGHT_NEAR) return false;
  const foes = foesNearHero(game, AT_HEROS_SIDE).filter(canBeHit);
  const quarry = leastBy(foes, (foe) => apart(ally, foe));
  if (!quarry || !mayFight(game, ally)) return false;
  boutOf(ally).isAlly = true;
  keepApart(game, ally, [hero, ...foes]);
  if (ally.restLeft > 0 || !windUp(game, ally, quarry, events))
    manoeuvre(game, ally, quarry, ally.restLeft > 0);
  return true;
}

/** After a fight, an ally is on their feet and none the worse. */
export function standDown(game: Game, ally: Actor, events: GameEvent[]): void {
  if (!ally.reaction) ally.health = ally.fullHealth;
  if (!ally.bout?.isFloored) return;
  ally.poseLeft = 0;
  events.push({ type: 'trick', actor: ally.id, trick: 'rose' }, cry(game, ally, 'backUp'));
}
