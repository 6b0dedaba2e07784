import { leastBy } from '../../core/maths.ts';
import { apart } from '../actors.ts';
import type { GameEvent } from '../events.ts';
import type { Game } from '../game.ts';
import type { Actor } from '../state.ts';
import { MISSILE_WIDTH } from './attacks.ts';
import { land } from './blows.ts';
import { foesOf, gapTo, opponentsOf, partyOf } from './bout.ts';
import type { Missile } from './state.ts';
import { along, circleAt, covers } from './zones.ts';

/** Foes are easier to hit than the hero is. */
const FOE_GIRTH = 0.65;

function burst(game: Game, missile: Missile, radius: number, events: GameEvent[]): void {
  const zone = circleAt(missile, radius);
  events.push({ type: 'burst', zone, element: missile.element });
  for (const foe of foesOf(game))
    if (foe.hostile && covers(zone, foe)) land(game, foe, missile.blow, zone, events);
}

/** One tick of flight. Says whether the missile flies on. Whoever is at peace is not in its way. */
function fly(game: Game, missile: Missile, events: GameEvent[]): boolean {
  const { toward, blow, pierced, hostile } = missile;
  const stride = Math.min(missile.stride, missile.left);
  missile.x += toward.x * stride;
  missile.y += toward.y * stride;
  missile.left -= stride;
  const meets = (actor: Actor): boolean =>
    hostile ? apart(actor, missile) <= MISSILE_WIDTH / 2 : gapTo(game, missile, actor) <= FOE_GIRTH;
  const inTheWay = opponentsOf(game, hostile).filter(
    (actor) => meets(actor) && actor.pose !== 'dodging' && !pierced?.includes(actor.id),
  );
  const target = leastBy(inTheWay, (actor) => apart(actor, missile));
  if (!target && missile.left > 0) return true;

  if (missile.burst) burst(game, missile, missile.burst, events);
  else if (target) land(game, target, blow, along(target, toward, -1), events);
  if (target) pierced?.push(target.id);
  return pierced !== undefined && missile.left > 0;
}

/** One tick for everything that is in the air or has pooled on the ground. */
export function runHazards(game: Game, events: GameEvent[]): void {
  const { combat, tick } = game.state;
  if (combat.missiles.length + combat.pools.length === 0) return;
  combat.missiles = combat.missiles.filter((missile) => fly(game, missile, events));
  combat.pools = combat.pools.filter(({ until }) => tick < until);
  for (const { zone, blow } of combat.pools)
    for (const actor of partyOf(game)) if (covers(zone, actor)) land(game, actor, blow, zone, events);
}
