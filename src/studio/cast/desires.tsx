import type { VNode } from 'preact';
import { z } from 'zod';
import { labelOf } from '../../game/widgets/words.ts';
import { PURSUITS } from '../../society/content.ts';
import { Card } from '../widgets/card.tsx';
import { HeatMap } from '../widgets/heat-map.tsx';
import { Unreadable } from '../widgets/unreadable.tsx';
import { YamlForm } from '../yaml-form.ts';
import { withChance } from './chances.ts';

const MOST_TRUST = 10;

const row = z.record(z.string(), z.number());

const form = new YamlForm(
  'society/natures.yaml',
  z.object({
    desires: z
      .record(z.string(), z.object({ chances: row, trusts: row }))
      .refine((all) => Object.keys(all).length > 0),
  }),
);

export function Desires(): VNode {
  const desires = form.data?.desires;
  if (!desires) return <Unreadable path={form.path} />;
  const names = Object.keys(desires);
  const setChance = (pursuit: string, desire: string, percent: number): void => {
    const keys = ['desires', desire, 'chances'];
    const chances = Object.entries(withChance(desires[desire].chances, pursuit, percent / 100));
    form.edit(
      keys,
      (document) => {
        for (const [each, chance] of chances) document.setIn([...keys, each], chance);
      },
      { subject: `${desire} ${pursuit}` },
    );
  };
  return (
    <>
      <Card title="What each desire does">
        <p class="note">
          How often each pursuit comes to mind, in a hundred turns. The others make room for a change.
        </p>
        <HeatMap
          label="Desires and pursuits"
          rows={PURSUITS}
          columns={names}
          valueAt={(pursuit, desire) => Number(((desires[desire].chances[pursuit] ?? 0) * 100).toFixed(2))}
          heatOf={(percent) => Math.min(1, Math.cbrt(percent / 60))}
          shorten={(percent) => percent.toFixed(percent < 10 ? 1 : 0)}
          nameOf={(pursuit, desire) => `${labelOf(desire)}: ${pursuit}`}
          most={100}
          step={0.1}
          onChange={setChance}
        />
      </Card>
      <Card title="Who trusts whom at first">
        <p class="note">Each row's trust in each column, from −10 to 10.</p>
        <HeatMap
          label="First trust"
          rows={names}
          columns={names}
          valueAt={(desire, other) => desires[desire].trusts[other] ?? 0}
          heatOf={(trust) => Math.sign(trust) * Math.sqrt(Math.abs(trust) / MOST_TRUST)}
          shorten={String}
          nameOf={(desire, other) => `${labelOf(desire)} trusts ${other}`}
          least={-MOST_TRUST}
          most={MOST_TRUST}
          step={1}
          onChange={(desire, other, trust) => form.set(['desires', desire, 'trusts', other], trust)}
        />
      </Card>
    </>
  );
}
