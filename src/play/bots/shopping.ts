import { leastBy } from '../../core/maths.ts';
import { regionAt } from '../../world/world.ts';
import { apart } from '../actors.ts';
import type { Command } from '../command.ts';
import { type Game, heroOf } from '../game.ts';
import { count } from '../growth/bag.ts';
import { openShops, type Shop, shopAtHand } from '../growth/shops.ts';
import { forSale, offersFor } from '../growth/trading.ts';
import { routeTo } from '../routes.ts';
import { TICKS_PER_SECOND, ticksIn } from '../state.ts';
import type { Body } from './body.ts';
import { isUpgrade, wearBetter } from './upkeep.ts';

const CURES_KEPT = 3;
/** A shop is worth another call with this many more coins than at the last. */
const WORTH_RETURNING = 40;
const PATIENCE = ticksIn(30);

/** The next thing worth doing at a counter: to sell cast-offs, buy the best gear in reach, and stock up on cures. */
function nextDeal(game: Game, shop: Shop): Command | undefined {
  const { gear, goods } = game.pack.growth;
  const spare = offersFor(game, shop).find(
    ({ ware, snag }) => !snag && ware in gear && !isUpgrade(game, ware),
  );
  if (spare) return { manage: { does: 'sell', ware: spare.ware } };
  const isWanted = (ware: string): boolean =>
    isUpgrade(game, ware) || (goods[ware]?.heals > 0 && count(game, ware) < CURES_KEPT);
  const wanted = forSale(game, shop).filter(({ ware, snag }) => !snag && isWanted(ware));
  const best = leastBy(wanted, ({ price }) => -price);
  return best && { manage: { does: 'buy', ware: best.ware } };
}

/** Calls at each shop in the hero's region, and looks for one each second. It has no command while there is none worth a call. Ask `body.reflex` first. */
export function shopper(body: Body): (game: Game) => Command | undefined {
  const coinsAtLastCall = new Map<string, number>();
  let call: { keeper: string; until: number } | undefined;
  return (game) => {
    const { state, world } = game;
    if (!call && state.tick % TICKS_PER_SECOND !== 0) return undefined;
    const hero = heroOf(game);
    const isDue = ({ keeper }: Shop): boolean =>
      keeper.area === hero.area &&
      regionAt(world, keeper) === state.region &&
      state.coins >= (coinsAtLastCall.get(keeper.id) ?? -WORTH_RETURNING) + WORTH_RETURNING;
    const shops = openShops(game);
    const shop =
      shops.find(({ keeper }) => keeper.id === call?.keeper) ??
      leastBy(shops.filter(isDue), ({ keeper }) => apart(hero, keeper));
    if (!shop) {
      call = undefined;
      return undefined;
    }
    const { keeper } = shop;
    if (call?.keeper !== keeper.id)
      call = { keeper: keeper.id, until: state.tick + (routeTo(game, hero, keeper) ? PATIENCE : 0) };

    const isAtCounter = shopAtHand(game)?.keeper === keeper;
    if (!isAtCounter && state.tick < call.until) return body.walkTo(game, keeper);
    const deal = isAtCounter ? (wearBetter(game) ?? nextDeal(game, shop)) : undefined;
    if (deal) return deal;
    coinsAtLastCall.set(keeper.id, state.coins);
    call = undefined;
    return {};
  };
}
