import type { VNode } from 'preact';
import { clamp } from '../../core/maths.ts';
import { labelOf } from './words.ts';

const percent = (share: number): string => `${Math.round(clamp(share, 0, 1) * 100)}%`;

export function Bar({ share }: { share: number }): VNode {
  return (
    <span class="meter-track" role="img" aria-label={percent(share)}>
      <span class="meter-fill" style={{ width: percent(share) }} />
    </span>
  );
}

/** A labelled bar for each of some named values from 0 to 1. */
export function Meters({ shares }: { shares: Readonly<Record<string, number>> }): VNode {
  return (
    <ul class="meters">
      {Object.entries(shares).map(([name, share]) => (
        <li key={name} class="meter">
          {labelOf(name)}
          <Bar share={share} />
        </li>
      ))}
    </ul>
  );
}
