import { heading } from '../../core/maths.ts';
import type { Spot } from '../../world/world.ts';
import { face, makeEnemy, putAt, spotOf, strikePose } from '../actors.ts';
import type { GameEvent } from '../events.ts';
import { type Game, heroOf, randomFor } from '../game.ts';
import { type Actor, ticksIn } from '../state.ts';
import { boutOf, waysOf } from './bout.ts';
import type { Blow, Trick } from './state.ts';
import { dot, spotAbout } from './zones.ts';

const BLINK = { range: 4, every: ticksIn(3.5) };
const FLIGHT = ticksIn(2.5);
const FLOORED_SECONDS = 2.5;
const HEALTH_ON_RISING = 0.5;
const CALL = { range: 5, seconds: 0.7, below: 0.7 };
/** The cosine of the widest angle at which a shield turns a blow. */
const SHIELD_EDGE = 0.3;

/** More foes join the one that brings them on, in its scene if it has one. */
export function bringOn(game: Game, leader: Actor, creatures: readonly string[], range: number): Actor[] {
  const { actors, scene, tick } = game.state;
  return creatures.map((creature) => {
    const id = `brood#${tick}.${actors.length}.${leader.id}`;
    const random = randomFor(game, id);
    const spot = spotAbout(game, leader, range, random) ?? spotOf(leader);
    const foe = makeEnemy(game.pack, id, creature, spot, random);
    foe.roused = true;
    foe.restLeft = ticksIn(0.8);
    actors.push(foe);
    if (scene?.foes.includes(leader.id)) scene.foes.push(id);
    return foe;
  });
}

/** Says whether a trick that can be played once was still to be played. */
function spend(foe: Actor, trick: Trick, events: GameEvent[]): boolean {
  const { spent } = boutOf(foe);
  if (spent.includes(trick)) return false;
  spent.push(trick);
  events.push({ type: 'trick', actor: foe.id, trick });
  return true;
}

/** A shield is down from an attack to the end of the rest after it, and while its bearer reels. */
export function isGuarding(game: Game, foe: Actor): boolean {
  const isReady = foe.restLeft === 0 && foe.pose !== 'hurt';
  return foe.hostile && foe.roused && isReady && Boolean(waysOf(game, foe).manners.shields);
}

export function blocks(game: Game, foe: Actor, blow: Blow, from: Spot): boolean {
  if (blow.heavy || blow.arm === 'staff' || !isGuarding(game, foe)) return false;
  return dot(heading(foe, from), foe.facing) > SHIELD_EDGE;
}

function blink(game: Game, foe: Actor, events: GameEvent[]): void {
  const { tick, scene } = game.state;
  const bout = boutOf(foe);
  if (tick < bout.trickAt || bout.aim) return;
  // About the scene's own spot, so that a string of blinks cannot lead the hero out of the fight.
  const centre = scene?.foes.includes(foe.id) ? scene.spot : heroOf(game);
  const spot = spotAbout(game, centre, BLINK.range, randomFor(game, 'blink', foe.id, tick));
  if (!spot) return;
  bout.trickAt = tick + BLINK.every;
  bout.slide = null;
  putAt(foe, spot);
  face(foe, heroOf(game));
  events.push({ type: 'trick', actor: foe.id, trick: 'blinked' });
}

/** What a foe does about a wound that leaves it standing. */
export function answerWound(game: Game, foe: Actor, events: GameEvent[]): void {
  const { blinks, flees, calls } = waysOf(game, foe).manners;
  const share = foe.health / foe.fullHealth;
  if (calls && share < CALL.below && spend(foe, 'called', events)) {
    boutOf(foe).aim = null;
    strikePose(foe, 'gesturing', CALL.seconds);
    for (const { id } of bringOn(game, foe, Array(calls.count).fill(calls.for), CALL.range))
      events.push({ type: 'emote', actor: id, emote: 'anger' });
  }
  if (flees && share <= flees && spend(foe, 'fled', events))
    boutOf(foe).fleesUntil = game.state.tick + FLIGHT;
  if (blinks) blink(game, foe, events);
}

/** Says whether a felled foe only collapses, to get up again. A spell lays it for good. */
export function collapses(game: Game, foe: Actor, blow: Blow, events: GameEvent[]): boolean {
  if (!waysOf(game, foe).manners.rises || blow.arm === 'staff' || !spend(foe, 'collapsed', events))
    return false;
  const bout = boutOf(foe);
  bout.isFloored = true;
  bout.aim = null;
  foe.health = Math.ceil(foe.fullHealth * HEALTH_ON_RISING);
  strikePose(foe, 'down', FLOORED_SECONDS);
  return true;
}

export function split(game: Game, foe: Actor, events: GameEvent[]): void {
  const { splits } = waysOf(game, foe).manners;
  if (splits && spend(foe, 'split', events)) bringOn(game, foe, Array(splits.count).fill(splits.into), 1);
}
