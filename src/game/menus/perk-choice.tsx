import type { VNode } from 'preact';
import { rankOf } from '../../play/growth/levels.ts';
import { Modal } from '../widgets/modal.tsx';
import { ItemIcon } from '../widgets/picture.tsx';
import type { MenuProps } from './menu-props.ts';
import { Changes } from './ware-parts.tsx';

export function PerkChoice({ session, onClose }: MenuProps): VNode {
  const { game } = session;
  const { offer, perks } = game.state.growth;
  return (
    <Modal title={`Level ${perks.length + 2}: choose a perk`} closeLabel="Later" onClose={onClose}>
      <div class="perk-cards">
        {offer.map((perk, index) => {
          const { name, icon, text, effects } = game.pack.growth.perks[perk];
          const rank = rankOf(game, perk) + 1;
          return (
            <button
              key={perk}
              type="button"
              data-first={index === 0 ? '' : undefined}
              onClick={() => session.manage({ does: 'learn', perk })}
            >
              <ItemIcon icon={icon} />
              <span class="ware-words">
                <span class="ware-name">{rank > 1 ? `${name}, rank ${rank}` : name}</span>
                <span class="prose">{text}</span>
                <Changes effects={effects} />
              </span>
            </button>
          );
        })}
      </div>
    </Modal>
  );
}
