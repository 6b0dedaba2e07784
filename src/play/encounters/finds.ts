import type { Spot } from '../../world/world.ts';
import type { Action } from '../action.ts';
import { spotAbout } from '../combat/zones.ts';
import type { GameEvent } from '../events.ts';
import { type Game, randomFor } from '../game.ts';
import { hasRoomFor, stow } from '../growth/bag.ts';
import { pay } from '../growth/rewards.ts';
import { readLetter } from '../social/letters.ts';
import type { Pacing } from './state.ts';

type Find = Pacing['finds'][number];

/** Leaves something to be found about some way from a spot, and says whether there was open ground for it. */
export function leaveFind(game: Game, kind: string, near: Spot, range: number): boolean {
  const spot = spotAbout(game, near, range, randomFor(game, 'find', game.state.tick));
  if (spot) game.state.pacing.finds.push({ kind, spot });
  return spot !== undefined;
}

function pickUp(game: Game, find: Find, events: GameEvent[]): void {
  const { pacing } = game.state;
  const { ware, coins, isLetter } = game.pack.encounters.finds[find.kind];
  pacing.finds = pacing.finds.filter((each) => each !== find);
  if (isLetter) readLetter(game);
  pay(game, coins, find.spot, events);
  if (ware === undefined) return;
  stow(game, ware);
  events.push({ type: 'looted', ware, spot: find.spot });
}

/** What there is no room for stays where it lies. */
export function findActions(game: Game): Action[] {
  return game.state.pacing.finds.flatMap((find) => {
    const { prompt, ware } = game.pack.encounters.finds[find.kind];
    if (ware !== undefined && !hasRoomFor(game, ware)) return [];
    return { label: prompt, spot: find.spot, begin: (events: GameEvent[]) => pickUp(game, find, events) };
  });
}
