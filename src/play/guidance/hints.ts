import { compassPoint } from '../../core/maths.ts';
import { trace } from '../../director/links.ts';
import type { Guidance } from '../../pack/guidance.ts';
import { type Subjects, word } from '../../story/wording.ts';
import { apart } from '../actors.ts';
import { takeHint } from '../cases/hints.ts';
import { STEP_OF_CASE } from '../cases/leads.ts';
import { directorOf, type Game, heroOf, isInManor } from '../game.ts';
import { say } from '../lines.ts';
import { asObjective } from '../notices.ts';
import type { Objective } from '../objectives.ts';
import { placeAround } from '../quests/parts.ts';
import { followedAmong, thingsToDo } from './following.ts';
import { lessonOf } from './lessons.ts';

type Hint = [keyof Guidance['hints'], Subjects?];

/** In tiles. */
const RANGE = { here: 4, near: 14 };

function directionsTo(game: Game, { text, spot, waypoint }: Objective): Hint {
  const hero = heroOf(game);
  const gap = apart(hero, spot);
  const subjects = {
    deed: { phrase: text },
    told: { phrase: compassPoint(hero, waypoint) },
    place: placeAround(game, spot),
  };
  if (apart(hero, waypoint) < RANGE.near && spot.area !== hero.area) return ['door', subjects];
  if (gap < RANGE.here) return ['here', subjects];
  return [gap < RANGE.near ? 'near' : 'far', subjects];
}

/** The first deed of the hero's own that a step makes possible. Other people's plans are not given away. */
function purposeOf(game: Game, step: number): Hint | undefined {
  const { state, story } = game;
  const { links } = trace(directorOf(game).rulebookFor(state), Object.keys(state.facts), state.plot);
  for (const { to } of links.filter(({ from }) => from === step)) {
    const later = state.plot.steps.find(({ id, args }) => id === to && args[0] === story.hero);
    if (later) return ['purpose', { deed: asObjective(game, later) }];
  }
  return undefined;
}

function hintsFor(game: Game, picked: number | null): Hint[] {
  const hero = heroOf(game);
  if (game.state.actors.some((actor) => actor.roused && apart(actor, hero) < RANGE.near)) return [['fight']];
  const objective = followedAmong(thingsToDo(game), picked);
  if (!objective) return [['idle']];
  if (isInManor(game)) return [directionsTo(game, objective)];
  const advice: Hint = objective.secondsLeft === null ? ['otherwise'] : ['urgent'];
  return [directionsTo(game, objective), purposeOf(game, objective.step) ?? advice];
}

/** The narrator says what to do about the objective that the player follows, where, and why. */
export function giveHint(game: Game, picked: number | null): void {
  const { inquiry } = game.state.casework;
  const isOnCase = inquiry && followedAmong(thingsToDo(game), picked)?.step === STEP_OF_CASE;
  const own = isOnCase ? takeHint(game, inquiry) : lessonOf(game)?.hint;
  if (own) {
    say(game, null, own);
    return;
  }
  for (const [kind, subjects = {}] of hintsFor(game, picked)) {
    const lines = game.pack.guidance.hints[kind];
    say(game, null, word(lines[game.state.tick % lines.length], subjects));
  }
}
