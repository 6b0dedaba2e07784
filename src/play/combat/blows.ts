import { heading, leastBy } from '../../core/maths.ts';
import { learn } from '../../player/learning.ts';
import { apart, face, spotOf, strikePose } from '../actors.ts';
import { inSight } from '../footing.ts';
import { type Game, heroOf } from '../game.ts';
import { takeSpoils } from '../growth/rewards.ts';
import { type Actor, type GameEvent, ticksIn } from '../state.ts';
import { shove } from '../walking.ts';
import { affront, finishOff, forceToYield, stayHandAfterFight, victimWithin } from './assault.ts';

export const HERO_REACH = 1.8;
export const STRIKE_SECONDS = 0.2;

const HERO_DAMAGE = 10;
/** To someone who is not fighting. */
const UNGUARDED_DAMAGE = 30;
const HERO_REST = ticksIn(0.4);
const KNOCK_BACK = 0.7;
const STAGGER_SECONDS = 0.2;
/** A blow at arm's length lands whichever way the striker faces. */
const POINT_BLANK = 0.6;
/** Long enough to get out of a crowd. */
const HERO_GRACE = ticksIn(0.5);
const FALLEN_SECONDS = 1.5;

function isInArc(game: Game, striker: Actor, target: Actor, reach: number): boolean {
  const gap = apart(striker, target);
  if (gap > reach) return false;
  const toward = heading(striker, target);
  const isAhead = toward.x * striker.facing.x + toward.y * striker.facing.y > 0.1;
  return gap < POINT_BLANK || (isAhead && inSight(game, striker, target));
}

function wound(game: Game, target: Actor, by: Actor, damage: number, events: GameEvent[]): void {
  target.health = Math.max(0, target.health - damage);
  target.struckAt = game.state.tick;
  game.state.lastBlow = game.state.tick;
  events.push({ type: 'hit', actor: target.id, by: by.id, damage });
  if (target.health === 0) events.push({ type: 'fell', actor: target.id });
  if (target.role !== 'hero' && game.pack.creatures[target.creature].unflinching) return;

  shove(game, target, heading(by, target), KNOCK_BACK);
  // A blow that has been wound up still falls, so that it must be dodged and cannot just be outpaced.
  if (target.pose !== 'winding-up') strikePose(target, 'hurt', STAGGER_SECONDS);
}

function beat(game: Game, foe: Actor, events: GameEvent[]): void {
  const { state } = game;
  state.tally.fights++;
  foe.hostile = false;
  foe.roused = false;
  foe.route = [];
  foe.poseLeft = 0;
  stayHandAfterFight(game);
  const isStaged = state.scene?.foes.includes(foe.id);
  if (foe.role !== 'enemy') {
    if (!isStaged) forceToYield(game, foe, events);
    return;
  }

  if (!isStaged)
    learn(state.player, game.pack.staging.sidelines.fight, game.pack.director.learning.encounter);
  takeSpoils(game, foe.creature, spotOf(foe), events);
  state.actors = state.actors.filter((actor) => actor !== foe);
}

function assault(game: Game, victim: Actor, events: GameEvent[]): void {
  const hadYielded = victim.health === 0;
  wound(game, victim, heroOf(game), UNGUARDED_DAMAGE, events);
  if (hadYielded) finishOff(game, victim, events);
  else if (victim.health === 0) forceToYield(game, victim, events);
  else affront(game, victim);
}

/** The hero swings, turning to the nearest foe in reach so that aiming is never the hard part. */
export function heroStrikes(game: Game, events: GameEvent[]): void {
  const hero = heroOf(game);
  const near = game.state.actors.filter((actor) => actor.hostile && apart(hero, actor) <= HERO_REACH);
  const victim = victimWithin(game, HERO_REACH);
  const nearest = victim ?? leastBy(near, (foe) => apart(hero, foe));
  if (nearest) face(hero, nearest);
  strikePose(hero, 'striking', STRIKE_SECONDS);
  hero.restLeft = HERO_REST;
  events.push({ type: 'swung', actor: hero.id });

  if (victim) assault(game, victim, events);
  for (const foe of near.filter((each) => isInArc(game, hero, each, HERO_REACH))) {
    foe.roused = true;
    wound(game, foe, hero, HERO_DAMAGE, events);
    if (foe.health === 0) beat(game, foe, events);
  }
}

/** A foe's wound-up blow falls, in the direction that it was aimed. */
export function foeStrikes(game: Game, foe: Actor, events: GameEvent[]): void {
  const hero = heroOf(game);
  const { reach, damage, rest } = game.pack.creatures[foe.creature];
  strikePose(foe, 'striking', STRIKE_SECONDS);
  foe.restLeft = ticksIn(rest);
  events.push({ type: 'swung', actor: foe.id });
  if (game.state.tick < game.state.safeUntil || !isInArc(game, foe, hero, reach + 0.3)) return;

  game.state.safeUntil = game.state.tick + HERO_GRACE;
  wound(game, hero, foe, damage, events);
  if (hero.health === 0) strikePose(hero, 'down', FALLEN_SECONDS);
}
