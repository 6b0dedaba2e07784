import type { VNode } from 'preact';
import type { Readout } from './readout.ts';
import './turning.css';

const LEAVES = [-1, 0, 1, 2];
const ANOTHER_OUTCOME = 4;

/** Pages turn in a little book whenever the story changes course. */
export function Turning({ readout }: { readout: Readout }): VNode | null {
  const turn = readout.turn.value;
  if (!turn) return null;
  const words = turn.tier === ANOTHER_OUTCOME ? 'The tale seeks a new end' : 'The tale turns';
  const passed = (): void => {
    readout.turn.value = null;
  };
  return (
    <div
      key={turn.count}
      class="turning"
      onAnimationEnd={({ target, currentTarget }) => target === currentTarget && passed()}
    >
      <p role="status">
        <span class="book">
          {LEAVES.map((leaf) => (
            <span key={leaf} style={{ '--order': leaf }} />
          ))}
        </span>
        {turn.tier === null ? 'The tale unravels' : words}
      </p>
    </div>
  );
}
