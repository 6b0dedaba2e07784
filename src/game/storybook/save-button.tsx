import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Game } from '../../play/game.ts';
import { messageOf } from '../widgets/words.ts';

export function SaveStorybook({ game }: { game: Game }): VNode {
  const [isPainting, setPainting] = useState(false);
  const [news, setNews] = useState('Keep this tale as an illustrated page, to read, share or print.');
  const save = async (): Promise<void> => {
    if (isPainting) return;
    setPainting(true);
    setNews('Painting the pictures…');
    try {
      const { saveStorybook } = await import('./saving.ts');
      await saveStorybook(game);
      setNews('The storybook is with your downloads.');
    } catch (error) {
      setNews(`The storybook could not be made. ${messageOf(error)}`);
    }
    setPainting(false);
  };
  return (
    <div class="row keepsake">
      <button type="button" aria-busy={isPainting} onClick={save}>
        Save storybook
      </button>
      <p class="prose muted" role="status">
        {news}
      </p>
    </div>
  );
}
