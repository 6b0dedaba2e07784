import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Game, isInManor } from '../../play/game.ts';
import type { Session } from '../play/session.ts';
import { ExportSave } from '../saves/export-save.tsx';
import { saveCopy, saveGame, saveProblem } from '../saves/saves.ts';
import { isTrial, show } from '../screen.ts';
import { SettingsForm } from '../settings/settings-form.tsx';
import { ControlsGuide } from '../widgets/controls-guide.tsx';
import { DifficultyChoice } from '../widgets/difficulty.tsx';
import { Modal } from '../widgets/modal.tsx';
import { Notice } from '../widgets/notice.tsx';
import { messageOf } from '../widgets/words.ts';
import type { MenuProps } from './menu-props.ts';
import { ShareTale } from './share-tale.tsx';

function Difficulty({ session }: { session: Session }): VNode {
  const { pack, state } = session.game;
  const [chosen, setChosen] = useState(state.combat.difficulty);
  const choose = (difficulty: string): void => {
    session.setDifficulty(difficulty);
    setChosen(state.combat.difficulty);
  };
  return <DifficultyChoice rules={pack.combat} chosen={chosen} onChoose={choose} />;
}

function SaveCopy({ game }: { game: Game }): VNode {
  const [outcome, setOutcome] = useState<{ isSaved?: boolean; failure?: string }>({});
  const save = (): void =>
    void saveCopy(game).then(
      () => setOutcome({ isSaved: true }),
      (error) => setOutcome({ failure: messageOf(error) }),
    );
  return (
    <>
      <button type="button" aria-live="polite" onClick={outcome.isSaved ? undefined : save}>
        {outcome.isSaved ? 'The copy is in your Saves' : 'Save a copy to come back to'}
      </button>
      <Notice>{outcome.failure}</Notice>
    </>
  );
}

export function Pause({ session, onClose }: MenuProps): VNode {
  const { game } = session;
  const quit = (): void => show({ name: 'title' });
  const saveAndQuit = async (): Promise<void> => {
    if (await saveGame(game)) quit();
  };
  return (
    <Modal title="Paused" class="narrow" closeLabel="Resume" onClose={onClose}>
      <div class="stack pause">
        <button type="button" onClick={saveAndQuit}>
          {isTrial.value ? 'Back to the studio' : 'Save and quit'}
        </button>
        <Notice>{saveProblem.value}</Notice>
        {saveProblem.value && (
          <button type="button" onClick={quit}>
            Quit without saving
          </button>
        )}
        {!isTrial.value && <SaveCopy game={game} />}
        <ExportSave game={game} />
        <SettingsForm />
        {!isInManor(game) && <Difficulty session={session} />}
        <ControlsGuide isInManor={isInManor(game)} />
        <ShareTale game={game} />
      </div>
    </Modal>
  );
}
