import { stagingOf } from '../story/staging.ts';
import { slotsIn, word } from '../story/wording.ts';
import type { Spot } from '../world/world.ts';
import { waypointTo } from './footing.ts';
import { type Game, heroOf, peopleIn, stageOf } from './game.ts';
import { named, subjectsOf } from './lines.ts';
import { type Cue, cues, travellerOf } from './plot.ts';

/** Something that the story is waiting for the player to do. */
export interface Objective {
  step: number;
  text: string;
  spot: Spot;
  /** Where to walk next: the spot, or a door on the way to it. */
  waypoint: Spot;
}

function describe(game: Game, { step, awaits }: Cue): string {
  const { staging } = game.pack;
  const { hero, cast } = game.story;
  const subjects = subjectsOf(game, step);
  const isThere = stageOf(game, step).region === game.state.region;
  const located = (template: string): string => {
    const namesPlace = slotsIn(template).some((slot) => slot === 'place' || slot === 'there');
    return isThere || namesPlace ? template : `${template} {there}`;
  };

  if (awaits === 'company')
    return word(staging.objectives.join, { ...subjects, other: named(cast, travellerOf(game, step)) });
  if (step.args[0] === hero) return word(located(stagingOf(staging, step.verb).objective), subjects);
  const isAwaited = peopleIn(step).includes(hero) && travellerOf(game, step) === undefined;
  if (isAwaited && isThere) return word(staging.objectives.meet, { ...subjects, other: subjects.who });
  return word(staging.objectives.go, subjects);
}

/** In the story's order, so the first is the current one. */
export function objectives(game: Game): Objective[] {
  return cues(game)
    .filter((cue) => cue.awaits !== 'nothing')
    .map((cue) => ({
      step: cue.step.id,
      text: describe(game, cue),
      spot: cue.spot,
      waypoint: waypointTo(game, heroOf(game), cue.spot),
    }));
}
