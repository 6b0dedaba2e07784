import type { VNode } from 'preact';
import { REPLIES } from '../input/actions.ts';
import { usingTouch } from '../input/device.ts';
import { Key } from '../widgets/controls-guide.tsx';
import { keepFocus } from '../widgets/focus.ts';
import type { Session } from './session.ts';
import './dialogue.css';
import { capitalised } from '../../story/names.ts';
import { Glyph } from '../widgets/glyph.tsx';
import type { Reader } from './reader.ts';
import { Speaker } from './speaker.tsx';

/** The rest of the line is laid out unseen, so that words never jump from one row to the next. */
function TypedText({ text, reader }: { text: string; reader: Reader }): VNode {
  const typed = reader.typed.value;
  return (
    <p class="line" dir="auto">
      {text.slice(0, typed)}
      <span class="untyped">{text.slice(typed)}</span>
      {typed === text.length && !reader.speech.value?.choices && <Glyph name="more" />}
    </p>
  );
}

/** Until they open, a tap falls through them like any other tap on the screen. */
function Replies({ session: { reader, controls } }: { session: Session }): VNode | null {
  const { text, choices } = reader.speech.value ?? {};
  if (!choices || reader.typed.value !== text?.length) return null;
  return (
    <ol class={reader.isAsking.value ? 'replies open' : 'replies'} aria-label="Your reply">
      {choices.map((choice, index) => (
        <li key={choice.text}>
          <button
            type="button"
            dir="auto"
            aria-current={reader.marked.value === index}
            onMouseDown={keepFocus}
            onClick={() => controls.tap(REPLIES[index])}
          >
            {!usingTouch.value && <Key action={REPLIES[index]} />}
            {choice.text}
          </button>
        </li>
      ))}
    </ol>
  );
}

export function Dialogue({ session }: { session: Session }): VNode {
  const { game, reader } = session;
  const speech = reader.speech.value;
  const speaker = speech?.guest ?? game.state.actors.find(({ id }) => id === speech?.speaker);
  const name = speaker && capitalised(speaker.name);
  return (
    <div class="dialogue-space">
      <p class="unseen" aria-live="polite">
        {name && `${name}: `}
        {speech?.text}
      </p>
      <Replies session={session} />
      {speech && (
        <div class={speaker ? 'panel dialogue' : 'panel dialogue narration'} aria-hidden="true">
          {speaker && <Speaker look={speaker.look} mood={speech.mood} reader={reader} />}
          <div>
            <p class="speaker">{name}</p>
            <TypedText text={speech.text} reader={reader} />
          </div>
        </div>
      )}
    </div>
  );
}
