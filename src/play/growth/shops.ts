import { leastBy } from '../../core/maths.ts';
import type { ShopKind } from '../../pack/growth.ts';
import { dayAt } from '../../story/clock.ts';
import { FEWEST_IN_A_SETTLEMENT } from '../../world/placement/locals.ts';
import { apart } from '../actors.ts';
import { isFree, isUpset } from '../condition.ts';
import { inSight } from '../footing.ts';
import { type Game, heroOf, isInManor, randomFor } from '../game.ts';
import { localIndexOf } from '../routine/routine.ts';
import { type Settlement, settlementsOf } from '../routine/settlements.ts';
import type { Actor } from '../state.ts';
import { heroHasControl } from '../surroundings.ts';

/** In tiles. Further than talk, since keepers walk about. */
const TRADING_RANGE = 3;

export interface Shop {
  keeper: Actor;
  kind: ShopKind;
}

const kept = new WeakMap<Settlement[], Map<number, ShopKind>>();

/** By the keeper's index in the world's locals. */
function shopKinds(game: Game): Map<number, ShopKind> {
  const settlements = settlementsOf(game);
  const known = kept.get(settlements);
  if (known) return known;
  const { shops } = game.pack.growth;
  const kinds = new Map<number, ShopKind>();
  for (const { residents } of new Set(settlements)) {
    for (const kind of Object.values(shops)) {
      const keeper = residents.find(({ trade }) => kind.trades.includes(trade));
      if (keeper) kinds.set(keeper.local, kind);
    }
    if (residents.length >= FEWEST_IN_A_SETTLEMENT && !residents.some(({ local }) => kinds.has(local)))
      kinds.set(residents[0].local, shops.stall);
  }
  kept.set(settlements, kinds);
  return kinds;
}

/** Every shop whose keeper is in a state to trade. One who has gone indoors answers the door. */
export function openShops(game: Game): Shop[] {
  const kinds = shopKinds(game);
  return game.state.actors.flatMap((keeper) => {
    const kind = keeper.role === 'local' && kinds.get(localIndexOf(keeper));
    if (!kind || keeper.hostile || keeper.health === 0 || keeper.routine?.isLost) return [];
    return isFree(game, keeper.id) && !isUpset(keeper) ? { keeper, kind } : [];
  });
}

export function shopAtHand(game: Game): Shop | undefined {
  if (game.state.scene || isInManor(game) || !heroHasControl(game)) return undefined;
  const hero = heroOf(game);
  const near = openShops(game).filter(
    ({ keeper }) => apart(hero, keeper) < TRADING_RANGE && inSight(game, hero, keeper),
  );
  return leastBy(near, ({ keeper }) => apart(hero, keeper));
}

function gearIn(game: Game, { keeper, kind }: Shop): string[] {
  const { gear } = game.pack.growth;
  const pieces = randomFor(game, 'stock', keeper.id).shuffled(Object.keys(gear));
  const stocked: string[] = [];
  for (const tier of kind.tiers) {
    const fitting = pieces.filter(
      (id) => gear[id].tier === tier && kind.slots.includes(gear[id].slot) && !stocked.includes(id),
    );
    const piece = leastBy(
      fitting,
      (id) => stocked.filter((other) => gear[other].slot === gear[id].slot).length,
    );
    if (piece) stocked.push(piece);
  }
  return stocked;
}

/** How many of each ware a shop has left. Goods come in afresh each day, and gear each chapter. */
export function stockOf(game: Game, shop: Shop): Map<string, number> {
  const { growth, tick } = game.state;
  const purchases = growth.purchases.filter(({ keeper }) => keeper === shop.keeper.id);
  const goods = Object.entries(shop.kind.goods).map(([id, full]): [string, number] => [
    id,
    full - purchases.filter(({ ware, day }) => ware === id && day === dayAt(tick)).length,
  ]);
  const gear = gearIn(game, shop).map((id): [string, number] => [
    id,
    purchases.some(({ ware }) => ware === id) ? 0 : 1,
  ]);
  return new Map([...goods, ...gear]);
}
