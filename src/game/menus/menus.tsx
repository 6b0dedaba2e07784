import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Atlas } from '../map/atlas.tsx';
import type { Session } from '../play/session.ts';
import { saveGame, saveProblem } from '../saves.ts';
import { isTrial, show } from '../screen.ts';
import { SettingsForm } from '../settings/settings-form.tsx';
import { ControlsGuide } from '../widgets/controls-guide.tsx';
import { DifficultyChoice } from '../widgets/difficulty.tsx';
import { Modal } from '../widgets/modal.tsx';
import { Deeds } from './deeds.tsx';
import { ExportSave } from './export-save.tsx';
import { Inventory } from './inventory.tsx';
import { Journal } from './journal.tsx';
import type { MenuProps } from './menu-props.ts';
import { ShopCounter } from './shop.tsx';
import './menus.css';

function Difficulty({ session }: { session: Session }): VNode {
  const { pack, state } = session.game;
  const [chosen, setChosen] = useState(state.combat.difficulty);
  const choose = (difficulty: string): void => {
    session.setDifficulty(difficulty);
    setChosen(state.combat.difficulty);
  };
  return <DifficultyChoice rules={pack.combat} chosen={chosen} onChoose={choose} />;
}

function Pause({ session, onClose }: MenuProps): VNode {
  const { game } = session;
  const quit = (): void => show({ name: 'title' });
  const saveAndQuit = async (): Promise<void> => {
    if (await saveGame(game)) quit();
  };
  return (
    <Modal title="Paused" class="narrow" closeLabel="Resume" onClose={onClose}>
      <div class="stack pause">
        <SettingsForm />
        <Difficulty session={session} />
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
        <ExportSave game={game} />
        <button type="button" onClick={saveAndQuit}>
          {isTrial.value ? 'Back to the studio' : 'Save and quit'}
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

const PANELS = {
  deeds: Deeds,
  shop: ShopCounter,
  inventory: Inventory,
  map: Atlas,
  journal: Journal,
  menu: Pause,
};

export function OpenMenu({ session }: { session: Session }): VNode | null {
  const menu = session.menu.value;
  if (!menu) return null;
  const Panel = PANELS[menu];
  return <Panel session={session} onClose={() => session.toggle(menu)} />;
}
