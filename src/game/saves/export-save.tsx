import type { VNode } from 'preact';
import type { Game } from '../../play/game.ts';
import { writeSave } from '../../play/save.ts';
import { download } from '../widgets/files.tsx';

export const downloadSave = (save: string, title: string): void =>
  download(new Blob([save], { type: 'application/json' }), title, '.save.json');

export function ExportSave({ game }: { game: Game }): VNode {
  return (
    <button type="button" onClick={() => downloadSave(writeSave(game), game.story.title)}>
      Export the save
    </button>
  );
}
