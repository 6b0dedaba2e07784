import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Game } from '../../play/game.ts';
import { capitalised } from '../../story/names.ts';
import type { MenuProps } from '../menus/menu-props.ts';
import { ToDo } from '../menus/to-do.tsx';
import { Modal } from '../widgets/modal.tsx';
import { Picture } from '../widgets/picture.tsx';
import { MARK_KINDS } from './marks.ts';
import { adviceOn } from './travel-advice.ts';
import { WorldMap } from './world-map.tsx';

function Key({ game, picked }: { game: Game; picked: number | null }): VNode {
  const shown = MARK_KINDS.filter(({ find }) => find(game, picked).length > 0).reverse();
  return (
    <ul class="map-key" aria-label="Key">
      {shown.map(({ name, sprite }) => (
        <li key={name}>
          <Picture sprite={sprite} />
          {name}
        </li>
      ))}
    </ul>
  );
}

export function Atlas({ session, onClose }: MenuProps): VNode {
  const { game } = session;
  const { regionNames } = game.world;
  const picked = session.picked.value;
  const [chosen, choose] = useState<number | null>(null);
  const advice = useMemo(() => adviceOn(game, chosen), [game, chosen]);
  return (
    <Modal title={capitalised(regionNames[game.state.region])} class="atlas" onClose={onClose}>
      <WorldMap game={game} picked={picked} chosen={chosen} onChoose={choose} />
      <div class="stack map-side">
        <Key game={game} picked={picked} />
        <div class="row">
          <select
            class="field"
            aria-label="Travel to"
            value={chosen ?? ''}
            onChange={({ currentTarget: { value } }) => choose(value === '' ? null : Number(value))}
          >
            <option value="">Travel to…</option>
            {game.state.atlas.found.map((region) => (
              <option key={region} value={region}>
                {capitalised(regionNames[region])}
              </option>
            ))}
          </select>
          <button
            type="button"
            class="primary"
            disabled={!advice.mayGo}
            onClick={() => chosen !== null && session.order({ travel: chosen })}
          >
            {advice.warning ? 'Go anyway' : 'Go'}
          </button>
        </div>
        <div role="status">
          <p class="prose muted">{advice.words}</p>
          {advice.warning && <p class="notice prose">{advice.warning}</p>}
        </div>
        <ToDo session={session} />
      </div>
    </Modal>
  );
}
