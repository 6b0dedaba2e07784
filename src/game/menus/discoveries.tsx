import type { VNode } from 'preact';
import { counted } from '../../core/text.ts';
import type { Game } from '../../play/game.ts';
import { setPiecesOf } from '../../play/setpieces/listing.ts';
import { TICKS_PER_SECOND } from '../../play/state.ts';

/** The set pieces that the hero has found, with the unfinished first, and any blessing that one has left. */
export function Discoveries({ game }: { game: Game }): VNode | null {
  const { tick, discoveries } = game.state;
  const { blessing } = discoveries;
  const pieces = setPiecesOf(game);
  const open = pieces.filter(({ found, done }) => found && !done);
  const done = pieces.filter(({ done }) => done);
  if (open.length + done.length === 0) return null;
  return (
    <>
      <h3>Discoveries</h3>
      <ul class="stack favours">
        {blessing && (
          <li class="prose">
            {blessing.name}: {counted(Math.ceil((blessing.until - tick) / TICKS_PER_SECOND), 'second')} left.
          </li>
        )}
        {open.map(({ index, name, region, clue }) => (
          <li key={index} class="prose">
            {name} ({game.world.regionNames[region]}). {clue}
          </li>
        ))}
        <li class="prose muted">
          {done.length} of {pieces.length} done
          {done.length > 0 && `: ${done.map(({ name }) => name).join(', ')}`}.
        </li>
      </ul>
    </>
  );
}
