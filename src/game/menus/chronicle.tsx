import type { VNode } from 'preact';
import type { Game } from '../../play/game.ts';
import { journal } from '../../play/journal.ts';

export function Chronicle({ game }: { game: Game }): VNode {
  const lines = journal(game);
  return (
    <section class="stack">
      <h3>The chronicle</h3>
      {lines.length === 0 && <p class="prose muted">Nothing has happened yet. It will.</p>}
      <ol class="chronicle prose">
        {lines.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ol>
    </section>
  );
}
