import { apart, putAt, spotOf, strikePose } from '../actors.ts';
import type { GameEvent } from '../events.ts';
import { doorAt } from '../footing.ts';
import { findActor, type Game } from '../game.ts';
import { type Actor, ticksIn } from '../state.ts';
import { heroHasControl } from '../surroundings.ts';
import { shove } from '../walking.ts';
import { isStillFighting, standDown } from './allies.ts';
import { blowOf } from './attacks.ts';
import { land } from './blows.ts';
import { opponentsOf } from './bout.ts';
import { mentionDefeat } from './condolence.ts';
import { recover } from './health.ts';
import { runHazards } from './missiles.ts';
import type { Bout } from './state.ts';
import { dismiss } from './victory.ts';
import { along, dot } from './zones.ts';

const DAZED_SECONDS = 2;
/** A rush that makes less than this share of its stride has met a wall. */
const STOPPED = 0.6;

function carry(game: Game, actor: Actor, bout: Bout, events: GameEvent[]): void {
  const { slide } = bout;
  if (!slide) return;
  const from = spotOf(actor);
  shove(game, actor, slide.toward, slide.stride);
  // A door is gone through only on foot, so nobody must be left standing in one.
  if (doorAt(game, actor.area, actor.x, actor.y)) putAt(actor, from);
  if (--slide.left === 0) bout.slide = null;
  if (!slide.attack) return;

  const attack = game.pack.attacks[slide.attack];
  for (const target of opponentsOf(game, actor.hostile)) {
    if (apart(actor, target) > attack.width / 2 || slide.struck.includes(target.id)) continue;
    slide.struck.push(target.id);
    land(game, target, blowOf(game, actor, attack), along(target, slide.toward, -1), events);
  }
  if (dot({ x: actor.x - from.x, y: actor.y - from.y }, slide.toward) >= slide.stride * STOPPED) return;
  bout.slide = null;
  if (attack.kind !== 'charge') return;
  bout.dazedUntil = game.state.tick + ticksIn(DAZED_SECONDS);
  strikePose(actor, 'hurt', DAZED_SECONDS);
  events.push({ type: 'dazed', actor: actor.id });
}

function runBout(game: Game, actor: Actor, bout: Bout, isLive: boolean, events: GameEvent[]): void {
  const { state } = game;
  if (isLive || !bout.slide?.attack) carry(game, actor, bout, events);
  if (actor.role === 'hero') return;
  if (actor.pose !== 'winding-up') bout.aim = null;
  if (bout.goneAt !== null) {
    if (state.tick < bout.goneAt) return;
    state.actors = state.actors.filter((each) => each !== actor);
    events.push({ type: 'trick', actor: actor.id, trick: 'vanished' });
  } else if (actor.hostile) {
    if (bout.master !== null && !findActor(game, bout.master)?.hostile) dismiss(game, actor, events);
  } else if (bout.isAlly ? !isStillFighting(game, actor) : !bout.slide || bout.slide.attack) {
    if (bout.isAlly) standDown(game, actor, events);
    actor.bout = null;
    actor.stature = null;
  }
}

/** One tick of all in a fight that goes on by itself, after everyone has had their say. */
export function runCombat(game: Game, events: GameEvent[]): void {
  const { actors, combat } = game.state;
  // Nobody lands a blow on a hero who cannot answer it.
  const isLive = heroHasControl(game);
  for (const actor of actors) if (actor.bout) runBout(game, actor, actor.bout, isLive, events);
  if (isLive) runHazards(game, events);
  else Object.assign(combat, { missiles: [], pools: [], pressed: {} });
  recover(game);
  mentionDefeat(game, events);
}
