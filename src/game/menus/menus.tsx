import type { VNode } from 'preact';
import type { Game } from '../../play/game.ts';
import { carried } from '../../play/journal.ts';
import { objectives } from '../../play/objectives.ts';
import type { Session } from '../play/session.ts';
import { saveGame, saveProblem } from '../saves.ts';
import { show } from '../screen.ts';
import { ControlsGuide } from '../widgets/controls-guide.tsx';
import { Glyph } from '../widgets/glyph.tsx';
import { Modal } from '../widgets/modal.tsx';
import { ItemIcon } from '../widgets/picture.tsx';
import { capitalised, counted } from '../widgets/words.ts';
import { Chronicle } from './chronicle.tsx';
import { WorldMap } from './world-map.tsx';
import './menus.css';

interface MenuProps {
  game: Game;
  onClose: () => void;
}

function Journal({ game, onClose }: MenuProps): VNode {
  const tasks = objectives(game);
  return (
    <Modal title={game.story.title} onClose={onClose}>
      <div class="columns">
        <div class="stack">
          <h3>To do</h3>
          {tasks.length === 0 && <p class="prose muted">Watch, for now.</p>}
          <ul class="stack">
            {tasks.map(({ step, text }) => (
              <li key={step} class="row">
                <Glyph name="goal" /> {text}
              </li>
            ))}
          </ul>
          <h3>Carried</h3>
          <ul class="stack">
            {carried(game).map(({ id, name, icon }) => (
              <li key={id} class="row">
                <ItemIcon icon={icon} /> {capitalised(name)}
              </li>
            ))}
            <li class="row">
              <Glyph name="coin" /> {counted(game.state.coins, 'coin')}
            </li>
          </ul>
        </div>
        <Chronicle game={game} />
      </div>
    </Modal>
  );
}

function Atlas({ game, onClose }: MenuProps): VNode {
  const objective = objectives(game).at(0);
  return (
    <Modal title={capitalised(game.world.regionNames[game.state.region])} class="atlas" onClose={onClose}>
      <WorldMap game={game} />
      {objective && (
        <p class="row">
          <Glyph name="goal" /> {objective.text}
        </p>
      )}
    </Modal>
  );
}

function Pause({ game, onClose }: MenuProps): VNode {
  const quit = (): void => show({ name: 'title' });
  const saveAndQuit = async (): Promise<void> => {
    if (await saveGame(game)) quit();
  };
  return (
    <Modal title="Paused" class="narrow" closeLabel="Resume" onClose={onClose}>
      <div class="stack pause">
        <ControlsGuide />
        <label class="row">
          Seed
          <input
            class="field"
            readOnly
            value={game.world.seed}
            onFocus={(event) => event.currentTarget.select()}
          />
        </label>
        <button type="button" onClick={saveAndQuit}>
          Save and quit
        </button>
        {saveProblem.value && (
          <>
            <p class="notice prose" role="alert">
              {saveProblem.value}
            </p>
            <button type="button" onClick={quit}>
              Quit without saving
            </button>
          </>
        )}
      </div>
    </Modal>
  );
}

const PANELS = { map: Atlas, journal: Journal, menu: Pause };

export function OpenMenu({ session }: { session: Session }): VNode | null {
  const menu = session.menu.value;
  if (!menu) return null;
  const Panel = PANELS[menu];
  return <Panel game={session.game} onClose={() => session.toggle(menu)} />;
}
