import type { VNode } from 'preact';
import type { Game } from '../../play/game.ts';
import { writeSave } from '../../play/save.ts';
import { download } from '../widgets/files.tsx';

export function ExportSave({ game }: { game: Game }): VNode {
  const save = (): void =>
    download(new Blob([writeSave(game)], { type: 'application/json' }), game.story.title, '.save.json');
  return (
    <button type="button" onClick={save}>
      Export the save
    </button>
  );
}
