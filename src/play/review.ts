import type { PlotStep } from '../director/plot.ts';
import { stagingOf } from '../story/staging.ts';
import { placeOf } from '../story/story.ts';
import { spotOf } from './actors.ts';
import { reviewCast } from './cast.ts';
import { reviewDeadlines } from './deadlines.ts';
import { type Game, itemIn } from './game.ts';
import { placeAt } from './places.ts';
import { readySteps, spotOfStep } from './plot.ts';
import { gatesBarring, outerStageOf, stageOf, staysShut } from './stages.ts';

/** An item behind a gate that will never open turns up in front of it. Nobody has seen where it lay. */
function bringWithinReach(game: Game, step: PlotStep): void {
  if (stagingOf(game.pack.staging, step.verb).at !== 'item') return;
  const item = game.state.items.find(({ id }) => id === itemIn(step));
  const gate = item && gatesBarring(game, item.spot).find((each) => staysShut(game, each, step));
  if (!item || !gate) return;
  const { marks } = game.world.stages[stageOf(game, step) ?? outerStageOf(game, gate.place)];
  item.spot = spotOf(marks[marks.length - 1 - (game.state.items.indexOf(item) % marks.length)]);
}

/** A step that roams is said to happen wherever it now would. */
function locateSteps(game: Game): void {
  const steps = game.state.plot.steps.map((step) => {
    const place = step.roams ? placeAt(game, spotOfStep(game, step)) : placeOf(step);
    return place === placeOf(step) ? step : { ...step, args: step.args.with(-1, place) };
  });
  game.state.plot = { ...game.state.plot, steps };
}

/** After the plot has changed, works out what can be played now. */
export function reviewSteps(game: Game): void {
  for (const step of game.state.plot.steps) bringWithinReach(game, step);
  game.state.ready = readySteps(game);
  game.state.deadlines = game.state.deadlines.filter(({ step }) => game.state.ready.includes(step));
}

/** Between scenes: sends everyone to where the plot now needs them, and starts any clocks. */
export function reviewPlot(game: Game): void {
  reviewCast(game);
  locateSteps(game);
  reviewDeadlines(game);
}
