import { stagingOf } from '../story/staging.ts';
import { slotsIn, word } from '../story/wording.ts';
import { regionAt, type Spot } from '../world/world.ts';
import { secondsLeftFor } from './deadlines.ts';
import { type Game, heroOf } from './game.ts';
import { named, subjectsOf } from './lines.ts';
import { type Cue, cues, travellerOf } from './plot.ts';
import { waypointTo } from './routes.ts';

/** Something that the story is waiting for the player to do. */
export interface Objective {
  step: number;
  text: string;
  spot: Spot;
  /** Where to walk next: the spot, or a door on the way to it. */
  waypoint: Spot;
  /** Null if it can wait for ever. */
  secondsLeft: number | null;
  /** Whether it is the hero's own deed, which a command can `refuse`. */
  refusable: boolean;
}

function describe(game: Game, { step, awaits, spot }: Cue): string {
  const { staging } = game.pack;
  const { hero } = game.story;
  const { cast } = game.state.plot;
  const subjects = subjectsOf(game, step);
  const isThere = regionAt(game.world, spot) === game.state.region;
  const located = (template: string): string => {
    const namesPlace =
      slotsIn(template).some((slot) => slot === 'place' || slot === 'there') ||
      word(template, subjects).endsWith(` to ${subjects.place?.phrase}`);
    return isThere || namesPlace ? template : `${template} {there}`;
  };

  if (awaits === 'company')
    return word(staging.objectives.join, { ...subjects, other: named(cast, travellerOf(game, step)) });
  if (step.args[0] === hero) return word(located(stagingOf(staging, step.verb).objective), subjects);
  if (isThere && travellerOf(game, step) === undefined)
    return word(staging.objectives.meet, { ...subjects, other: subjects.who });
  return word(staging.objectives.go, subjects);
}

/** An objective without its words, which are most of the work and of no use to a bot. */
export type Destination = Pick<Objective, 'step' | 'spot' | 'secondsLeft' | 'refusable'>;

const awaited = (game: Game): Cue[] => {
  const canWait = ({ step }: Cue): number => Number(secondsLeftFor(game, step.id) === null);
  return cues(game)
    .filter((cue) => cue.awaits !== 'nothing')
    .sort((one, other) => canWait(one) - canWait(other));
};

const destinationOf = (game: Game, { step, spot }: Cue): Destination => ({
  step: step.id,
  spot,
  secondsLeft: secondsLeftFor(game, step.id),
  refusable: step.args[0] === game.story.hero,
});

export const destinations = (game: Game): Destination[] =>
  awaited(game).map((cue) => destinationOf(game, cue));

/** The urgent ones and then the rest, each in the story's order, so the first is the current one. */
export const objectives = (game: Game): Objective[] =>
  awaited(game).map((cue) => ({
    ...destinationOf(game, cue),
    text: describe(game, cue),
    waypoint: waypointTo(game, heroOf(game), cue.spot),
  }));
