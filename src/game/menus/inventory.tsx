import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { SLOTS } from '../../pack/growth.ts';
import { type Game, heroOf } from '../../play/game.ts';
import { canDrink, count, isWorn } from '../../play/growth/bag.ts';
import { isPotion } from '../../play/growth/growth.ts';
import { nextLevelAt, rankOf } from '../../play/growth/levels.ts';
import { measuresOf } from '../../play/growth/prowess.ts';
import { carried } from '../../play/journal.ts';
import { capitalised } from '../../story/names.ts';
import type { Session } from '../play/session.ts';
import { Glyph } from '../widgets/glyph.tsx';
import { Bar } from '../widgets/meter.tsx';
import { Modal } from '../widgets/modal.tsx';
import { ItemIcon, Portrait } from '../widgets/picture.tsx';
import type { MenuProps } from './menu-props.ts';
import { PerkChoice } from './perk-choice.tsx';
import { Changes, WareRow } from './ware-parts.tsx';

function Summary({ game }: { game: Game }): VNode {
  const { growth, coins } = game.state;
  const { look, health, fullHealth } = heroOf(game);
  return (
    <div class="row counter">
      <Portrait look={look} />
      <div class="stack">
        <p class="row">
          Level {growth.level} <Bar share={growth.experience / nextLevelAt(game)} />
          <span class="muted small">
            {growth.experience} of {nextLevelAt(game)}
          </span>
        </p>
        <p class="row">
          <Glyph name="heart" alt="Health" /> {Math.ceil(health)} of {fullHealth}
          <Glyph name="coin" alt="Coins" /> {coins}
        </p>
        <Changes effects={measuresOf(game)} />
      </div>
    </div>
  );
}

function Wardrobe({ session }: { session: Session }): VNode {
  const { game } = session;
  const { gear } = game.pack.growth;
  const owned = Object.keys(game.state.growth.owned);
  const pieces = SLOTS.flatMap((slot) => owned.filter((id) => gear[id]?.slot === slot));
  return (
    <section class="stack">
      <h3>Gear</h3>
      {pieces.map((ware) => (
        <WareRow
          key={ware}
          game={game}
          id={ware}
          note={gear[ware].slot}
          onPress={isWorn(game, ware) ? undefined : () => session.manage({ does: 'wear', ware })}
        >
          {isWorn(game, ware) ? 'In use' : 'Use'}
        </WareRow>
      ))}
    </section>
  );
}

function Goods({ session }: { session: Session }): VNode {
  const { game } = session;
  const goods = Object.entries(game.pack.growth.goods).filter(([id]) => count(game, id) > 0);
  return (
    <>
      <h3>Goods</h3>
      {goods.length === 0 && <p class="prose muted">None. Try chests, and shops.</p>}
      {goods.map(([ware, good]) => (
        <WareRow
          key={ware}
          game={game}
          id={ware}
          note={`${count(game, ware)} of ${good.most}`}
          onPress={canDrink(game, ware) ? () => session.manage({ does: 'drink', ware }) : undefined}
        >
          {isPotion(good) && (canDrink(game, ware) ? 'Drink' : 'Not now')}
        </WareRow>
      ))}
    </>
  );
}

function Perks({ game }: { game: Game }): VNode {
  const perks = [...new Set(game.state.growth.perks)];
  return (
    <>
      <h3>Perks</h3>
      {perks.length === 0 && <p class="prose muted">Each level brings a choice of one.</p>}
      {perks.map((perk) => {
        const { name, icon, text } = game.pack.growth.perks[perk];
        const rank = rankOf(game, perk);
        return (
          <p key={perk} class="row" tabIndex={-1} data-stop>
            <ItemIcon icon={icon} />
            <span class="ware-words">
              {rank > 1 ? `${name}, rank ${rank}` : name}
              <span class="prose muted">{text}</span>
            </span>
          </p>
        );
      })}
    </>
  );
}

/** All that the hero has and is. A perk that waits to be chosen comes first. */
export function Inventory({ session, onClose }: MenuProps): VNode {
  const game = session.watchedGame;
  const isPutOff = useSignal(false);
  const putOff = (): void => {
    isPutOff.value = true;
  };
  if (game.state.growth.offer.length > 0 && !isPutOff.value)
    return <PerkChoice key={game.state.growth.perks.length} session={session} onClose={putOff} />;
  const items = carried(game);
  return (
    <Modal title={capitalised(heroOf(game).name)} class="wares" onClose={onClose}>
      <Summary game={game} />
      <div class="columns">
        <Wardrobe session={session} />
        <section class="stack">
          <Goods session={session} />
          {items.length > 0 && <h3>For the tale</h3>}
          {items.map(({ id, name, icon }) => (
            <p key={id} class="row">
              <ItemIcon icon={icon} /> {capitalised(name)}
            </p>
          ))}
          <Perks game={game} />
        </section>
      </div>
    </Modal>
  );
}
