import { learn } from '../../player/learning.ts';
import { dayAt } from '../../story/clock.ts';
import type { GameEvent } from '../events.ts';
import type { Game } from '../game.ts';
import { hasRoomFor, isWorn, spend, stow } from './bag.ts';
import { wareOf } from './growth.ts';
import { measureOf } from './prowess.ts';
import { reputationWith } from './reputation.ts';
import { type Shop, shopAtHand, stockOf } from './shops.ts';

/** A ware that could change hands. */
export interface Deal {
  ware: string;
  price: number;
  /** Why it cannot, just now. */
  snag: 'sold out' | 'no room' | 'too dear' | 'worn' | null;
}

/** What reputation and haggling multiply prices by, or null if the keeper will not trade. */
function markupAt(game: Game, { keeper }: Shop): number | null {
  const { prices } = reputationWith(game, keeper.id).standing;
  return prices === null ? null : prices * measureOf(game, 'prices');
}

export function forSale(game: Game, shop: Shop): Deal[] {
  const markup = markupAt(game, shop);
  if (markup === null) return [];
  const share = Math.max(game.pack.growth.trade.leastPrice, markup);
  return [...stockOf(game, shop)].map(([ware, left]): Deal => {
    const price = Math.max(1, Math.round(wareOf(game.pack, ware).price * share));
    if (left === 0) return { ware, price, snag: 'sold out' };
    if (!hasRoomFor(game, ware)) return { ware, price, snag: 'no room' };
    return { ware, price, snag: price > game.state.coins ? 'too dear' : null };
  });
}

/** What a keeper would give for each thing that the hero has. */
export function offersFor(game: Game, shop: Shop): Deal[] {
  const markup = markupAt(game, shop);
  if (markup === null) return [];
  const { offer, bestOffer } = game.pack.growth.trade;
  return Object.keys(game.state.growth.owned).map((ware) => ({
    ware,
    price: Math.floor(wareOf(game.pack, ware).price * Math.min(bestOffer, offer / markup)),
    snag: isWorn(game, ware) ? 'worn' : null,
  }));
}

const dealIn = (deals: Deal[], id: string): Deal | undefined =>
  deals.find(({ ware, snag }) => ware === id && !snag);

export function buy(game: Game, ware: string, events: GameEvent[]): void {
  const { state, pack } = game;
  const shop = shopAtHand(game);
  const deal = shop && dealIn(forSale(game, shop), ware);
  if (!deal) return;
  const keeper = shop.keeper.id;
  state.coins -= deal.price;
  stow(game, ware);
  state.growth.purchases.push({ keeper, ware, day: dayAt(state.tick) });
  learn(state.player, wareOf(pack, ware).styles, pack.growth.learning.purchase);
  events.push({ type: 'bought', ware, keeper, price: deal.price });
}

export function sell(game: Game, ware: string, events: GameEvent[]): void {
  const shop = shopAtHand(game);
  const deal = shop && dealIn(offersFor(game, shop), ware);
  if (!deal) return;
  game.state.coins += deal.price;
  spend(game, ware);
  events.push({ type: 'sold', ware, keeper: shop.keeper.id, price: deal.price });
}
