import type { VNode } from 'preact';
import type { Game } from '../../play/game.ts';
import { Glyph } from '../widgets/glyph.tsx';
import { Portrait } from '../widgets/picture.tsx';
import { capitalised } from '../widgets/words.ts';
import type { Reader } from './reader.ts';

/** The rest of the line is laid out unseen, so that words never jump from one row to the next. */
function TypedText({ text, reader }: { text: string; reader: Reader }): VNode {
  const typed = reader.typed.value;
  return (
    <p class="line" dir="auto">
      {text.slice(0, typed)}
      <span class="untyped">{text.slice(typed)}</span>
      {typed === text.length && <Glyph name="more" />}
    </p>
  );
}

export function Dialogue({ game, reader }: { game: Game; reader: Reader }): VNode {
  const speech = reader.speech.value;
  const speaker = game.state.actors.find(({ id }) => id === speech?.speaker);
  const name = speaker && capitalised(speaker.name);
  return (
    <div class="dialogue-space">
      <p class="unseen" aria-live="polite">
        {name && `${name}: `}
        {speech?.text}
      </p>
      {speech && (
        <div class={speaker ? 'panel dialogue' : 'panel dialogue narration'} aria-hidden="true">
          {speaker && <Portrait look={speaker.look} mood={speech.mood} />}
          <div>
            <p class="speaker">{name}</p>
            <TypedText text={speech.text} reader={reader} />
          </div>
        </div>
      )}
    </div>
  );
}
