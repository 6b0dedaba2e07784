import type { VNode } from 'preact';
import type { Game } from '../../play/game.ts';
import { questNotes } from '../../play/quests/listing.ts';
import { isUnderWay } from '../../play/quests/quest.ts';

/** The side quests: those that are promised, then those that are on offer or over. */
export function Favours({ game }: { game: Game }): VNode | null {
  const notes = questNotes(game).sort((one, other) => Number(isUnderWay(other)) - Number(isUnderWay(one)));
  if (notes.length === 0) return null;
  return (
    <>
      <h3>Favours</h3>
      <ul class="stack favours">
        {notes.map(({ id, phase, text }) => (
          <li key={id} class={phase === 'offered' ? 'prose muted' : 'prose'}>
            {text}
          </li>
        ))}
      </ul>
    </>
  );
}
