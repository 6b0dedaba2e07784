import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Tier } from '../../director/repair.ts';
import { steady } from '../draft.ts';
import { commission } from '../review.ts';
import { Menu } from '../widgets/fields.tsx';
import { Outcome } from '../widgets/outcome.tsx';
import type { Commission } from '../work/commission.ts';
import { pool } from '../work/crew.ts';
import { Task, useFollowing } from '../work/task.ts';
import type { Bough, Tree } from '../work/tree.ts';

const REST_MS = 400;
const DEPTHS = ['Broken once', 'Broken twice', 'Broken three times'];

const TIERS: Record<Tier, string> = {
  1: 'Restored another way',
  2: 'Steps dropped or recast',
  3: 'Goals dropped',
  4: 'A later outcome',
};

const depth = signal(1);
const onlyUnsaved = signal(false);

const survey = steady(() => commission.value && { world: commission.value, depth: depth.value });

const growing = new Task<{ world: Commission; depth: number }, Tree>((asked, { until }) =>
  pool.run(until, (jobs) => jobs.growTree(asked.world, asked.depth)),
);

function Fork({ bough }: { bough: Bough }): VNode {
  const { trick, tier, added, dropped, unsaved, boughs } = bough;
  // Drawn only once opened, since a tree can have thousands.
  const [isOpen, setOpen] = useState(false);
  return (
    <details
      class={tier === null ? 'unsaved' : ''}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary class="prose">
        {trick}{' '}
        <span class={`badge tier-${tier}`}>{tier === null ? '✕ No tier can save it' : `Tier ${tier}`}</span>
        {tier !== null && unsaved > 0 && <span class="badge tier-null">✕ {unsaved} below</span>}
      </summary>
      {isOpen && (
        <div class="stack">
          <p class="note">
            {tier === null
              ? 'The game closes with a fallback ending. A later “outcome:” or an “understudy of” can save it.'
              : `${TIERS[tier]}.`}
          </p>
          {added.length > 0 && <p class="prose">Added: {added.join(' ')}</p>}
          {dropped.length > 0 && <p class="prose muted">Dropped: {dropped.join(' ')}</p>}
          <Forks boughs={boughs} />
        </div>
      )}
    </details>
  );
}

function Forks({ boughs }: { boughs: Bough[] }): VNode {
  const shown = boughs.filter(({ unsaved }) => unsaved > 0 || !onlyUnsaved.value);
  return (
    <ul class="forks">
      {shown.map((bough, index) => (
        <li key={`${bough.before} ${bough.trick} ${index}`}>
          {bough.before !== shown[index - 1]?.before && <h3 class="note">Before: {bough.before}</h3>}
          <Fork bough={bough} />
        </li>
      ))}
    </ul>
  );
}

function Tally({ tree, asked }: { tree: Tree; asked: number }): VNode {
  return (
    <p class="prose" role="status">
      {tree.branches} ways to break the story.{' '}
      <strong>
        {tree.unmanaged === 0 ? 'Each can be repaired.' : `No tier can save ${tree.unmanaged}.`}
      </strong>{' '}
      {Object.entries(TIERS)
        .map(([tier, name]) => `Tier ${tier} (${name.toLowerCase()}): ${tree.byTier[Number(tier) as Tier]}.`)
        .join(' ')}
      {tree.depth < asked && ' The tree was cut off there, at its limit.'}
    </p>
  );
}

export function Contingencies(): VNode {
  const { result: tree, input, isStale } = useFollowing(growing, survey.value, REST_MS);
  return (
    <>
      <div class="row wrapping">
        <Menu
          label="Depth"
          choices={DEPTHS.map((name, index) => [String(index + 1), name] as const)}
          value={String(depth.value)}
          onChoose={(chosen) => {
            depth.value = Number(chosen);
          }}
        />
        <label class="row">
          <input
            type="checkbox"
            checked={onlyUnsaved}
            onChange={({ currentTarget }) => {
              onlyUnsaved.value = currentTarget.checked;
            }}
          />
          Only what cannot be saved
        </label>
      </div>
      <Outcome task={growing} isStale={isStale} doing="Breaking the story">
        {tree && input && <Tally tree={tree} asked={input.depth} />}
        <div class="scrolling">{tree && <Forks boughs={tree.boughs} />}</div>
      </Outcome>
    </>
  );
}
