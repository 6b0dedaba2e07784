import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Preset } from '../../pack/player.ts';
import type { Question } from '../../player/questionnaire.ts';
import { usedPack } from '../design.ts';
import { useFocus } from '../widgets/focus.ts';
import { Meters } from '../widgets/meter.tsx';
import { chosenPlayer, draft } from './draft.ts';
import { Fireside } from './fireside.tsx';
import { Step, type StepProps } from './step.tsx';

interface AskingProps {
  question: Question;
  /** What the teller says first. */
  preamble?: string;
  chosen?: number;
  onAnswer: (answer: number) => void;
}

function Asking({ question, preamble, chosen, onAnswer }: AskingProps): VNode {
  const first = useFocus<HTMLButtonElement>();
  return (
    <fieldset class="asking" aria-labelledby="question">
      <Fireside />
      <div id="question" class="teller-words">
        <p class="prose muted">{preamble}</p>
        <p class="question">{question.ask}</p>
      </div>
      <div class="stack answers">
        {question.answers.map(({ say }, index) => (
          <button
            key={say}
            type="button"
            ref={index === (chosen ?? 0) ? first : null}
            aria-pressed={index === chosen}
            onClick={() => onAnswer(index)}
          >
            {say}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

function Summary({ remark }: { remark?: string }): VNode {
  const { preferences, styles } = chosenPlayer.value;
  const chosen = draft.preset.value;
  // Choosing the same preset again goes back to the answers.
  const toggle = (preset: Preset): void => {
    draft.preset.value = preset === chosen ? null : preset;
  };
  return (
    <div class="stack summary">
      <p class="prose">
        {chosen?.blurb ?? `“${remark ?? 'A close-mouthed sort.'} Here is how I have you measured.”`}
      </p>
      <div class="columns">
        <section>
          <h3>Your land</h3>
          <Meters shares={preferences} />
        </section>
        <section>
          <h3>Your ways</h3>
          <Meters shares={styles} />
        </section>
      </div>
      <section class="presets">
        <h3>Or travel as</h3>
        {usedPack.value.player.presets.map((preset) => (
          <button
            key={preset.name}
            type="button"
            aria-pressed={preset === chosen}
            onClick={() => toggle(preset)}
          >
            {preset.title}
          </button>
        ))}
      </section>
    </div>
  );
}

function Done({ onNext }: Pick<StepProps, 'onNext'>): VNode {
  return (
    <button type="button" class="primary" ref={useFocus<HTMLButtonElement>()} onClick={onNext}>
      Next
    </button>
  );
}

export function QuestionsStep({ onBack, onNext }: StepProps): VNode {
  const { greeting, questions } = usedPack.value.player.questionnaire;
  const choices = draft.choices.value;
  const page = useSignal(draft.preset.value || choices.length > 0 ? questions.length : 0);
  const turnTo = (next: number): void => {
    if (next < 0) onBack();
    else page.value = next;
  };
  const answer = (choice?: number): void => {
    draft.choices.value = questions.map((_, index) => (index === page.value ? choice : choices[index]));
    draft.preset.value = null;
    turnTo(page.value + 1);
  };

  const question = questions.at(page.value);
  const lastChoice = choices[page.value - 1];
  const reply = questions[page.value - 1]?.answers[lastChoice ?? -1]?.reply;
  const skips = (
    <>
      <button type="button" onClick={() => turnTo(questions.length)}>
        Presets
      </button>
      <button type="button" onClick={() => answer()}>
        Skip
      </button>
    </>
  );
  return (
    <Step
      name="Teller"
      title={question ? `Question ${page.value + 1} of ${questions.length}` : 'Your measure'}
      onBack={() => turnTo(page.value - 1)}
      onward={question ? skips : <Done onNext={onNext} />}
    >
      {question ? (
        <Asking
          key={page.value}
          question={question}
          preamble={page.value === 0 ? greeting : reply}
          chosen={choices[page.value] ?? undefined}
          onAnswer={answer}
        />
      ) : (
        <Summary remark={reply} />
      )}
    </Step>
  );
}
