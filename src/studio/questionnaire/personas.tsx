import type { VNode } from 'preact';
import { Bar } from '../../game/widgets/meter.tsx';
import { labelOf } from '../../game/widgets/words.ts';
import { PREFERENCES, TRAITS, traitOf } from '../../player/model.ts';
import { modelFromChoices, type Questionnaire } from '../../player/questionnaire.ts';
import { draft, revise, steady } from '../draft.ts';
import { openWorld } from '../navigation.ts';
import { makings, sound } from '../review.ts';
import { Card } from '../widgets/card.tsx';
import { Thumbnail } from '../widgets/graph.tsx';
import { MEASURES } from '../widgets/measures.ts';
import { Outcome } from '../widgets/outcome.tsx';
import type { Makings, Visitor } from '../work/commission.ts';
import { Task, useFollowing } from '../work/task.ts';
import type { Sample } from '../work/worlds.ts';
import { sampleAll } from './samples.ts';

interface Company {
  makings: Makings;
  visitors: Visitor[];
}

const sampling = new Task<Company, Sample[]>((company, running) =>
  sampleAll(company.makings, company.visitors, running),
);

const company = steady((): Company | null => {
  const questionnaire = sound.value?.digest.player.questionnaire;
  if (!makings.value || !questionnaire) return null;
  const { seed, personas } = draft.value;
  const visitors = personas.map(({ answers }) => ({
    seed,
    player: modelFromChoices(questionnaire, answers),
  }));
  return { makings: makings.value, visitors };
});

export function Personas({ questionnaire }: { questionnaire: Questionnaire }): VNode {
  const { personas, seed } = draft.value;
  const { result: samples = [], isStale } = useFollowing(sampling, company.value);
  const models = personas.map(({ answers }) => modelFromChoices(questionnaire, answers));
  const row = (heading: string, cell: (index: number) => VNode | string | number | undefined): VNode => (
    <tr key={heading}>
      <th scope="row">{heading}</th>
      {personas.map((_, index) => (
        <td key={index}>{cell(index)}</td>
      ))}
    </tr>
  );
  if (personas.length === 0)
    return (
      <p class="prose muted">
        There are no personas yet. Under “Answer it”, answer as someone would and save that.
      </p>
    );
  return (
    <Card title={`Side by side, on seed ${seed}`}>
      <Outcome task={sampling} isStale={isStale} doing="Growing their worlds">
        <div class="scrolling">
          <table class="sheet-of-figures personas">
            <thead>
              <tr>
                <td />
                {personas.map(({ name }, index) => (
                  <th key={index} scope="col">
                    {name}
                    <button
                      type="button"
                      class="plain"
                      aria-label={`Remove ${name}`}
                      onClick={() => revise({ personas: personas.toSpliced(index, 1) })}
                    >
                      ×
                    </button>
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {row('World', (index) => (
                <button
                  type="button"
                  class="framed"
                  aria-label={`Open the world of ${personas[index].name}`}
                  onClick={() => openWorld({ seed, player: models[index] })}
                >
                  {samples[index] && <Thumbnail graph={samples[index].graph} />}
                </button>
              ))}
              {PREFERENCES.map((each) =>
                row(
                  MEASURES[each].name,
                  (index) => samples[index] && MEASURES[each].shown(samples[index].measures[each]),
                ),
              )}
              {TRAITS.map((trait) =>
                row(labelOf(trait), (index) => <Bar share={traitOf(models[index], trait)} />),
              )}
              {questionnaire.questions.map(({ answers }, question) =>
                row(
                  `Question ${question + 1}`,
                  (index) => answers[personas[index].answers[question] ?? -1]?.say ?? '(skipped)',
                ),
              )}
            </tbody>
          </table>
        </div>
      </Outcome>
    </Card>
  );
}
