import { areaY, ruleX } from '@observablehq/plot';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { labelOf } from '../../game/widgets/words.ts';
import { TERMS } from '../../world/evolution/settings.ts';
import type { WorldGraph } from '../../world/graph.ts';
import { Chart, INKS, Key } from '../widgets/chart.tsx';
import { Slider } from '../widgets/fields.tsx';

interface FitnessCurveProps {
  graphs: readonly WorldGraph[];
  number: number;
  onScrub: (number: number) => void;
}

export function FitnessCurve({ graphs, number, onScrub }: FitnessCurveProps): VNode {
  const last = graphs.length - 1;
  const options = useMemo(() => {
    const scores = graphs.flatMap((graph, generation) =>
      graph === graphs[generation - 1] && generation < last
        ? []
        : TERMS.map((term) => ({ generation, term, score: graph.fitness.terms[term] })),
    );
    return {
      height: 170,
      x: { label: null, tickFormat: 'd' },
      y: { label: null, grid: true },
      color: { domain: TERMS, range: INKS },
      marks: [
        areaY(scores, { x: 'generation', y: 'score', fill: 'term', curve: 'step-after', order: [...TERMS] }),
        ruleX([number], { strokeWidth: 2 }),
      ],
    };
  }, [graphs, number, last]);
  const { total, terms } = graphs[number].fitness;
  return (
    <>
      {last > 0 && (
        <Chart label="The best world's fitness in each generation, term upon term" options={options} />
      )}
      {last > 0 && <Slider label="Generation" value={number} most={last} step={1} onChange={onScrub} />}
      <Key
        entries={[
          [`In all ${total.toFixed(2)}`, 'var(--white)'],
          ...TERMS.map((term, index) => [`${labelOf(term)} ${terms[term].toFixed(2)}`, INKS[index]] as const),
        ]}
      />
    </>
  );
}
