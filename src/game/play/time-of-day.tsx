import type { VNode } from 'preact';
import { Glyph } from '../widgets/glyph.tsx';

/** Each with the hour at which it ends. */
const PARTS_OF_THE_DAY = [
  { until: 5, name: 'Night', glyph: 'moon' },
  { until: 7, name: 'Dawn', glyph: 'sun' },
  { until: 12, name: 'Morning', glyph: 'sun' },
  { until: 14, name: 'Midday', glyph: 'sun' },
  { until: 18, name: 'Afternoon', glyph: 'sun' },
  { until: 21, name: 'Evening', glyph: 'moon' },
] as const;

export function TimeOfDay({ hour, day }: { hour: number; day: number }): VNode {
  const { name, glyph } = PARTS_OF_THE_DAY.find(({ until }) => hour < until) ?? PARTS_OF_THE_DAY[0];
  return (
    <p class="row muted">
      <Glyph name={glyph} />
      {name}, day {day}
    </p>
  );
}
