import { magnitude, type Point } from '../core/maths.ts';
import { regionAt } from '../world/world.ts';
import { face, putAt, spotOf } from './actors.ts';
import { heroAttacks } from './combat/arms.ts';
import { paceOf } from './combat/bout.ts';
import { takePress } from './combat/presses.ts';
import type { Command } from './command.ts';
import type { GameEvent } from './events.ts';
import { doorAt } from './footing.ts';
import { type Game, heroOf } from './game.ts';
import { measureOf } from './growth/prowess.ts';
import { interactionInReach } from './interaction.ts';
import { options, takeOption } from './options.ts';
import { refuse } from './progress.ts';
import { HERO_SPEED, walk } from './walking.ts';
import { laySnare } from './ways/snares.ts';

function move(game: Game, { x, y }: Point): void {
  const hero = heroOf(game);
  const push = magnitude(x, y);
  if (!(push > 0 && Number.isFinite(push))) return;
  const doorBefore = doorAt(game, hero.area, hero.x, hero.y);
  const speed = HERO_SPEED * measureOf(game, 'speed') * paceOf(game, hero);
  walk(game, hero, { x: x / push, y: y / push }, speed * Math.min(1, push));
  const door = doorAt(game, hero.area, hero.x, hero.y);
  if (door && door !== doorBefore) putAt(hero, door.to);
}

/** Carries out the player's command. */
export function obey(game: Game, command: Command, events: GameEvent[]): void {
  const hero = heroOf(game);
  const interaction = takePress(game, 'interact') ? interactionInReach(game) : null;
  const option =
    command.choose === undefined ? undefined : options(game).find(({ id }) => id === command.choose);
  if (option) {
    takeOption(game, option, events);
  } else if (command.refuse !== undefined) {
    refuse(game, command.refuse, events);
  } else if (takePress(game, 'snare')) {
    laySnare(game, events);
  } else if (interaction) {
    face(hero, interaction.spot);
    interaction.begin(events);
  } else if (hero.restLeft === 0 && takePress(game, 'attack')) {
    heroAttacks(game, events);
  } else if (command.move) {
    move(game, command.move);
  }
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
