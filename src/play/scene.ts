import type { PlotStep } from '../director/plot.ts';
import { PLAY_SCENE } from '../story/behaviours.ts';
import type { Placed, Spot } from '../world/world.ts';
import { apart, spotOf } from './actors.ts';
import { agentFor } from './behaviour/agent.ts';
import { pursue } from './behaviour/interpreter.ts';
import { calm, provoke } from './behaviour/provoking.ts';
import { freshRun } from './behaviour/run.ts';
import { isFree, isUpset } from './condition.ts';
import { breakOffScene, closeScene, playersOf } from './curtain.ts';
import type { GameEvent } from './events.ts';
import { findActor, type Game, heroOf } from './game.ts';
import { remark } from './lines.ts';
import { hostOf, spotOfStep } from './plot.ts';
import { completeStep, mayBegin } from './progress.ts';
import { spotBeside } from './routes.ts';
import { scriptOf } from './script.ts';
import { stageOf } from './stages.ts';
import { type Actor, type Scene, ticksIn } from './state.ts';

/** A scene that opens farther than this from the hero is shown as a cutaway. */
const WATCHING_RANGE = 8;
/** So is the rest of one that an onlooker leaves this far behind. */
const OUT_OF_EARSHOT = 14;
const CROWD_RANGE = 16;
/** Near enough to talk without taking another step. */
const AT_ARMS_LENGTH = 2.3;
/** A hero who gets this far from a fight has left it. */
const FLED = 24;
/** Whatever its behaviours say, a scene goes no longer than this without a line or a fight. */
const LONGEST_LULL = ticksIn(30);

/** The host stands on the scene's spot, and the others beside it. */
function marksFor(game: Game, step: PlotStep, spot: Spot): Placed[] {
  const players = playersOf(game, step);
  const host = hostOf(game, step);
  const bystanders = game.state.actors.filter(
    (actor) => !players.includes(actor) && apart(actor, spot) < CROWD_RANGE,
  );
  const taken = [spot, ...bystanders.map(spotOf)];
  return players.map((actor) => {
    if (actor.id === host) return { id: host, spot: spotOf(spot) };
    const gap = apart(actor, spot);
    const mark = gap < AT_ARMS_LENGTH && gap > 0.9 ? spotOf(actor) : spotBeside(game, spot, actor, taken);
    taken.push(mark);
    return { id: actor.id, spot: mark };
  });
}

export function openScene(game: Game, step: PlotStep, events: GameEvent[]): void {
  if (!mayBegin(game, step, events)) return;
  const hero = heroOf(game);
  const spot = spotOf(spotOfStep(game, step));
  const players = playersOf(game, step);
  for (const actor of players) {
    calm(game, actor);
    actor.route = [];
  }
  const cutaway = !players.includes(hero) && apart(hero, spot) > WATCHING_RANGE;
  game.state.scene = {
    step,
    stage: stageOf(game, step),
    cutaway,
    onlooking: !cutaway && !players.includes(hero) && isFree(game, hero.id),
    heroActs: step.args[0] === hero.id && isFree(game, hero.id),
    spot,
    marks: marksFor(game, step, spot),
    script: scriptOf(game, step),
    run: freshRun(),
    lull: 0,
    foes: [],
  };
}

/** The hero has struck one of the players, and the others are left with nobody to play to. */
function interrupt(game: Game, scene: Scene, victim: Actor): void {
  const isDone = game.state.done.includes(scene.step.id);
  breakOffScene(game);
  if (isDone) return;
  for (const actor of playersOf(game, scene.step))
    if (actor.role !== 'hero' && !actor.reaction && isFree(game, actor.id))
      provoke(actor, 'deserted', victim);
}

/** A scene whose behaviours have failed or stalled still does its deed. */
function finish(game: Game, scene: Scene, events: GameEvent[]): void {
  if (!game.state.done.includes(scene.step.id)) completeStep(game, scene.step, events);
  if (game.state.scene === scene) closeScene(game, scene, scene.step);
}

/** A fight drifts, and the rest of its scene plays where it ended. */
function countFoes(game: Game, scene: Scene): void {
  if (scene.foes.length === 0) return;
  scene.foes = scene.foes.filter((id) => findActor(game, id)?.hostile);
  if (scene.foes.length === 0) scene.spot = spotOf(heroOf(game));
}

/** One tick of the scene in progress. */
export function playScene(game: Game, scene: Scene, events: GameEvent[]): void {
  const gap = apart(heroOf(game), scene.spot);
  if (scene.foes.length > 0 && gap > FLED) {
    breakOffScene(game);
    remark(game, 'fled');
    return;
  }
  if (scene.onlooking && gap > OUT_OF_EARSHOT) Object.assign(scene, { onlooking: false, cutaway: true });
  countFoes(game, scene);

  const players = playersOf(game, scene.step);
  const [who = heroOf(game), other] = players;
  const status = pursue(agentFor({ game, who, other, scene, events }), PLAY_SCENE, scene.run);
  // A repair may have called the scene off.
  if (game.state.scene !== scene) return;
  scene.lull = scene.foes.length > 0 || game.state.speech.length > 0 ? 0 : scene.lull + 1;
  if (status === 'running' && scene.lull < LONGEST_LULL) return;
  const victim = players.find(isUpset);
  if (victim) interrupt(game, scene, victim);
  else finish(game, scene, events);
}
