import type { PlotStep } from '../director/plot.ts';
import { spotOf } from './actors.ts';
import { isUpset } from './condition.ts';
import { castMember, type Game, peopleIn } from './game.ts';
import { reviewPlot } from './review.ts';
import { type Actor, type Scene, ticksIn } from './state.ts';

const PAUSE_BETWEEN_SCENES = ticksIn(0.7);

export const playersOf = (game: Game, step: PlotStep): Actor[] =>
  peopleIn(step).map((id) => castMember(game, id));

export function dismissWave({ state }: Game, scene: Scene): void {
  state.actors = state.actors.filter((actor) => actor.role !== 'enemy' || !scene.foes.includes(actor.id));
}

/** Everyone stays where the scene left them until the plot sends them on. */
function clearStage(game: Game, scene: Scene): void {
  const { state } = game;
  for (const actor of playersOf(game, scene.step)) {
    if (actor.role === 'hero') continue;
    actor.hostile = false;
    actor.roused = false;
    actor.poseLeft = 0;
    actor.route = [];
    actor.stage = scene.stage;
    actor.home = spotOf(actor);
    if (actor.health === 0 && !isUpset(actor)) actor.health = actor.fullHealth;
  }
  dismissWave(game, scene);
  state.scene = null;
  state.calmUntil = state.tick + PAUSE_BETWEEN_SCENES;
}

export function closeScene(game: Game, scene: Scene, step: PlotStep): void {
  const { state } = game;
  clearStage(game, scene);
  for (const actor of playersOf(game, step))
    if (actor.role !== 'hero' && !isUpset(actor)) actor.health = actor.fullHealth;
  state.company = state.company.filter((id) => !step.args.includes(id));
  reviewPlot(game);
}

/** Calls off a fight that the hero lost or left. A story character keeps their wounds for the next try. */
export function abandonScene(game: Game): void {
  const { scene } = game.state;
  if (!scene) return;
  clearStage(game, scene);
  for (const { id, spot } of scene.marks) {
    const actor = castMember(game, id);
    if (actor.role === 'cast') actor.home = spotOf(spot);
  }
}

/** Cuts a scene short. If its deed is not yet done, it will be played again. */
export function breakOffScene(game: Game): void {
  const { scene, done } = game.state;
  if (scene && done.includes(scene.step.id)) closeScene(game, scene, scene.step);
  else abandonScene(game);
}
