import { dot, link, ruleY } from '@observablehq/plot';
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Chart, INKS, picking } from '../widgets/chart.tsx';
import type { Happening, Member } from '../work/cast.ts';

const MOST_SHOWN = 60;
const LANE = 19;

const TONES = ['harm', 'kindness', 'neither'];

interface StoryChartProps {
  members: Member[];
  happenings: Happening[];
  followed?: string;
}

/** A lane for each person, and time from left to right. */
export function StoryChart({ members, happenings, followed }: StoryChartProps): VNode {
  const picked = useSignal<Happening | null>(null);
  const shown = useMemo(() => {
    const theirs = happenings.filter(
      ({ by, to }) => followed === undefined || by === followed || to === followed,
    );
    const greatest = new Set(theirs.toSorted((one, other) => other.news - one.news).slice(0, MOST_SHOWN));
    return theirs.filter((happening) => greatest.has(happening));
  }, [happenings, followed]);
  const options = useMemo(() => {
    const lanes = members.filter(({ id }) => shown.some(({ by, to }) => by === id || to === id));
    const names = new Map(lanes.map(({ id, name }) => [id, name]));
    const pick = (happening: Happening): void => {
      picked.value = happening;
    };
    return {
      height: lanes.length * LANE + 60,
      marginLeft: 135,
      x: { label: 'Day', inset: 8, tickFormat: 'd' },
      y: { domain: [...names.keys()], tickFormat: (id: string) => names.get(id), label: null, tickSize: 0 },
      color: { domain: TONES, range: [INKS[2], INKS[3], INKS[1]] },
      symbol: { domain: TONES, range: ['diamond', 'circle', 'square'] },
      marks: [
        ruleY(names.keys(), { strokeOpacity: 0.12 }),
        link(shown, { x: 'day', y1: 'by', y2: 'to', stroke: 'tone', strokeOpacity: 0.6, markerStart: 'dot' }),
        dot(shown, {
          x: 'day',
          y: 'to',
          fill: 'tone',
          symbol: 'tone',
          r: 5,
          title: 'text',
          render: picking(shown, pick),
        }),
      ],
    };
  }, [members, shown, picked]);
  if (shown.length === 0) return <p class="prose muted">Nothing happened that anyone wrote down.</p>;
  const read = picked.value && shown.includes(picked.value) ? picked.value : undefined;
  return (
    <>
      <p class="note">
        The {shown.length} greatest deeds, each drawn from the doer to a mark on whom it was done to: ◆ harm,
        ● kindness, ■ neither. Pick a mark to read it.
      </p>
      <Chart label="The story chart" options={options} />
      <p class="prose" role="status">
        {read && `Day ${read.day}. ${read.text}`}
      </p>
      <details>
        <summary>Read them in order</summary>
        {shown.map(({ day, text }, index) => (
          <p key={index} class="prose">
            <span class="muted">Day {day}.</span> {text}
          </p>
        ))}
      </details>
    </>
  );
}
