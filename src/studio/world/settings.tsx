import type { VNode } from 'preact';
import { z } from 'zod';
import { labelOf } from '../../game/widgets/words.ts';
import { PREFERENCES, type Preference } from '../../player/model.ts';
import { MUTATIONS, TERMS, type Term } from '../../world/evolution/settings.ts';
import { NumberBox, type Range, Slider } from '../widgets/fields.tsx';
import { Unreadable } from '../widgets/unreadable.tsx';
import { YamlForm } from '../yaml-form.ts';

const form = new YamlForm(
  'world/evolution.yaml',
  z.object({
    population: z.number(),
    generations: z.number(),
    tournament: z.number(),
    crossover: z.number(),
    mutations: z.record(z.enum(MUTATIONS), z.number()),
    weights: z.record(z.enum(TERMS), z.number()),
    targets: z.record(z.enum(PREFERENCES), z.tuple([z.number(), z.number()])),
  }),
);

const WEIGHT: Range = { most: 10, step: 0.1 };

const TERM_HINTS: Record<Term, string> = {
  travel: 'Walks are as long as the player likes',
  exploration: 'As many side paths as the player likes',
  combat: 'Bridges are as dangerous as the player likes',
  treasure: 'Bridges are as rich as the player likes',
  neighbours: 'Linked regions suit each other',
  variety: 'No environment is overused',
  spacing: 'Islands have a bridge between them',
  loops: 'There is a second way round',
  freshness: 'The story seldom retraces its steps',
  compactness: 'The land is not strung out',
};

const TARGETS: Record<Preference, Range & { unit: string }> = {
  travel: { unit: 'Borders between events', least: 1, most: 10, step: 0.1 },
  exploration: { unit: 'Share off the path', most: 0.8 },
  combat: { unit: "Bridges' danger" },
  treasure: { unit: "Bridges' riches" },
};

const SETTINGS = {
  population: { least: 2, most: 200, step: 1, hint: 'Worlds in each generation' },
  generations: { most: 1000, step: 1, hint: 'Players wait for each of them' },
  tournament: { least: 1, most: 20, step: 1, hint: 'Worlds that vie to be each parent' },
  crossover: { hint: 'The share of children that have two parents' },
};

export function FitnessWeights(): VNode {
  const { data } = form;
  if (!data) return <Unreadable path={form.path} />;
  return (
    <div class="stack">
      <p class="note">How much each thing counts when worlds are judged.</p>
      {TERMS.map((term) => (
        <Slider
          key={term}
          label={labelOf(term)}
          ends={[TERM_HINTS[term], '']}
          value={data.weights[term]}
          {...WEIGHT}
          onChange={(weight) => form.set(['weights', term], weight)}
        />
      ))}
      <h3>What a preference asks for</h3>
      <p class="note">At 0, and at 1.</p>
      {PREFERENCES.map((preference) => (
        <div key={preference} class="row spread">
          {TARGETS[preference].unit}
          <span class="row">
            {[0, 1].map((end) => (
              <NumberBox
                key={end}
                label={`${TARGETS[preference].unit} at ${end}`}
                value={data.targets[preference][end]}
                {...TARGETS[preference]}
                onChange={(target) => form.set(['targets', preference, end], target)}
              />
            ))}
          </span>
        </div>
      ))}
    </div>
  );
}

export function EvolutionSettings(): VNode {
  const { data } = form;
  if (!data) return <Unreadable path={form.path} />;
  return (
    <div class="stack">
      {(Object.keys(SETTINGS) as (keyof typeof SETTINGS)[]).map((key) => (
        <Slider
          key={key}
          label={labelOf(key)}
          value={data[key]}
          {...SETTINGS[key]}
          ends={[SETTINGS[key].hint, '']}
          onChange={(value) => form.set([key], value)}
        />
      ))}
      <h3>Mutations</h3>
      <p class="note">How often each is tried, beside the others.</p>
      {MUTATIONS.map((mutation) => (
        <Slider
          key={mutation}
          label={labelOf(mutation)}
          value={data.mutations[mutation]}
          {...WEIGHT}
          onChange={(weight) => form.set(['mutations', mutation], weight)}
        />
      ))}
    </div>
  );
}
