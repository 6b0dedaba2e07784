import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { draft, steady } from '../draft.ts';
import { makings } from '../review.ts';
import { Card } from '../widgets/card.tsx';
import { DesignSeed } from '../widgets/design-seed.tsx';
import { Menu, Slider } from '../widgets/fields.tsx';
import { Outcome } from '../widgets/outcome.tsx';
import type { Run, RunOrder } from '../work/cast.ts';
import { pool } from '../work/crew.ts';
import { Task, useFollowing } from '../work/task.ts';
import { Desires } from './desires.tsx';
import { RelationGraph } from './relation-graph.tsx';
import { StoryChart } from './story-chart.tsx';
import './cast.css';

const REST_MS = 150;

const run = signal({ size: 24, days: 180 });
const followed = signal('');

const order = steady(
  (): RunOrder | null =>
    makings.value && { files: makings.value.files, seed: draft.value.seed, ...run.value },
);

const living = new Task<RunOrder, Run>((asked, { until }) =>
  pool.run(until, (jobs) => jobs.runSociety(asked)),
);

function follow(id: string): void {
  followed.value = id;
}

function Lives({ run: { members, happenings, tales } }: { run: Run }): VNode {
  const person = members.find(({ id }) => id === followed.value);
  const chooser = (
    <Menu
      label="Follow one person"
      choices={[['', 'Everyone'], ...members.map(({ id, name }) => [id, name] as const)]}
      value={person?.id ?? ''}
      onChoose={follow}
    />
  );
  return (
    <>
      <Card title="Relations at the end" tools={chooser}>
        <p class="note">
          {person
            ? `${person.name}, ${person.trade} of ${person.home}: a ${person.personality} who desires ${person.desire}.`
            : `${members.filter(({ dead }) => !dead).length} of ${members.length} lived. The dead are struck through. Pick a name to follow one person.`}
        </p>
        <RelationGraph members={members} followed={person?.id} onFollow={follow} />
      </Card>
      <Card title="Who did what to whom">
        <StoryChart members={members} happenings={happenings} followed={person?.id} />
      </Card>
      {tales.length > 0 && (
        <Card title="The tales that came of it">
          {tales.map(({ title, text }) => (
            <p key={title} class="prose">
              <strong>{title}.</strong> {text}
            </p>
          ))}
        </Card>
      )}
    </>
  );
}

export function CastTab(): VNode {
  const { result, isStale } = useFollowing(living, order.value, REST_MS);
  const { size, days } = run.value;
  const change = (changes: Partial<typeof run.value>): void => {
    run.value = { ...run.value, ...changes };
  };
  return (
    <div class="split">
      <aside class="stack">
        <DesignSeed />
        <Slider
          label="People"
          value={size}
          least={4}
          most={60}
          step={1}
          onChange={(to) => change({ size: to })}
        />
        <Slider
          label="Days"
          value={days}
          least={10}
          most={730}
          step={1}
          onChange={(to) => change({ days: to })}
        />
        <Desires />
      </aside>
      <div class="stack">
        <Outcome task={living} isStale={isStale} doing="Living it out">
          {result ? <Lives run={result} /> : <div class="view" />}
        </Outcome>
      </div>
    </div>
  );
}
