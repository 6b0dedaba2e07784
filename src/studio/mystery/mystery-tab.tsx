import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { showTrial } from '../../game/screen.ts';
import { manorInWorker } from '../../game/worker/worker.ts';
import { DIFFICULTIES, type Difficulty, ROLES } from '../../mystery/content.ts';
import type { Relations } from '../../mystery/relations.ts';
import { packOf } from '../../pack/design.ts';
import { capitalised } from '../../story/names.ts';
import { draft, steady } from '../draft.ts';
import { goTo } from '../navigation.ts';
import { makings } from '../review.ts';
import { Card } from '../widgets/card.tsx';
import { DesignSeed } from '../widgets/design-seed.tsx';
import { Menu, Slider } from '../widgets/fields.tsx';
import { Outcome, RunButton } from '../widgets/outcome.tsx';
import { pool } from '../work/crew.ts';
import type { CaseOrder, CaseStudy } from '../work/mystery.ts';
import { Task, useFollowing } from '../work/task.ts';
import { RelationTable } from './relation-table.tsx';
import './mystery.css';

const REST_MS = 150;
const MOST_CASES = 50;
const FILES = {
  'The house, its mood and its cast': 'mystery/manor.yaml',
  'Crimes and motives': 'mystery/ontology.yaml',
  'The case base': 'mystery/cases.yaml',
  'Difficulties, haunts and secrets': 'mystery/rules.yaml',
  'What people say': 'mystery/words.yaml',
};

const chosen = signal<Pick<CaseOrder, 'difficulty' | 'number'>>({ difficulty: 'tricky', number: 1 });

const order = steady(
  (): CaseOrder | null =>
    makings.value && { files: makings.value.files, seed: draft.value.seed, ...chosen.value },
);

const studying = new Task<CaseOrder, CaseStudy>((asked, { until }) =>
  pool.run(until, (jobs) => jobs.studyCase(asked)),
);

const trying = new Task<CaseOrder, void>(async (asked, { until }) => {
  const game = await manorInWorker(packOf(asked), asked.seed, asked.difficulty);
  if (!until.aborted) showTrial(game);
});

function Study({ study }: { study: CaseStudy }): VNode {
  const { name, crime, motive, parts, people, retrieved, distance, before, after, events, proof, casebook } =
    study;
  const cast = ROLES.map((role) => `${role}: ${people.find(({ id }) => id === parts[role])?.name}`).join(
    ', ',
  );
  const roles = ROLES.map((role) => ({ id: role, name: capitalised(role) }));
  return (
    <>
      <Card title={name}>
        <p class="prose">
          {capitalised(crime)}, for {motive}, with {people.length - 1} suspects. {capitalised(cast)}.
        </p>
      </Card>
      <Card title="The retrieved case">
        <p class="prose">
          “{retrieved.name}”: {retrieved.crime}, for {retrieved.motive}, at a distance of {distance}.
        </p>
        <RelationTable label="What it recommends" people={roles} after={retrieved.feelings as Relations} />
      </Card>
      <Card title="Relations before and after">
        <RelationTable
          label="How each row feels about each column"
          people={people}
          before={before}
          after={after}
        />
      </Card>
      <Card title="Events that were added">
        <ul class="stack">
          {events.map((event) => (
            <li key={event} class="prose">
              {event}
            </li>
          ))}
        </ul>
      </Card>
      <Card title="The proof">
        <ol class="stack proof">
          {proof.map((step) => (
            <li key={step} class="prose">
              {step}
            </li>
          ))}
        </ol>
      </Card>
      <Card title="The clues">
        <p class="prose casebook">{casebook}</p>
      </Card>
    </>
  );
}

export function MysteryTab(): VNode {
  const asked = order.value;
  const { result, isStale } = useFollowing(studying, asked, REST_MS);
  const { difficulty, number } = chosen.value;
  const choose = (changes: Partial<typeof chosen.value>): void => {
    chosen.value = { ...chosen.value, ...changes };
  };
  return (
    <div class="split">
      <aside class="stack">
        <DesignSeed />
        <Menu
          label="Difficulty"
          choices={DIFFICULTIES.map((each) => [each, capitalised(each)] as const)}
          value={difficulty}
          onChoose={(to) => choose({ difficulty: to as Difficulty })}
        />
        <Slider
          label="Case"
          value={number}
          least={1}
          most={MOST_CASES}
          step={1}
          onChange={(to) => choose({ number: to })}
        />
        <RunButton
          task={trying}
          label="Play this series"
          onRun={asked ? () => trying.start(asked) : undefined}
        />
        <h2>Edit</h2>
        {Object.entries(FILES).map(([label, file]) => (
          <button key={file} type="button" onClick={() => goTo({ file, line: 1, column: 1 })}>
            {label}
          </button>
        ))}
      </aside>
      <div class="stack">
        <Outcome task={studying} isStale={isStale} doing="Making the case">
          {result ? <Study study={result} /> : <div class="view" />}
        </Outcome>
      </div>
    </div>
  );
}
