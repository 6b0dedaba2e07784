import type { PlotStep } from '../director/plot.ts';
import type { Spot } from '../world/world.ts';
import { apart, face, putAt, spotOf } from './actors.ts';
import { playBeat } from './beats.ts';
import { isFree } from './condition.ts';
import { abandonScene, closeScene, playersOf } from './curtain.ts';
import { spotBeside } from './footing.ts';
import { type Game, heroOf, isDead } from './game.ts';
import { remark } from './lines.ts';
import { hostOf, spotOfStep } from './plot.ts';
import { mayBegin } from './progress.ts';
import { scriptOf } from './script.ts';
import { stageOf } from './stages.ts';
import { type Actor, type GameEvent, type Scene, ticksIn } from './state.ts';
import { followRoute, setOff } from './walking.ts';

/** A scene farther than this from the hero is shown as a cutaway. */
const WATCHING_RANGE = 10;
/** Anyone farther than this from a scene as it opens is found already there. */
const ENTRANCE_RANGE = 16;
const ENTRANCE_BUDGET = 900;
const ENTRANCE_SPEED = 4.5;
const LONGEST_ENTRANCE = ticksIn(5);
/** Near enough to talk without taking another step. */
const AT_ARMS_LENGTH = 2.3;
/** A hero who gets this far from a fight has left it. */
const FLED = 24;

/** Sends someone to stand beside the scene's spot. A hero who is free walks there or stays put. */
function callToMark(game: Game, actor: Actor, spot: Spot, taken: Spot[]): void {
  const gap = apart(actor, spot);
  const isPlaced = gap < AT_ARMS_LENGTH && gap > 0.9;
  const mark = isPlaced ? spotOf(actor) : spotBeside(game, spot, actor, taken);
  taken.push(mark);
  actor.route = [];
  if (isPlaced) return;
  const canWalk = gap < ENTRANCE_RANGE && !isDead(game, actor.id);
  if (canWalk) setOff(game, actor, mark, ENTRANCE_BUDGET);
  const isCarried = actor.role !== 'hero' || !isFree(game, actor.id);
  if (actor.route.length === 0 && isCarried) putAt(actor, mark);
}

export function openScene(game: Game, step: PlotStep, events: GameEvent[]): void {
  if (!mayBegin(game, step, events)) return;
  const { state } = game;
  const hero = heroOf(game);
  const spot = spotOf(spotOfStep(game, step));
  const players = playersOf(game, step);
  const host = players.find((actor) => actor.id === hostOf(game, step));
  if (host) putAt(host, spot);

  const bystanders = state.actors.filter(
    (actor) => !players.includes(actor) && apart(actor, spot) < ENTRANCE_RANGE,
  );
  const taken = [spot, ...bystanders.map(spotOf)];
  for (const actor of players) if (actor !== host) callToMark(game, actor, spot, taken);
  state.scene = {
    step,
    stage: stageOf(game, step),
    cutaway: !players.includes(hero) && apart(hero, spot) > WATCHING_RANGE,
    heroActs: step.args[0] === hero.id && isFree(game, hero.id),
    spot,
    beat: -1,
    elapsed: 0,
    foes: [],
  };
}

/** One tick of walking to the marks. Says whether everyone is there. */
function enter(game: Game, scene: Scene, players: Actor[]): boolean {
  const walking = players.filter((actor) => followRoute(game, actor, ENTRANCE_SPEED));
  if (walking.length > 0 && scene.elapsed < LONGEST_ENTRANCE) return false;
  for (const actor of players) {
    actor.route = [];
    if (!isDead(game, actor.id)) face(actor, players.find((other) => other !== actor) ?? scene.spot);
  }
  return true;
}

/** One tick of the scene in progress. */
export function playScene(game: Game, scene: Scene, events: GameEvent[]): void {
  const step = scene.step;
  if (scene.foes.length > 0 && apart(heroOf(game), scene.spot) > FLED) {
    abandonScene(game);
    remark(game, 'fled');
    return;
  }
  const script = scriptOf(game, step);
  if (scene.beat === script.length) {
    closeScene(game, scene, step);
    return;
  }
  const wasFighting = scene.foes.length > 0;
  const isOver =
    scene.beat < 0
      ? enter(game, scene, playersOf(game, step))
      : playBeat({ game, scene, step, events }, script[scene.beat]);
  scene.elapsed = isOver ? 0 : scene.elapsed + 1;
  if (isOver) scene.beat++;
  // A fight drifts, and the rest of its scene plays where it ended.
  if (isOver && wasFighting) scene.spot = spotOf(heroOf(game));
}
