import { judgeFailure, judgeRefusal } from '../director/judge.ts';
import { trace } from '../director/links.ts';
import { afterSteps, type PlotStep } from '../director/plot.ts';
import { learn } from '../player/learning.ts';
import { truthOf } from '../story/facts.ts';
import { stagingOf } from '../story/staging.ts';
import { sequelTo } from './deadlines.ts';
import type { GameEvent } from './events.ts';
import { directorOf, type Game, stepWithId } from './game.ts';
import { perform } from './perform.ts';
import { mend } from './repairs.ts';
import { reviewSteps } from './review.ts';

/** Checks a step's preconditions. If they fail, the plot is repaired and the step must not be played. */
export function mayBegin(game: Game, step: PlotStep, events: GameEvent[]): boolean {
  const director = directorOf(game);
  if (director.rulebookFor(game.state).allows(step, { truth: truthOf(game.state.facts) })) return true;
  mend(game, judgeFailure(director, game.state), undefined, events);
  return false;
}

/** Works out what can be played now, or repairs the plot if the rest of it has become impossible. */
export function checkPlot(game: Game, events: GameEvent[]): void {
  const { state } = game;
  const director = directorOf(game);
  if (trace(director.rulebookFor(state), Object.keys(state.facts), state.plot).isWorkable) reviewSteps(game);
  else mend(game, judgeFailure(director, state), undefined, events);
}

/** A step of the plot takes effect. If that leaves the rest impossible, the plot is repaired. */
export function completeStep(game: Game, step: PlotStep, events: GameEvent[]): void {
  if (!mayBegin(game, step, events)) return;
  const { state, story, pack } = game;
  const director = directorOf(game);
  perform(game, step, { bearing: 'planned', step: step.id }, events);
  if (step.args[0] === story.hero)
    learn(state.player, stagingOf(pack.staging, step.verb).styles, director.rules.learning.planned);
  state.done.push(step.id);
  state.plot = afterSteps(state, [step.id]);
  checkPlot(game, events);
}

/** The hero's own steps that are ready. */
export const refusable = (game: Game): PlotStep[] =>
  game.state.ready.map((id) => stepWithId(game, id)).filter(({ args }) => args[0] === game.story.hero);

export function refuse(game: Game, id: number, events: GameEvent[]): void {
  const step = refusable(game).find((each) => each.id === id);
  if (!step) return;
  mend(game, judgeRefusal(directorOf(game), game.state, step), { deed: step, lapse: 'refused' }, events);
}

/** The hero has not come in time, and what they were to prevent happens. */
export function missDeadlines(game: Game, events: GameEvent[]): void {
  const missed = game.state.deadlines.find(({ tick }) => game.state.tick >= tick);
  if (!missed) return;
  const step = stepWithId(game, missed.step);
  const threat = judgeRefusal(directorOf(game), game.state, step, sequelTo(game, step));
  mend(game, threat, { deed: step, lapse: 'missed' }, events);
}
