import type { VNode } from 'preact';
import { count } from '../../play/growth/bag.ts';
import { isGear, wareOf } from '../../play/growth/growth.ts';
import { greetingOf, reputationWith } from '../../play/growth/reputation.ts';
import { type Shop, shopAtHand, stockOf } from '../../play/growth/shops.ts';
import { type Deal, forSale, offersFor } from '../../play/growth/trading.ts';
import { capitalised } from '../../story/names.ts';
import { Glyph } from '../widgets/glyph.tsx';
import { Modal } from '../widgets/modal.tsx';
import { Portrait } from '../widgets/picture.tsx';
import type { MenuProps } from './menu-props.ts';
import { WareRow } from './ware-parts.tsx';

function termsOf(prices: number | null): string {
  if (prices === null) return 'no trade';
  const percent = Math.round((prices - 1) * 100);
  return percent === 0 ? 'usual prices' : `${Math.abs(percent)}% ${percent < 0 ? 'off' : 'dearer'}`;
}

/** The counter of the shop at hand. */
export function ShopCounter({ session, onClose }: MenuProps): VNode {
  const game = session.watchedGame;
  const shop = shopAtHand(game) as Shop;
  const { keeper, kind } = shop;
  const { standing } = reputationWith(game, keeper.id);
  const stock = stockOf(game, shop);
  const offers = offersFor(game, shop).filter(({ snag }) => !snag);

  const rowFor = (does: 'buy' | 'sell', { ware, price, snag }: Deal): VNode => {
    const thing = wareOf(game.pack, ware);
    const left = does === 'buy' ? `${stock.get(ware)} left, ` : '';
    return (
      <WareRow
        key={ware}
        game={game}
        id={ware}
        note={isGear(thing) ? thing.slot : `${left}you have ${count(game, ware)}`}
        onPress={snag ? undefined : () => session.manage({ does, ware })}
      >
        {snag === 'no room' && isGear(thing) ? 'Owned' : capitalised(snag ?? does)}
        <span class="row">
          <Glyph name="coin" alt="Coins" /> {price}
        </span>
      </WareRow>
    );
  };
  const bar = (
    <p class="row purse">
      <span>
        {standing.name}: {termsOf(standing.prices)}
      </span>
      <span class="row" role="status">
        <Glyph name="coin" alt="Your coins" /> {game.state.coins}
      </span>
    </p>
  );
  return (
    <Modal title={`${keeper.name}'s ${kind.name}`} class="wares" bar={bar} onClose={onClose}>
      <div class="row counter">
        <Portrait look={keeper.look} mood={standing.mood} />
        <p class="prose">“{greetingOf(game, keeper.id)}”</p>
      </div>
      {standing.prices !== null && (
        <div class="columns">
          <section class="stack">
            <h3>Buy</h3>
            {forSale(game, shop).map((deal) => rowFor('buy', deal))}
          </section>
          <section class="stack">
            <h3>Sell</h3>
            {offers.length === 0 && <p class="prose muted">You have nothing to spare.</p>}
            {offers.map((deal) => rowFor('sell', deal))}
          </section>
        </div>
      )}
    </Modal>
  );
}
