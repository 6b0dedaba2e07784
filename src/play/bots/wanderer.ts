import type { Spot } from '../../world/world.ts';
import { apart } from '../actors.ts';
import type { Command } from '../command.ts';
import { type Game, heroOf, randomFor } from '../game.ts';
import { destinations } from '../objectives.ts';
import { options } from '../options.ts';
import { gatesBarring } from '../stages.ts';
import { ticksIn } from '../state.ts';
import { visibleItems } from '../surroundings.ts';
import { Body, type Bot } from './body.ts';

const ARRIVED = 1.2;
/** It gives up a trip that takes longer than this. */
const PATIENCE = ticksIn(240);
/** What it does wherever it can, whether or not the time has come. */
const HABITS = ['take', 'unlock', 'rescue'];

/** Every stage, gate and item in plain sight, in a seeded order. */
function sightsOf(game: Game): Spot[] {
  const { stages, gates } = game.world;
  const spots = [
    ...stages.map(({ centre }) => centre),
    ...gates.map(({ front }) => front),
    ...visibleItems(game).map(({ spot }) => spot),
  ];
  return randomFor(game, 'wanderer').shuffled(spots);
}

/** Goes everywhere out of order, picks up what it finds, heeds no deadline, and takes the last objective first. */
export function wanderer(): Bot {
  const body = new Body();
  let sights: Spot[] | undefined;
  let trip: { to: Spot; until: number } | undefined;
  let visited = 0;
  let total = 0;

  function setOut(game: Game, left: Spot[]): void {
    const { done, plot, tick } = game.state;
    // It spreads its trips over the story, so that all are made before the last step.
    const share = (done.length + 1) / Math.max(1, done.length + plot.steps.length - 1);
    const next =
      visited < total * share ? left.findIndex((spot) => gatesBarring(game, spot).length === 0) : -1;
    if (next < 0) return;
    trip = { to: left.splice(next, 1)[0], until: tick + PATIENCE };
    visited++;
  }

  function travel(game: Game, to: Spot): Command {
    if (apart(heroOf(game), to) > ARRIVED) return body.walkTo(game, to);
    const habit = options(game).find(({ verb }) => HABITS.includes(verb));
    trip = undefined;
    return habit ? { choose: habit.id } : {};
  }

  return (game) => {
    sights ??= sightsOf(game);
    total ||= sights.length;
    const reflex = body.reflex(game);
    if (reflex) return reflex;
    if (trip && game.state.tick > trip.until) trip = undefined;
    if (!trip) setOut(game, sights);
    return trip ? travel(game, trip.to) : body.pursue(game, destinations(game).at(-1));
  };
}
