import { gist } from '../../director/plot.ts';
import { menacesIn } from '../../director/threats.ts';
import type { Deed } from '../../story/story.ts';
import type { Spot } from '../../world/world.ts';
import type { Command } from '../command.ts';
import { isUnseen } from '../condition.ts';
import { directorOf, findActor, type Game, heroOf, randomFor } from '../game.ts';
import { destinations } from '../objectives.ts';
import { isAtHand, options } from '../options.ts';
import { gatesBarring } from '../stages.ts';
import { ticksIn } from '../state.ts';
import { Body, type Bot } from './body.ts';

const MOST_CRIMES = 3;
const REFUSAL_CHANCE = 0.15;
/** After this long without success it picks another crime. */
const PATIENCE = ticksIn(150);

/** Where a deed's victim or object is, if the hero can get there. */
function sceneOf(game: Game, { args: [, target] }: Deed): Spot | undefined {
  const spot =
    findActor(game, target) ?? game.state.items.find(({ id }) => id === target)?.spot ?? heroOf(game);
  return gatesBarring(game, spot).length > 0 || isUnseen(game, target) ? undefined : spot;
}

const crimesOpen = (game: Game): Deed[] =>
  menacesIn(directorOf(game), game.state, game.story.places[0].id)
    .map(({ deed }) => deed)
    .filter((deed) => sceneOf(game, deed));

function attempt(game: Game, body: Body, crime: Deed): Command | undefined {
  const spot = sceneOf(game, crime);
  const victim = crime.verb === 'kill' ? findActor(game, crime.args[1]) : undefined;
  if (!spot) return undefined;
  if (victim) return body.fight(game, [victim]);
  if (!isAtHand(game, spot)) return body.walkTo(game, spot);
  return options(game).some(({ id }) => id === gist(crime)) ? { choose: gist(crime) } : undefined;
}

/**
 * Breaks the story one to three times, at seeded points, and otherwise plays it. It reads the plan to
 * see which links are open, but not what the director would make of breaking each.
 */
export function saboteur(): Bot {
  const body = new Body();
  /** How many steps are done before each crime, latest first. */
  let moments: number[] | undefined;
  let current: { crime: Deed; turns: number; done: number; until: number } | undefined;
  let restsUntilDone = 0;

  function scheme(game: Game): Command | undefined {
    const { tick, turns, done } = game.state;
    const random = randomFor(game, 'saboteur', tick);
    const crimes = crimesOpen(game);
    const refused = destinations(game).find(({ refusable }) => refusable);
    if (refused && (crimes.length === 0 || random.chance(REFUSAL_CHANCE))) return { refuse: refused.step };
    if (crimes.length === 0) restsUntilDone = done.length + 1;
    else
      current = {
        crime: random.pick(crimes),
        turns: turns.length,
        done: done.length,
        until: tick + PATIENCE,
      };
    return undefined;
  }

  return (game) => {
    const { tick, turns, done } = game.state;
    if (!moments) {
      const random = randomFor(game, 'saboteur');
      const latest = Math.ceil((game.story.plan.steps.length * 2) / 3);
      const count = random.whole(1, MOST_CRIMES);
      moments = Array.from({ length: count }, () => random.below(latest)).sort((one, other) => one - other);
    }
    const reflex = body.reflex(game);
    if (reflex) return reflex;

    if (current && (turns.length !== current.turns || done.length !== current.done)) current = undefined;
    const isDue = done.length >= Math.max(restsUntilDone, moments[turns.length] ?? Number.POSITIVE_INFINITY);
    const refusal = !current && isDue ? scheme(game) : undefined;
    const command =
      refusal ?? (current && tick < current.until ? attempt(game, body, current.crime) : undefined);
    if (command) return command;
    if (current) restsUntilDone = done.length + 1;
    current = undefined;
    return body.pursue(game, destinations(game)[0]);
  };
}
