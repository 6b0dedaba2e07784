import type { VNode } from 'preact';
import { z } from 'zod';
import { labelOf } from '../../game/widgets/words.ts';
import { neighbourLikelihood } from '../../world/designer.ts';
import { HeatMap } from '../widgets/heat-map.tsx';
import { Unreadable } from '../widgets/unreadable.tsx';
import { YamlForm } from '../yaml-form.ts';

const form = new YamlForm(
  'world/designer.yaml',
  z.object({
    environments: z.record(z.string(), z.unknown()).refine((each) => Object.keys(each).length > 0),
    neighbours: z.record(z.string(), z.record(z.string(), z.number())),
  }),
);

export function Neighbours(): VNode {
  const { data } = form;
  if (!data) return <Unreadable path={form.path} />;
  const environments = Object.keys(data.environments);
  const set = (one: string, other: string, likelihood: number): void => {
    // The file gives a pair once, either way round.
    const pair = data.neighbours[other]?.[one] === undefined ? [one, other] : [other, one];
    form.set(['neighbours', ...pair], likelihood);
  };
  return (
    <div class="stack">
      <p class="note">How well two environments sit side by side, from 0 to 1. Pick a cell to change it.</p>
      <HeatMap
        label="Neighbours"
        rows={environments}
        columns={environments}
        valueAt={(one, other) => neighbourLikelihood(data, one, other)}
        heatOf={(likelihood) => likelihood}
        shorten={(likelihood) => String(Number(likelihood.toFixed(2))).replace('0.', '.')}
        nameOf={(one, other) => `${labelOf(one)} beside ${other}`}
        onChange={set}
      />
    </div>
  );
}
