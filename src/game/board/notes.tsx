import type { VNode } from 'preact';
import { hasHint } from '../../play/cases/hints.ts';
import { LONGEST_NOTES } from '../../play/cases/state.ts';
import { Glyph } from '../widgets/glyph.tsx';
import type { BoardProps } from './page-props.ts';

export function Notes({ session, inquiry, voice }: BoardProps): VNode {
  return (
    <div class="columns">
      <div class="stack">
        <button type="button" onClick={() => session.sleuth({ does: 'hint' })}>
          <Glyph name="hint" /> {inquiry.hints.length > 0 ? 'Another hint' : 'A hint'}
        </button>
        {!hasHint(session.game, inquiry) && (
          <p class="prose" role="status">
            {voice.content.words.nudges.enough[0]}
          </p>
        )}
        <ol class="stack" aria-live="polite" aria-label="Hints, the latest first">
          {[...inquiry.hints.entries()].reverse().map(([index, { text }]) => (
            <li key={index} class={index === inquiry.hints.length - 1 ? 'prose' : 'prose muted'}>
              {text}
            </li>
          ))}
        </ol>
        <h3>What always holds</h3>
        {voice.content.words.rules.map((rule) => (
          <p key={rule} class="prose">
            {rule}
          </p>
        ))}
      </div>
      <label class="stack">
        Your notes
        <textarea
          class="field prose"
          rows={9}
          dir="auto"
          maxLength={LONGEST_NOTES}
          defaultValue={inquiry.notes}
          onInput={({ currentTarget }) => session.jot(currentTarget.value)}
        />
      </label>
    </div>
  );
}
