import type { Spot } from '../../world/world.ts';
import type { Game } from '../game.ts';
import type { GameEvent } from '../state.ts';

export const PRIZES = ['small', 'fair', 'great'] as const;
export type Prize = (typeof PRIZES)[number];

const COINS: Record<Prize, number> = { small: 5, fair: 12, great: 30 };

export function pay(game: Game, amount: number, spot: Spot, events: GameEvent[]): void {
  game.state.coins += amount;
  if (amount > 0) events.push({ type: 'coins', amount, spot });
}

/** What the hero gets for something found or solved. */
export function award(game: Game, prize: Prize, spot: Spot, events: GameEvent[]): void {
  pay(game, COINS[prize], spot, events);
}

/** What the hero gets for a foe who is overcome. */
export function takeSpoils(game: Game, creature: string, spot: Spot, events: GameEvent[]): void {
  pay(game, game.pack.creatures[creature].coins, spot, events);
}
