import { distance } from '../core/maths.ts';
import { supportOf } from '../director/links.ts';
import type { PlotStep } from '../director/plot.ts';
import { truthOf } from '../story/facts.ts';
import { stagingOf } from '../story/staging.ts';
import { type Deed, placeOf } from '../story/story.ts';
import { OUTDOORS, type Spot } from '../world/world.ts';
import { directorOf, type Game, heroOf, stepWithId } from './game.ts';
import { remark, subjectsOf } from './lines.ts';
import { spotOfStep } from './plot.ts';
import { waypointTo } from './routes.ts';
import { TICKS_PER_SECOND, ticksIn } from './state.ts';
import { HERO_SPEED } from './walking.ts';

/** Roads wind, and have enemies on them. */
const DETOUR = 6;

/** What whoever made a step necessary will do if the hero does not come. */
export function sequelTo(game: Game, step: PlotStep): Deed | undefined {
  const { state } = game;
  const verb = stagingOf(game.pack.staging, step.verb).deadline?.otherwise;
  const rulebook = directorOf(game).rulebookFor(state);
  const now = { truth: truthOf(state.facts) };
  return supportOf(rulebook.needsOf(step), now.truth)
    .filter(({ holds }) => holds)
    .flatMap(({ fact }) => state.chronicle[state.providers[fact] - 1] ?? [])
    .flatMap(({ args: [who] }) =>
      verb && who !== game.story.hero ? { verb, args: [who, placeOf(step)] } : [],
    )
    .find((deed) => rulebook.allows(deed, now));
}

function secondsToReach(game: Game, spot: Spot): number {
  const outside = (inside: Spot): Spot => {
    if (inside.area === OUTDOORS) return inside;
    return waypointTo(game, { area: OUTDOORS, x: 0, y: 0 }, inside);
  };
  return (DETOUR * distance(outside(heroOf(game)), outside(spot))) / HERO_SPEED;
}

/** Starts the clock, and says so, for each of the hero's ready steps that cannot wait for ever. */
export function reviewDeadlines(game: Game): void {
  const { state } = game;
  for (const id of state.ready) {
    const step = stepWithId(game, id);
    const { deadline } = stagingOf(game.pack.staging, step.verb);
    if (!deadline || step.args[0] !== game.story.hero || state.deadlines.some((each) => each.step === id))
      continue;
    // Two urgent calls at once are answered one after the other.
    const from = Math.max(state.tick, ...state.deadlines.map(({ tick }) => tick));
    const seconds = deadline.seconds + secondsToReach(game, spotOfStep(game, step));
    state.deadlines.push({ step: id, tick: from + ticksIn(seconds) });
    remark(game, 'deadline', subjectsOf(game, step));
  }
}

export function secondsLeftFor({ state }: Game, step: number): number | null {
  const deadline = state.deadlines.find((each) => each.step === step);
  return deadline ? Math.max(0, Math.ceil((deadline.tick - state.tick) / TICKS_PER_SECOND)) : null;
}
