import { binX, rectY, ruleY } from '@observablehq/plot';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { labelOf } from '../../game/widgets/words.ts';
import { audienceOf } from '../../player/audience.ts';
import { TRAITS, traitOf } from '../../player/model.ts';
import { modelFromChoices, type Questionnaire } from '../../player/questionnaire.ts';
import { rangeOf } from '../../player/reach.ts';
import { Card } from '../widgets/card.tsx';
import { Chart, INKS } from '../widgets/chart.tsx';

const PLAYERS = 500;
const BINS = 20;

export function Reach({ questionnaire }: { questionnaire: Questionnaire }): VNode {
  const options = useMemo(() => {
    const ranges = TRAITS.map((trait) => {
      const [least, most] = rangeOf(questionnaire, trait);
      return { trait, name: `${labelOf(trait)}\n${least} to ${most}`, least, most };
    });
    const values = audienceOf(questionnaire, PLAYERS).flatMap((choices) => {
      const model = modelFromChoices(questionnaire, choices);
      return ranges.map(({ trait, name }) => ({ name, value: traitOf(model, trait) }));
    });
    const thresholds = Array.from({ length: BINS + 2 }, (_, edge) => (edge - 0.5) / BINS);
    return {
      height: 500,
      marginLeft: 105,
      x: { domain: [thresholds[0], thresholds[BINS + 1]], label: null, grid: true },
      y: { axis: null },
      fy: { domain: ranges.map(({ name }) => name), label: null, padding: 0.2 },
      marks: [
        rectY(values, { ...binX({ y: 'count' }, { x: 'value', thresholds }), fy: 'name', fill: INKS[1] }),
        ruleY(ranges, {
          y: 0,
          x1: 'least',
          x2: 'most',
          fy: 'name',
          stroke: INKS[0],
          strokeWidth: 3,
          marker: 'dot',
        }),
      ],
    };
  }, [questionnaire]);
  return (
    <Card title="The models that answers can reach">
      <p class="note">
        The gold line runs from the least to the most that any answers give. The bars are {PLAYERS} players
        who answer at random.
      </p>
      <Chart label="The range and spread of each preference and play style" options={options} />
    </Card>
  );
}
