import type { VNode } from 'preact';
import { findActor } from '../../play/game.ts';
import { billingOf } from '../../play/social/villainy.ts';
import { capitalised } from '../../story/names.ts';
import { usingTouch } from '../input/device.ts';
import { Key } from '../widgets/controls-guide.tsx';
import { keepFocus } from '../widgets/focus.ts';
import type { Readout } from './readout.ts';
import type { Session } from './session.ts';
import './cutscene.css';

/** What lies over a scene that is being watched: its bars, a newcomer's name, and the way to skip it. */
export function Cutscene({ session, readout }: { session: Session; readout: Readout }): VNode {
  const { game } = session;
  const newcomer = readout.introduced.value && findActor(game, readout.introduced.value);
  return (
    <>
      <div class="letterbox">{readout.staging.value === 'cutaway' && <p>Meanwhile…</p>}</div>
      {newcomer && (
        <p key={newcomer.id} class="banner name-card" role="status">
          {capitalised(newcomer.name)}
          <small>who wants {billingOf(game, newcomer.id)}</small>
        </p>
      )}
      {readout.isSkippable.value && (
        <button
          type="button"
          class="skip"
          onMouseDown={keepFocus}
          onClick={() => session.controls.tap('skip')}
        >
          {!usingTouch.value && <Key action="skip" />}
          Skip
        </button>
      )}
    </>
  );
}
