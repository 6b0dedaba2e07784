import type { Plot } from '../director/plot.ts';
import { stayHandAfterSpeech } from './assault.ts';
import { mindCastMember } from './cast.ts';
import { foeStrikes } from './combat.ts';
import { restingPose } from './condition.ts';
import { takeCue } from './cueing.ts';
import { mindFoe } from './foes.ts';
import { type Game, heroOf } from './game.ts';
import { noteRegion, obey, recover, wakeAfterDefeat } from './hero.ts';
import { missDeadlines } from './progress.ts';
import { playScene } from './scene.ts';
import type { Actor, Command, GameEvent, GameState } from './state.ts';
import { stroll } from './strolling.ts';
import { heroHasControl, isInView } from './surroundings.ts';

/** Runs down an actor's timers. Says whether it is free to do something this tick. */
function passTime(game: Game, actor: Actor, events: GameEvent[]): boolean {
  if (actor.restLeft > 0) actor.restLeft--;
  if (actor.poseLeft > 0 && --actor.poseLeft > 0) return false;
  if (actor.hostile && actor.pose === 'winding-up') {
    foeStrikes(game, actor, events);
    return false;
  }
  actor.pose = restingPose(game, actor);
  return true;
}

function runHero(game: Game, command: Command, events: GameEvent[]): void {
  const hero = heroOf(game);
  if (!passTime(game, hero, events)) return;
  if (hero.health === 0) wakeAfterDefeat(game);
  else if (heroHasControl(game)) obey(game, command, events);
}

/** Story characters are always on their way somewhere. Everyone else sleeps when out of view. */
function runOthers(game: Game, events: GameEvent[]): void {
  const { actors, scene } = game.state;
  const inScene = scene?.step.args ?? [];
  const awake = actors.filter(
    (actor) => actor.role === 'cast' || isInView(game, actor) || scene?.foes.includes(actor.id),
  );
  // Nobody lands a blow on a hero who cannot answer it.
  const foesMayAct = heroHasControl(game);
  for (const actor of awake) {
    if (actor.role === 'hero' || (actor.hostile && !foesMayAct) || !passTime(game, actor, events)) continue;
    if (actor.hostile) mindFoe(game, actor, awake, events);
    else if (actor.role === 'local' && actor.pose === 'standing') stroll(game, actor);
    else if (actor.role === 'cast' && !inScene.includes(actor.id)) mindCastMember(game, actor);
  }
}

function endingOf({ outcomes, isDiverted }: Plot): GameState['ending'] {
  if (outcomes.length === 0) return 'fallback';
  return isDiverted ? 'alternative' : 'planned';
}

function runPlot(game: Game, events: GameEvent[]): void {
  const { state } = game;
  if (state.speech.length > 0 || heroOf(game).health === 0) return;
  if (state.scene) {
    playScene(game, state.scene, events);
  } else if (state.plot.steps.length === 0) {
    state.ending = endingOf(state.plot);
    events.push({ type: 'ended' });
  } else if (state.tick >= state.calmUntil) {
    missDeadlines(game, events);
    if (state.speech.length === 0) takeCue(game, events);
  }
}

/** Plays one tick, changing `game.state`, and returns what happened. While someone speaks, the clock stands still. */
export function step(game: Game, command: Command): GameEvent[] {
  const { state } = game;
  const events: GameEvent[] = [];
  if (state.ending) return events;
  if (state.speech.length > 0) {
    if (command.interact) {
      state.speech.shift();
      stayHandAfterSpeech(game);
    }
    return events;
  }
  state.tick++;
  runHero(game, command, events);
  runOthers(game, events);
  recover(game);
  noteRegion(game, events);
  runPlot(game, events);
  return events;
}
