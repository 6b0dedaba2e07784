import { heading, leastBy, type Point } from '../../core/maths.ts';
import { apart } from '../actors.ts';
import { waysOf } from '../combat/bout.ts';
import { perilsOf } from '../combat/perils.ts';
import type { Arm, Zone } from '../combat/state.ts';
import { along, clearWay, covers, sidewaysOf } from '../combat/zones.ts';
import type { Command } from '../command.ts';
import { type Game, heroOf } from '../game.ts';
import { type Actor, ticksIn } from '../state.ts';

const DODGE_WINDOW = ticksIn(0.2);
/** With a dodge still to come, it keeps attacking until then. Without one, it starts walking this early. */
const WALKING_WINDOW = ticksIn(0.6);
const CLOSE_QUARTERS = 2.6;
const BOW_SHOT = 4;
const CROWD = 3;

/** The clearest way off some marked ground. */
function wayOut(game: Game, zone: Zone): Point {
  const hero = heroOf(game);
  const { length } = game.pack.combat.dodge;
  const away = apart(zone, hero) > 0 ? heading(zone, hero) : hero.facing;
  const ways = [sidewaysOf(away), sidewaysOf(away, -1), away, { x: -away.x, y: -away.y }];
  const marked = [zone, ...game.state.combat.pools.map((pool) => pool.zone)];
  return leastBy(ways, (way) => {
    const room = clearWay(game, hero, way, length);
    return marked.filter((each) => covers(each, along(hero, way, room))).length * length - room;
  }) as Point;
}

/** What to do about marked ground, rushes, missiles and pools, if anything. */
export function evasion(game: Game): Command | undefined {
  const { combat, tick } = game.state;
  const [peril] = perilsOf(game);
  if (peril) {
    const canDodge = combat.dodgeAt < tick + peril.ticks;
    if (peril.ticks <= (canDodge ? DODGE_WINDOW : WALKING_WINDOW))
      return { move: wayOut(game, peril.zone), dodge: canDodge };
  }
  const pool = combat.pools.find(({ zone }) => covers(zone, heroOf(game)));
  return pool && { move: wayOut(game, pool.zone) };
}

/** The arm for a foe, by what a player learns of its kind in a fight or two. */
export function armFor(game: Game, target: Actor, foes: readonly Actor[]): Arm {
  const hero = heroOf(game);
  const gap = apart(hero, target);
  // Arrows and spells do not hurt those at peace, and a quarrel is at peace between its blows.
  if (!target.hostile || target.reaction) return 'blade';
  const { radius } = game.pack.combat.staff;
  const isInPool = game.state.combat.pools.some(({ zone }) => covers(zone, target));
  if (gap < game.pack.combat.blade.reach || (gap < CLOSE_QUARTERS && !isInPool)) return 'blade';
  const { takes } = game.pack.creatures[target.creature];
  const { shields, keepsAway } = waysOf(game, target).manners;
  const isCrowded = foes.filter((foe) => apart(foe, target) < radius).length >= CROWD;
  if (shields || isCrowded || (takes.staff ?? 1) > (takes.bow ?? 1)) return 'staff';
  return isInPool || keepsAway || gap > BOW_SHOT ? 'bow' : 'blade';
}
