import { arrow, dot } from '@observablehq/plot';
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { counted } from '../../core/text.ts';
import { FilePicker, readPicked } from '../../game/widgets/files.tsx';
import { Notice } from '../../game/widgets/notice.tsx';
import { causeOf, labelOf } from '../../game/widgets/words.ts';
import { MOST_SAVE_MEGABYTES } from '../../play/save.ts';
import type { Preference } from '../../player/model.ts';
import { PLAY_STYLES } from '../../story/styles.ts';
import { Card } from '../widgets/card.tsx';
import { Chart, fromZero, INKS } from '../widgets/chart.tsx';
import { painter } from '../work/crew.ts';
import type { Testimony } from '../work/games.ts';

type Witness = Testimony & { name: string };

/** What a player did that bears on each preference. */
const CONDUCT: Record<Preference, { name: string; of: (witness: Witness) => number }> = {
  travel: { name: 'Minutes played', of: ({ minutes }) => minutes },
  exploration: { name: '% of regions seen', of: ({ regionsSeen }) => regionsSeen * 100 },
  combat: {
    name: 'Fights in ten minutes',
    of: ({ fights, minutes }) => (fights * 10) / Math.max(1, minutes),
  },
  treasure: { name: '% of chests opened', of: ({ chestsOpened }) => chestsOpened * 100 },
};

const witnesses = signal<Witness[]>([]);
const refusals = signal<string[]>([]);

async function hear(files: File[]): Promise<void> {
  refusals.value = [];
  for (const file of files) {
    try {
      const { name, text } = await readPicked(file, MOST_SAVE_MEGABYTES);
      const testimony = await painter.run(new AbortController().signal, (jobs) => jobs.readTestimony(text));
      const others = witnesses.value.filter((other) => other.fingerprint !== testimony.fingerprint);
      witnesses.value = [...others, { ...testimony, name }];
    } catch (error) {
      // An error from a worker is only a message.
      const cause = causeOf(error).replace(/^save:1:1: /, '');
      refusals.value = [...refusals.value, `${file.name}: ${cause}`];
    }
  }
}

function Styles({ witness: { answered, learned } }: { witness: Witness }): VNode {
  const moves = PLAY_STYLES.map((style) => ({
    style: labelOf(style),
    from: answered.styles[style],
    to: learned.styles[style],
  }));
  const options = {
    height: 150,
    marginLeft: 100,
    x: { domain: [0, 1], label: null, grid: true, ticks: 5 },
    y: { domain: moves.map(({ style }) => style), label: null, tickSize: 0 },
    marks: [
      arrow(moves, { x1: 'from', x2: 'to', y: 'style', stroke: INKS[0], strokeWidth: 2 }),
      dot(moves, { x: 'from', y: 'style', fill: INKS[1], r: 4 }),
    ],
  };
  const label = moves
    .map(({ style, from, to }) => `${style} from ${from.toFixed(2)} to ${to.toFixed(2)}`)
    .join(', ');
  return <Chart label={label} options={options} />;
}

function Agreement({ preference }: { preference: Preference }): VNode {
  const { name, of } = CONDUCT[preference];
  const options = {
    height: 190,
    marginBottom: 40,
    grid: true,
    x: { domain: [0, 1], label: `${labelOf(preference)}, as answered`, ticks: 2, inset: 6 },
    y: { label: name, domain: fromZero(witnesses.value.map(of)), nice: true, ticks: 4 },
    marks: [
      dot(witnesses.value, {
        x: ({ answered }) => answered.preferences[preference],
        y: of,
        fill: INKS[0],
        r: 4,
        title: 'name',
      }),
    ],
  };
  return <Chart label={`${name} against ${preference} as answered`} options={options} />;
}

function Account({ witness }: { witness: Witness }): VNode {
  const { name, title, minutes, said } = witness;
  const remove = (): void => {
    witnesses.value = witnesses.value.filter((other) => other !== witness);
  };
  return (
    <Card
      title={name}
      tools={
        <button type="button" onClick={remove}>
          Remove
        </button>
      }
    >
      <div class="pair">
        <div>
          <p class="note">
            {title}, {counted(Math.round(minutes), 'minute')}. Each style runs from what they answered (the
            dot) to what their play showed.
          </p>
          <Styles witness={witness} />
        </div>
        <ul class="stack">
          {said.length === 0 && <li class="prose muted">They chose a preset, or skipped every question.</li>}
          {said.map(({ ask, say }, index) => (
            <li key={index} class="prose">
              <span class="muted">{ask}</span> {say}
            </li>
          ))}
        </ul>
      </div>
    </Card>
  );
}

export function RealPlayers(): VNode {
  return (
    <>
      <Card
        title="What they answered, and how they played"
        tools={
          <FilePicker multiple onPick={hear}>
            Import saves
          </FilePicker>
        }
      >
        {refusals.value.map((refusal) => (
          <Notice key={refusal}>{refusal}</Notice>
        ))}
        <p class="note">
          Each dot is a player. If a question measures what it should, the dots rise to the right. The saves
          are not uploaded, and are read only for this visit.
        </p>
        {witnesses.value.length > 0 && (
          <div class="spreads">
            {(Object.keys(CONDUCT) as Preference[]).map((preference) => (
              <Agreement key={preference} preference={preference} />
            ))}
          </div>
        )}
      </Card>
      {witnesses.value.map((witness) => (
        <Account key={witness.fingerprint} witness={witness} />
      ))}
    </>
  );
}
