import type { VNode } from 'preact';
import type { Tone } from '../../society/content.ts';

/** Around the origin, within 8 of it: a cross, a heart and a square. */
export const SHAPES: Record<Tone, string> = {
  harm: 'M-8-5l3-3 5 5 5-5 3 3-5 5 5 5-3 3-5-5-5 5-3-3 5-5z',
  kindness: 'M0-4l3-3h3l2 2v5l-8 8-8-8v-5l2-2h3z',
  neither: 'M-5-5h10v10h-10z',
};

export const TONES: Record<Tone, string> = { harm: 'Harm', kindness: 'Kindness', neither: 'Other' };

export function ToneMark({ tone }: { tone: Tone }): VNode {
  return (
    <svg class={`tone ${tone}`} viewBox="-8 -8 16 16" aria-hidden="true">
      <path d={SHAPES[tone]} />
    </svg>
  );
}
