import { heading } from '../../core/maths.ts';
import { learn } from '../../player/learning.ts';
import { spotOf, strikePose } from '../actors.ts';
import type { GameEvent } from '../events.ts';
import { type Game, heroOf } from '../game.ts';
import { takeSpoils } from '../growth/rewards.ts';
import { type Actor, ticksIn } from '../state.ts';
import { walk } from '../walking.ts';
import { forceToYield, stayHandAfterFight } from './assault.ts';
import { boutOf } from './bout.ts';
import { split } from './manners.ts';
import { rareCry } from './words.ts';

const YIELDING = { kneels: 0.7, isGoneAfter: 2.4, speed: 6 };

/** An enemy stops fighting and leaves the game. A person is seen to yield and run; anything else is just gone. */
export function dismiss(game: Game, foe: Actor, events: GameEvent[]): void {
  const { state, pack } = game;
  foe.hostile = false;
  foe.roused = false;
  foe.bout = null;
  foe.wits = null;
  if (pack.creatures[foe.creature].person) {
    boutOf(foe).goneAt = state.tick + ticksIn(YIELDING.isGoneAfter);
    strikePose(foe, 'kneeling', YIELDING.kneels);
    events.push({ type: 'yielded', actor: foe.id }, ...rareCry(game, foe, 'yield'));
  } else {
    state.actors = state.actors.filter((actor) => actor !== foe);
    events.push({ type: 'fell', actor: foe.id });
  }
}

export const isRunningOff = ({ bout }: Actor): boolean => Boolean(bout?.goneAt);

export function runOff(game: Game, actor: Actor): void {
  walk(game, actor, heading(heroOf(game), actor), YIELDING.speed);
}

/** A foe has no health left. */
export function beat(game: Game, foe: Actor, events: GameEvent[]): void {
  const { state, pack } = game;
  const isStaged = state.scene?.foes.includes(foe.id);
  state.tally.fights++;
  foe.route = [];
  foe.poseLeft = 0;
  stayHandAfterFight(game);
  if (foe.role === 'enemy') {
    if (!isStaged) learn(state.player, pack.staging.sidelines.fight, pack.director.learning.encounter);
    takeSpoils(game, foe.creature, spotOf(foe), events, foe.wits?.purse ?? undefined);
    split(game, foe, events);
    dismiss(game, foe, events);
    return;
  }

  foe.hostile = false;
  foe.roused = false;
  events.push({ type: 'fell', actor: foe.id });
  if (!isStaged) {
    forceToYield(game, foe, events);
    return;
  }
  state.combat.losingRun = 0;
  takeSpoils(game, foe.creature, spotOf(foe), events, foe.wits?.purse ?? undefined);
  foe.wits = null;
}
