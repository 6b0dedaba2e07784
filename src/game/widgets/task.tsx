import type { VNode } from 'preact';
import type { Objective } from '../../play/objectives.ts';
import { Glyph } from './glyph.tsx';
import { clockTime } from './words.ts';

const URGENT_SECONDS = 30;

interface TaskLineProps {
  task: Pick<Objective, 'text' | 'secondsLeft'>;
  isFollowed: boolean;
}

/** An objective, with its mark and the time that is left for it. It goes in a row. */
export function TaskLine({ task: { text, secondsLeft }, isFollowed }: TaskLineProps): VNode {
  return (
    <>
      <Glyph name={isFollowed ? 'goal' : 'aside'} />
      <span>{text}</span>
      {secondsLeft !== null && (
        <span
          class={secondsLeft <= URGENT_SECONDS ? 'countdown urgent' : 'countdown'}
          role="timer"
          aria-live="off"
        >
          <Glyph name="hourglass" alt="Time left" />
          {clockTime(secondsLeft)}
        </span>
      )}
    </>
  );
}
