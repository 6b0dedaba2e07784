import { magnitude, type Point } from '../core/maths.ts';
import { regionAt } from '../world/world.ts';
import { face, putAt, spotOf } from './actors.ts';
import { heroStrikes } from './combat/blows.ts';
import { breakOffScene } from './curtain.ts';
import { doorAt } from './footing.ts';
import { type Game, heroOf } from './game.ts';
import { interactionInReach } from './interaction.ts';
import { remark } from './lines.ts';
import { options, takeOption } from './options.ts';
import { refuse } from './progress.ts';
import type { Command, GameEvent } from './state.ts';
import { HERO_SPEED, walk } from './walking.ts';

const COINS_KEPT_IN_DEFEAT = 0.75;

function move(game: Game, { x, y }: Point): void {
  const hero = heroOf(game);
  const push = magnitude(x, y);
  if (!(push > 0 && Number.isFinite(push))) return;
  const doorBefore = doorAt(game, hero.area, hero.x, hero.y);
  walk(game, hero, { x: x / push, y: y / push }, HERO_SPEED * Math.min(1, push));
  const door = doorAt(game, hero.area, hero.x, hero.y);
  if (door && door !== doorBefore) putAt(hero, door.to);
}

/** Carries out the player's command. */
export function obey(game: Game, command: Command, events: GameEvent[]): void {
  const hero = heroOf(game);
  const interaction = command.interact ? interactionInReach(game) : null;
  const option =
    command.choose === undefined ? undefined : options(game).find(({ id }) => id === command.choose);
  if (option) {
    takeOption(game, option, events);
  } else if (command.refuse !== undefined) {
    refuse(game, command.refuse, events);
  } else if (interaction) {
    face(hero, interaction.spot);
    interaction.begin(events);
  } else if (command.attack && hero.restLeft === 0) {
    heroStrikes(game, events);
  } else if (command.move) {
    move(game, command.move);
  }
}

/** Defeat costs coins and ground, and the story goes on. */
export function wakeAfterDefeat(game: Game): void {
  const { state } = game;
  const hero = heroOf(game);
  breakOffScene(game);
  putAt(hero, state.haven);
  hero.health = hero.fullHealth;
  hero.pose = 'standing';
  state.coins = Math.ceil(state.coins * COINS_KEPT_IN_DEFEAT);
  state.tally.defeats++;
  remark(game, 'defeated');
}

export function noteRegion(game: Game, events: GameEvent[]): void {
  const { state, world } = game;
  const hero = heroOf(game);
  const region = regionAt(world, hero);
  const firstTime = !state.visited.includes(region);
  if (region < 0 || (region === state.region && !firstTime)) return;
  state.region = region;
  if (firstTime) state.visited.push(region);
  if (world.graph.regions[region].kind === 'island') state.haven = spotOf(hero);
  events.push({ type: 'entered', region, firstTime });
}
