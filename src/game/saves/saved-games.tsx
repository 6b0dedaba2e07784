import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { MOST_SAVE_MEGABYTES } from '../../play/save.ts';
import { show } from '../screen.ts';
import { useAwaited } from '../widgets/awaited.ts';
import { Confirmation } from '../widgets/confirmation.tsx';
import { FilePicker, readPicked } from '../widgets/files.tsx';
import { Modal } from '../widgets/modal.tsx';
import { Notice } from '../widgets/notice.tsx';
import { causeOf } from '../widgets/words.ts';
import { downloadSave } from './export-save.tsx';
import { askForLastingStorage, openSaved, type Saved, saveCopy } from './saves.ts';
import './saves.css';

const titleOf = ({ label }: Saved): string => label?.title ?? 'A saved game';

export async function resume(saved: Saved): Promise<void> {
  try {
    const game = await openSaved(saved);
    show({ name: game.state.ending ? 'ending' : 'play', game });
  } catch (cause) {
    throw new Error(
      `“${titleOf(saved)}” could not be opened, and has been left as it is. ${causeOf(cause)}`,
      { cause },
    );
  }
}

export function Snapshot({ saved: { label } }: { saved: Saved }): VNode {
  return label?.picture ? <img class="snapshot" src={label.picture} alt="" /> : <span class="snapshot" />;
}

interface EntryProps {
  saved: Saved;
  attempt: (work: () => Promise<void>) => void;
  onDelete: () => void;
}

function Entry({ saved, attempt, onDelete }: EntryProps): VNode {
  const { label, slot } = saved;
  const when =
    label && new Date(label.savedAt).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <li class="saved" aria-label={titleOf(saved)}>
      <Snapshot saved={saved} />
      <div>
        <h3>{titleOf(saved)}</h3>
        <p class="prose">{label?.standing}</p>
        <p class="prose muted">{label?.next}</p>
        <p class="prose muted">{when}</p>
      </div>
      <div class="row">
        <button type="button" class="primary" onClick={() => attempt(() => resume(saved))}>
          Play
        </button>
        <button
          type="button"
          onClick={() => attempt(async () => downloadSave(await slot.text(), titleOf(saved)))}
        >
          Export
        </button>
        <button type="button" onClick={onDelete}>
          Delete
        </button>
      </div>
    </li>
  );
}

interface SavedGamesProps {
  games: Saved[];
  onChange: () => Promise<void>;
  onClose: () => void;
}

export function SavedGames({ games, onChange, onClose }: SavedGamesProps): VNode {
  const problem = useSignal<string | null>(null);
  const news = useSignal('');
  const doomed = useSignal<Saved | null>(null);
  const { value: isLasting } = useAwaited(askForLastingStorage);
  const attempt = async (work: () => Promise<void>): Promise<void> => {
    [problem.value, doomed.value, news.value] = [null, null, ''];
    try {
      await work();
    } catch (error) {
      problem.value = causeOf(error);
    }
  };
  const doom = (saved: Saved | null) => (): void => {
    doomed.value = saved;
  };
  const importFile = async (file: File): Promise<void> => {
    // The save's schema is large, and few players need it.
    const { importSave } = await import('../../play/save-import.ts');
    const game = importSave((await readPicked(file, MOST_SAVE_MEGABYTES)).text);
    const list = async (): Promise<void> => {
      await onChange();
      news.value = `“${game.story.title}” has been imported, and is first in the list.`;
    };
    // With no room to store it, it can still be played.
    await saveCopy(game, 'Imported').then(list, () =>
      show({ name: game.state.ending ? 'ending' : 'play', game }),
    );
  };
  const asked = doomed.value;
  const bar = (
    <div>
      <Notice>{problem.value}</Notice>
      <p class="prose saves-news" role="status">
        {news.value}
      </p>
    </div>
  );
  return (
    <>
      <Modal title="Saved games" bar={bar} onClose={onClose}>
        <div class="stack">
          {games.length === 0 && <p class="prose">Each game that you begin is kept here.</p>}
          <ul class="stack">
            {games.map((saved) => (
              <Entry key={saved.slot.id} saved={saved} attempt={attempt} onDelete={doom(saved)} />
            ))}
          </ul>
          <FilePicker onPick={([file]) => attempt(() => importFile(file))}>Import a save</FilePicker>
          {isLasting === false && (
            <p class="prose muted">
              This browser may clear saves that lie unused. Install the game, or export those that you care
              about.
            </p>
          )}
        </div>
      </Modal>
      {asked && (
        <Confirmation
          question="Delete this game?"
          yes="Delete it"
          no="Keep it"
          onYes={() => attempt(() => asked.slot.remove().then(onChange))}
          onNo={doom(null)}
        >
          <p class="prose">“{titleOf(asked)}” will be gone for good.</p>
        </Confirmation>
      )}
    </>
  );
}
