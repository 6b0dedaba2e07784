import { distance, leastBy } from '../../core/maths.ts';
import { linksFrom } from '../../world/graph.ts';
import { OUTDOORS, regionAt, type Spot } from '../../world/world.ts';
import { apart } from '../actors.ts';
import type { Command } from '../command.ts';
import { type Game, heroOf } from '../game.ts';
import { destinations } from '../objectives.ts';
import { waypointTo } from '../routes.ts';
import { gatesBarring } from '../stages.ts';
import { ticksIn } from '../state.ts';
import { HERO_SPEED } from '../walking.ts';
import { Body, type Bot } from './body.ts';
import { type Chore, choresIn, finds } from './chores.ts';
import { shopper } from './shopping.ts';

/** In tiles: about how far it is across a region, and how much further than the story it will go for a chore. */
const ACROSS_A_REGION = 30;
const DETOUR = 45;
const IN_PASSING = 9;
const TICKS_BETWEEN_LOOKS = ticksIn(1);

/** Guesses the walk from the hero to a spot, as a player would from the map. */
function walksFrom(game: Game): (spot: Spot) => number {
  const { world, state } = game;
  const hero = heroOf(game);
  const links = linksFrom(world.graph, state.region);
  return (spot) => {
    const region = regionAt(world, spot);
    const crossings = region < 0 ? 0 : links[region];
    const way = hero.area === OUTDOORS || spot.area === hero.area ? waypointTo(game, hero, spot) : undefined;
    const straight = way ? distance(hero, way) : ACROSS_A_REGION / 2;
    return straight + Math.max(0, crossings * ACROSS_A_REGION - straight);
  };
}

/** Does all that lies near its way as it follows the story, and everything else before the last step. */
export function completionist(): Bot {
  const body = new Body();
  const shop = shopper(body);
  const tried = new Set<string>();
  let doing: { chore: Chore; until: number } | undefined;
  let gleaning: typeof doing;
  let looksAt = 0;

  function takeUpChore(game: Game, objective: Spot | undefined): void {
    const { tick, plot } = game.state;
    const walkTo = walksFrom(game);
    const isLastChance = plot.steps.filter(({ args }) => args[0] === game.story.hero).length <= 1;
    const open = choresIn(game, body).filter(
      ({ key, spot }) => !tried.has(key) && gatesBarring(game, spot).length === 0,
    );
    const chore = leastBy(open, ({ spot }) => walkTo(spot));
    looksAt = tick + TICKS_BETWEEN_LOOKS;
    if (!chore || (objective && !isLastChance && walkTo(chore.spot) > walkTo(objective) + DETOUR)) return;
    tried.add(chore.key);
    doing = { chore, until: tick + ticksIn(chore.seconds + (3 * walkTo(chore.spot)) / HERO_SPEED) };
  }

  function carryOn(game: Game): Command | undefined {
    const command = doing && game.state.tick < doing.until ? doing.chore.next() : undefined;
    if (doing && !command) [doing, looksAt] = [undefined, 0];
    return command;
  }

  /** Steps aside from any errand for what it passes. */
  function glean(game: Game): Command | undefined {
    if (game.state.pacing.finds.length === 0) return undefined;
    if (!gleaning) {
      const chore = finds(game, body).find(
        ({ key, spot }) => !tried.has(key) && apart(heroOf(game), spot) < IN_PASSING,
      );
      if (!chore) return undefined;
      tried.add(chore.key);
      gleaning = { chore, until: game.state.tick + ticksIn(chore.seconds) };
    }
    const command = game.state.tick < gleaning.until ? gleaning.chore.next() : undefined;
    if (!command) gleaning = undefined;
    return command;
  }

  return (game) => {
    const isUrgent = game.state.deadlines.length > 0;
    const busy =
      (isUrgent ? undefined : (glean(game) ?? carryOn(game))) ??
      body.reflex(game) ??
      (isUrgent ? undefined : shop(game));
    if (busy) return busy;
    const [objective] = destinations(game);
    if (!isUrgent && game.state.tick >= looksAt) takeUpChore(game, objective?.spot);
    return doing && !isUrgent ? {} : body.pursue(game, objective);
  };
}
