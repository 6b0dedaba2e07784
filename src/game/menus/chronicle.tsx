import type { VNode } from 'preact';
import type { Game } from '../../play/game.ts';
import { chapterJournal } from '../../play/journal.ts';
import { Glyph } from '../widgets/glyph.tsx';

export function Chronicle({ game }: { game: Game }): VNode {
  const lines = chapterJournal(game);
  const turns = new Set(game.state.turns.map(({ text }) => text));
  return (
    <section class="stack">
      <h3>The chronicle</h3>
      {lines.length === 0 && <p class="prose muted">Nothing has happened yet. It will.</p>}
      <ol class="chronicle prose">
        {lines.map((line, index) =>
          turns.has(line) ? (
            <li key={index} class="turn">
              <Glyph name="turn" alt="The tale turned." />
              {line}
            </li>
          ) : (
            <li key={index}>{line}</li>
          ),
        )}
      </ol>
      {game.state.chapters.map(({ title, journal }, chapter) => (
        <details key={chapter}>
          <summary>
            Chapter {chapter + 1}: {title}
          </summary>
          <ol class="chronicle prose">
            {journal.map((line, index) => (
              <li key={index}>{line}</li>
            ))}
          </ol>
        </details>
      ))}
    </section>
  );
}
