import { heading } from '../../core/maths.ts';
import type { Spot } from '../../world/world.ts';
import { strikePose } from '../actors.ts';
import type { GameEvent } from '../events.ts';
import type { Game } from '../game.ts';
import { hasKnack, measureOf } from '../growth/prowess.ts';
import { type Actor, ticksIn } from '../state.ts';
import { affront, finishOff, forceToYield } from './assault.ts';
import { changePhase } from './bosses.ts';
import { boutOf, canBeHit, difficultyOf, isDazed, phaseOf, slide } from './bout.ts';
import { alarmBystanders } from './bystanders.ts';
import { answerWound, blocks, collapses } from './manners.ts';
import type { Blow } from './state.ts';
import { beat } from './victory.ts';
import { cry } from './words.ts';

/** The share of their health that a blow takes from someone who is not fighting. */
const UNGUARDED = 0.22;
const DAZED_HARM = 1.5;
const STAGGER_SECONDS = 0.2;
const KNOCK_BACK_SECONDS = 0.13;
/** Long enough to get out of a crowd. */
const HERO_GRACE = ticksIn(0.6);
const FALLEN_SECONDS = 1.5;
const SECOND_WIND = { health: 0.3, grace: ticksIn(1.5) };
/** Each defeat in a row softens blows by this much, so that no fight is a wall. */
const MERCY = 0.25;

function wound(game: Game, target: Actor, blow: Blow, amount: number, events: GameEvent[]): void {
  const { state } = game;
  const { by, arm, heavy, slows } = blow;
  const damage = Math.max(1, Math.round(amount));
  target.health = Math.max(0, target.health - damage);
  target.struckAt = state.tick;
  state.lastBlow = state.tick;
  if (slows) boutOf(target).slowedUntil = state.tick + ticksIn(slows);
  events.push({ type: 'hit', actor: target.id, by, damage, arm, heavy });
  alarmBystanders(game, target, events);
}

function reel(game: Game, target: Actor, { knockBack, heavy }: Blow, from: Spot): void {
  const isSteady = target.role !== 'hero' && game.pack.creatures[target.creature].unflinching;
  if (knockBack === 0 || isSteady) return;
  const bout = boutOf(target);
  // An attack that has been wound up still falls, so that it must be dodged or broken and cannot just be outpaced.
  if ((bout.aim || bout.slide?.attack) && !heavy) return;
  bout.aim = null;
  slide(target, heading(from, target), knockBack, KNOCK_BACK_SECONDS);
  if (!isDazed(game, target)) strikePose(target, 'hurt', heavy ? 2 * STAGGER_SECONDS : STAGGER_SECONDS);
}

function hurtHero(game: Game, hero: Actor, blow: Blow, from: Spot, events: GameEvent[]): void {
  const { state } = game;
  const { combat } = state;
  if (state.tick < state.safeUntil) return;
  const { harm, canFall } = difficultyOf(game);
  const harmTaken = measureOf(game, 'harmTaken');
  state.safeUntil = state.tick + HERO_GRACE;
  wound(game, hero, blow, (blow.damage * harm * harmTaken) / (1 + MERCY * combat.losingRun), events);
  reel(game, hero, blow, from);
  if (hero.health > 0) return;

  if (!canFall) {
    hero.health = 1;
  } else if (hasKnack(game, 'second-wind') && !combat.hasHadSecondWind) {
    combat.hasHadSecondWind = true;
    hero.health = Math.ceil(hero.fullHealth * SECOND_WIND.health);
    state.safeUntil = state.tick + SECOND_WIND.grace;
    events.push({ type: 'second-wind', actor: hero.id });
  } else {
    combat.felledBy = blow.by;
    strikePose(hero, 'down', FALLEN_SECONDS);
    events.push({ type: 'fell', actor: hero.id });
  }
}

function hurtAlly(game: Game, ally: Actor, blow: Blow, from: Spot, events: GameEvent[]): void {
  if (game.state.tick < ally.struckAt + HERO_GRACE) return;
  wound(game, ally, blow, blow.damage * difficultyOf(game).harm, events);
  reel(game, ally, blow, from);
  if (ally.health > 0) return;
  // No health at all would mean that they had yielded to the hero.
  ally.health = 1;
  const bout = boutOf(ally);
  bout.isFloored = true;
  bout.aim = null;
  strikePose(ally, 'down', FALLEN_SECONDS);
  events.push({ type: 'fell', actor: ally.id }, cry(game, ally, 'knockedDown'));
}

function hurtFoe(game: Game, foe: Actor, blow: Blow, from: Spot, events: GameEvent[]): void {
  if (blocks(game, foe, blow, from)) {
    events.push({ type: 'blocked', actor: foe.id, by: blow.by });
    return;
  }
  const phase = phaseOf(game, foe);
  const weakness = (blow.arm && game.pack.creatures[foe.creature].takes[blow.arm]) ?? 1;
  const opening = isDazed(game, foe) ? DAZED_HARM : 1;
  foe.roused = true;
  wound(game, foe, blow, blow.damage * weakness * opening * difficultyOf(game).damage, events);
  if (foe.health > 0) {
    reel(game, foe, blow, from);
    answerWound(game, foe, events);
    changePhase(game, foe, phase, events);
  } else if (!collapses(game, foe, blow, events)) {
    beat(game, foe, events);
  }
}

/** A blow that comes from some spot lands on a foe, an ally or the hero. */
export function land(game: Game, target: Actor, blow: Blow, from: Spot, events: GameEvent[]): void {
  if (!canBeHit(target)) return;
  if (target.role === 'hero') hurtHero(game, target, blow, from, events);
  else if (target.hostile) hurtFoe(game, target, blow, from, events);
  else hurtAlly(game, target, blow, from, events);
}

/** The hero's blade lands on someone who is at peace. */
export function assault(game: Game, victim: Actor, hero: Actor, events: GameEvent[]): void {
  const hadYielded = victim.health === 0;
  const blow: Blow = { by: hero.id, damage: victim.fullHealth * UNGUARDED, knockBack: 0.5, arm: 'blade' };
  wound(game, victim, blow, blow.damage, events);
  if (victim.health > 0) reel(game, victim, blow, hero);
  else events.push({ type: 'fell', actor: victim.id });
  if (hadYielded) finishOff(game, victim, events);
  else if (victim.health === 0) forceToYield(game, victim, events);
  else affront(game, victim);
}
