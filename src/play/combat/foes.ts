import { leastBy } from '../../core/maths.ts';
import { apart } from '../actors.ts';
import type { GameEvent } from '../events.ts';
import { inSight } from '../footing.ts';
import { type Game, heroOf } from '../game.ts';
import { idle } from '../idling.ts';
import { type Actor, ticksIn } from '../state.ts';
import { setOff } from '../walking.ts';
import { hasNoticed } from '../ways/wits.ts';
import { windUp } from './attacks.ts';
import { boutOf, difficultyOf, isBoss, partyOf, waysOf } from './bout.ts';
import { CHASE_BUDGET, closeIn, flee, keepApart, manoeuvre } from './footwork.ts';

const LOSES_HERO = 10;
/** How far from home a wild enemy gives chase. */
const TETHER = 14;
/** One that has been hurt this lately does not lose interest, so it cannot be shot for nothing. */
const SMARTS_FOR = ticksIn(4);
/** In tiles: how much nearer an ally must be for a foe to turn on them instead of the hero. */
const PREFERS_HERO = 1.5;
const BURROW = { beyond: 2, surfacesAt: 0.7, pace: 1.5, longest: ticksIn(3), every: ticksIn(4) };

function watch(game: Game, foe: Actor, events: GameEvent[]): void {
  const { scene, tick } = game.state;
  const hero = heroOf(game);
  const gap = apart(foe, hero);
  if (scene?.foes.includes(foe.id)) {
    foe.roused = true;
  } else if (foe.roused) {
    const smarts = foe.struckAt > 0 && tick - foe.struckAt < SMARTS_FOR;
    foe.roused = smarts || (gap < LOSES_HERO && apart(foe, foe.home) < TETHER);
    if (foe.roused) return;
    boutOf(foe).buriedUntil = null;
    setOff(game, foe, foe.home, CHASE_BUDGET);
  } else if (hasNoticed(foe) && apart(foe, foe.home) < TETHER / 2 && inSight(game, foe, hero)) {
    foe.roused = true;
    events.push({ type: 'emote', actor: foe.id, emote: 'alarm' });
  }
}

/** Only so many attack at once, so that a crowd can be read. A boss waits for nobody. */
function hasTurn(game: Game, foe: Actor): boolean {
  let turnsLeft = difficultyOf(game).attackers;
  for (const other of game.state.actors) {
    const isMidAttack = other.bout?.aim ?? other.bout?.slide?.attack;
    if (other.hostile && isMidAttack && apart(foe, other) < TETHER && --turnsLeft === 0)
      return isBoss(game, foe);
  }
  return true;
}

/** Goes under the ground, and comes up beneath its quarry. Says whether it is down there. */
function tunnel(game: Game, foe: Actor, quarry: Actor, events: GameEvent[]): boolean {
  const { tick } = game.state;
  const bout = boutOf(foe);
  const gap = apart(foe, quarry);
  if (bout.buriedUntil === null) {
    if (tick < bout.trickAt || gap < BURROW.beyond || !waysOf(game, foe).manners.burrows) return false;
    bout.buriedUntil = tick + BURROW.longest;
    events.push({ type: 'trick', actor: foe.id, trick: 'burrowed' });
  } else if (gap < BURROW.surfacesAt || tick >= bout.buriedUntil) {
    bout.buriedUntil = null;
    bout.trickAt = tick + BURROW.every;
    bout.nextAttack = 0;
    events.push({ type: 'trick', actor: foe.id, trick: 'surfaced' });
    return false;
  }
  closeIn(game, foe, quarry, waysOf(game, foe).speed * BURROW.pace);
  return true;
}

/** One tick of fighting the hero's side. */
export function pressAttack(game: Game, foe: Actor, around: readonly Actor[], events: GameEvent[]): void {
  const bout = boutOf(foe);
  if (bout.isFloored) {
    bout.isFloored = false;
    events.push({ type: 'trick', actor: foe.id, trick: 'rose' });
  }
  const quarry = leastBy(
    partyOf(game),
    (each) => apart(foe, each) + (each.role === 'hero' ? 0 : PREFERS_HERO),
  );
  if (!quarry || tunnel(game, foe, quarry, events)) return;
  keepApart(game, foe, around);
  if (game.state.tick < bout.fleesUntil) {
    flee(game, foe, quarry);
    return;
  }
  const mayAttack = foe.restLeft === 0 && hasTurn(game, foe);
  if (!mayAttack || !windUp(game, foe, quarry, events)) manoeuvre(game, foe, quarry, !mayAttack);
}

/** One tick for anyone hostile. `around` is everyone who is awake. */
export function mindFoe(game: Game, foe: Actor, around: readonly Actor[], events: GameEvent[]): void {
  watch(game, foe, events);
  if (foe.roused || foe.bout?.isFloored) pressAttack(game, foe, around, events);
  else idle(game, foe);
}
