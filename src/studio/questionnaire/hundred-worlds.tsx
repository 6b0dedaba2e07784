import { dodgeY, dot, ruleX } from '@observablehq/plot';
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { sum } from '../../core/maths.ts';
import { shippedPack } from '../../pack/pack.ts';
import { audienceOf } from '../../player/audience.ts';
import { PREFERENCES, type Preference } from '../../player/model.ts';
import { modelFromChoices, type Questionnaire } from '../../player/questionnaire.ts';
import { steady } from '../draft.ts';
import { openWorld } from '../navigation.ts';
import { makings, sound } from '../review.ts';
import { Card } from '../widgets/card.tsx';
import { Chart, fromZero, INKS, picking, pilePadding } from '../widgets/chart.tsx';
import { Thumbnail } from '../widgets/graph.tsx';
import { MEASURES } from '../widgets/measures.ts';
import { Outcome } from '../widgets/outcome.tsx';
import type { Makings, Visitor } from '../work/commission.ts';
import { Task, useFollowing } from '../work/task.ts';
import type { Sample } from '../work/worlds.ts';
import { sampleAll } from './samples.ts';

const PLAYERS = 100;
const REST_MS = 400;
const DOT = 2.2;
const SIDES = ['Before', 'Now'] as const;

type Side = (typeof SIDES)[number];
type Crowds = Record<Side, Visitor[]> & { makings: Makings };
type Worlds = Record<Side, (Visitor & Sample)[]>;

/** The questionnaire that the design's is compared with, if not the shipped one. */
const baseline = signal<Questionnaire | null>(null);

const crowds = steady((): Crowds | null => {
  const now = sound.value?.digest.player.questionnaire;
  if (!makings.value || !now) return null;
  const before = baseline.value ?? shippedPack().player.questionnaire;
  const crowdOf = (questionnaire: Questionnaire): Visitor[] =>
    audienceOf(questionnaire, PLAYERS, before).map((choices, index) => ({
      seed: String(index + 1),
      player: modelFromChoices(questionnaire, choices),
    }));
  return { makings: makings.value, Before: crowdOf(before), Now: crowdOf(now) };
});

const growing = new Task<Crowds, Worlds>(async ({ makings, Before, Now }, running) => {
  const visitors = [...Before, ...Now];
  const samples = await sampleAll(makings, visitors, running);
  const worlds = visitors.map((visitor, index) => ({ ...visitor, ...samples[index] }));
  return { Before: worlds.slice(0, PLAYERS), Now: worlds.slice(PLAYERS) };
});

function Shift({ worlds, preference }: { worlds: Worlds; preference: Preference }): VNode {
  const { name, shown } = MEASURES[preference];
  const dots = SIDES.flatMap((side) =>
    worlds[side].map((world) => ({ ...world, side, value: shown(world.measures[preference]) })),
  );
  const means = SIDES.map((side) => ({
    side,
    value: shown(sum(worlds[side].map(({ measures }) => measures[preference])) / PLAYERS),
  }));
  const [before, now] = means.map(({ value }) => value);
  const change =
    before > 0 ? ` (${now > before ? '+' : '−'}${Math.abs(Math.round((now / before - 1) * 100))}%)` : '';
  const values = dots.map(({ value }) => value);
  const padding = pilePadding(values, DOT, 80);
  const options = {
    height: 132,
    marginLeft: 52,
    marginTop: 4,
    marginBottom: 24,
    x: { label: null, ticks: 5, nice: true, domain: fromZero(values), inset: 4 },
    fy: { domain: SIDES, label: null },
    color: { domain: SIDES, range: [INKS[1], INKS[0]] },
    marks: [
      ruleX(means, { x: 'value', fy: 'side', strokeWidth: 2 }),
      dot(
        dots,
        dodgeY(
          { anchor: 'middle', padding },
          {
            x: 'value',
            fy: 'side',
            fill: 'side',
            r: DOT,
            title: ({ seed, value }) => `Player ${seed}: ${value}`,
            render: picking(dots, openWorld),
          },
        ),
      ),
    ],
  };
  return (
    <figure>
      <figcaption class="prose">
        {name}: <strong>{before === now ? `${now}, as before` : `from ${before} to ${now}${change}`}</strong>
      </figcaption>
      <Chart label={`${name} in each world, before and now`} options={options} />
    </figure>
  );
}

function Comparison({ worlds }: { worlds: Worlds }): VNode {
  const looks = ({ graph, measures }: Sample): string =>
    JSON.stringify([graph.regions, graph.links, measures]);
  const changed = worlds.Now.map((world, index) => looks(world) !== looks(worlds.Before[index]));
  return (
    <>
      <p role="status">
        {changed.filter(Boolean).length} of {PLAYERS} worlds changed
      </p>
      <div class="pair">
        {PREFERENCES.map((preference) => (
          <Shift key={preference} worlds={worlds} preference={preference} />
        ))}
      </div>
      <p class="note">
        The figures are means. Below, a changed world has a gold frame. Pick a dot or a world to open it.
      </p>
      <div class="wall">
        {worlds.Now.map((world, index) => (
          <button
            key={world.seed}
            type="button"
            class={changed[index] ? 'changed' : ''}
            aria-label={`The world of player ${world.seed}${changed[index] ? ', changed' : ''}`}
            onClick={() => openWorld(world)}
          >
            <Thumbnail graph={world.graph} />
          </button>
        ))}
      </div>
    </>
  );
}

export function HundredWorlds({ questionnaire }: { questionnaire: Questionnaire }): VNode {
  const { result: worlds, isStale } = useFollowing(growing, crowds.value, REST_MS);
  // The same node is not drawn again.
  const comparison = useMemo(() => worlds && <Comparison worlds={worlds} />, [worlds]);
  const compareWith = (earlier: Questionnaire | null) => (): void => {
    baseline.value = earlier;
  };
  const tools = (
    <>
      {baseline.value && (
        <button type="button" onClick={compareWith(null)}>
          Compare with the original
        </button>
      )}
      <button type="button" onClick={compareWith(questionnaire)}>
        Compare from here
      </button>
    </>
  );
  return (
    <Card title="A hundred worlds" tools={tools}>
      <p class="note">
        The same {PLAYERS} made-up players answer at random, first{' '}
        {baseline.value ? 'as you had it' : 'the original questionnaire'} and then as you have it now.
      </p>
      <Outcome task={growing} isStale={isStale} doing="Growing their worlds">
        {comparison ?? <div class="view" />}
      </Outcome>
    </Card>
  );
}
