import type { GameEvent } from '../events.ts';
import type { Game } from '../game.ts';
import { drink, wear } from './bag.ts';
import type { GrowthCommand } from './growth.ts';
import { gainExperience, learnPerk } from './levels.ts';
import { refit } from './refit.ts';
import { buy, sell } from './trading.ts';

const HANDLINGS = { wear, drink, buy, sell };

/** Carries out a command that takes no time. One that cannot be done does nothing. */
export function manage(game: Game, command: GrowthCommand): GameEvent[] {
  const events: GameEvent[] = [];
  if (command.does === 'learn') learnPerk(game, command.perk, events);
  else HANDLINGS[command.does](game, command.ware, events);
  return events;
}

function worthOf({ pack, story, state }: Game, event: GameEvent): number {
  const { experience } = pack.growth;
  // The region that the tale opens in was not found.
  if (event.type === 'entered') return event.firstTime && state.visited.length > 1 ? experience.region : 0;
  const isOwnStep = event.type === 'performed' && event.entry.step && event.entry.args.includes(story.hero);
  return isOwnStep ? experience.event : 0;
}

/** The hero learns from what this tick brought, and potions wear off. */
export function grow(game: Game, events: GameEvent[]): void {
  const { growth, tick } = game.state;
  let gained = 0;
  for (const event of events) gained += worthOf(game, event);
  if (gained > 0) gainExperience(game, gained, events);
  if (!growth.draughts.some(({ until }) => until <= tick)) return;
  growth.draughts = growth.draughts.filter(({ until }) => until > tick);
  refit(game);
}

/** The hero begins a chapter as they ended the last, and the shops have new stock. */
export function carryGrowth(finished: Game, game: Game): void {
  game.state.growth = { ...structuredClone(finished.state.growth), draughts: [], purchases: [] };
  refit(game);
}
