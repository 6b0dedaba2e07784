import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { Meters } from '../../game/widgets/meter.tsx';
import { LONGEST_NAME, MOST_PERSONAS } from '../../pack/design.ts';
import { modelFromChoices, type Questionnaire } from '../../player/questionnaire.ts';
import { draft, revise, steady } from '../draft.ts';
import { openWorld } from '../navigation.ts';
import { commission, sound } from '../review.ts';
import { Card } from '../widgets/card.tsx';
import { Menu } from '../widgets/fields.tsx';
import { Thumbnail } from '../widgets/graph.tsx';
import { Outcome } from '../widgets/outcome.tsx';
import type { Commission } from '../work/commission.ts';
import { useFollowing } from '../work/task.ts';
import { evolvingTask } from '../world/preview.ts';
import { answers } from './questions.ts';

const evolving = evolvingTask();

const answeredWorld = steady((): Commission | null => {
  if (!commission.value || !sound.value) return null;
  return {
    ...commission.value,
    player: modelFromChoices(sound.value.digest.player.questionnaire, answers.value),
  };
});

function PersonaSaver(): VNode {
  const { personas } = draft.value;
  const name = useSignal('');
  const saved = useSignal('');
  const save = (event: Event): void => {
    event.preventDefault();
    const persona = { name: name.value.trim() || `Persona ${personas.length + 1}`, answers: answers.value };
    revise({ personas: [...personas.filter((other) => other.name !== persona.name), persona] });
    [name.value, saved.value] = ['', `“${persona.name}” is now among the personas.`];
  };
  return (
    <form class="row wrapping" onSubmit={save}>
      <input
        class="field name"
        aria-label="The persona's name"
        placeholder="A name"
        maxLength={LONGEST_NAME}
        value={name}
        onInput={({ currentTarget }) => {
          name.value = currentTarget.value;
        }}
      />
      <button type="submit" disabled={personas.length >= MOST_PERSONAS}>
        Save as a persona
      </button>
      <span class="note" role="status">
        {personas.length >= MOST_PERSONAS ? `A design has room for ${MOST_PERSONAS} personas.` : saved.value}
      </span>
    </form>
  );
}

export function Answering({ questionnaire }: { questionnaire: Questionnaire }): VNode {
  const { questions } = questionnaire;
  const world = answeredWorld.value;
  const { result, isStale } = useFollowing(evolving, world);
  const graph = result?.graphs.at(-1);
  const model = modelFromChoices(questionnaire, answers.value);
  const answer = (question: number, chosen: string): void => {
    answers.value = questions.map((_, index) => {
      if (index !== question) return answers.value[index] ?? null;
      return chosen === '' ? null : Number(chosen);
    });
  };
  return (
    <>
      <Card
        title="This player's model and world"
        tools={
          <button type="button" onClick={() => world && openWorld(world)}>
            Open the world
          </button>
        }
      >
        <div class="pair">
          <Meters shares={{ ...model.preferences, ...model.styles }} />
          <Outcome task={evolving} isStale={isStale} doing="Evolving">
            <div class="view small">{graph && <Thumbnail graph={graph} />}</div>
          </Outcome>
        </div>
      </Card>
      <Card title="Answer as a player">
        {questions.map(({ ask, answers: offered }, index) => (
          <div key={index} class="asked">
            <p class="prose">{ask}</p>
            <Menu
              label={`Your answer to question ${index + 1}`}
              choices={[['', '(skipped)'], ...offered.map(({ say }, each) => [String(each), say] as const)]}
              value={offered[answers.value[index] ?? -1] ? String(answers.value[index]) : ''}
              onChoose={(chosen) => answer(index, chosen)}
            />
          </div>
        ))}
        <PersonaSaver />
      </Card>
    </>
  );
}
