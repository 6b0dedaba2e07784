import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { Notice } from '../../game/widgets/notice.tsx';
import { labelOf } from '../../game/widgets/words.ts';
import { TRAITS } from '../../player/model.ts';
import { changesNothing } from '../../player/reach.ts';
import { Menu, Slider, TextBox } from '../widgets/fields.tsx';
import { Unreadable } from '../widgets/unreadable.tsx';
import type { Keys } from '../yaml-form.ts';
import {
  type Arrangement,
  arrangeAnswers,
  arrangeQuestions,
  asItStands,
  faultAt,
  form,
  type WrittenAnswer,
  type WrittenQuestion,
} from './questions.ts';

const FIRST_LEAN = 0.5;
const FEWEST = { question: 1, answer: 2 };

const opened = signal<number | null>(0);

const newAnswer = (say: string): WrittenAnswer => ({ say, reply: 'I see.', leans: {} });

function Words({ label, keys, value }: { label: string; keys: Keys; value: string }): VNode {
  return (
    <TextBox label={label} value={value} fault={faultAt(keys)} onChange={(text) => form.set(keys, text)} />
  );
}

interface MoversProps {
  noun: keyof typeof FEWEST;
  index: number;
  count: number;
  onArrange: (order: Arrangement) => void;
}

function Movers({ noun, index, count, onArrange }: MoversProps): VNode {
  const name = `${noun} ${index + 1}`;
  const others = asItStands(count).toSpliced(index, 1);
  const mover = (label: string, sign: string, to: number): VNode => (
    <button
      type="button"
      aria-label={label}
      title={label}
      disabled={to < 0 || to >= count}
      onClick={() => onArrange(others.toSpliced(to, 0, index))}
    >
      {sign}
    </button>
  );
  return (
    <span class="movers">
      {mover(`Move ${name} up`, '↑', index - 1)}
      {mover(`Move ${name} down`, '↓', index + 1)}
      <button
        type="button"
        aria-label={`Remove ${name}`}
        title={`Remove ${name}`}
        disabled={count <= FEWEST[noun]}
        onClick={() => onArrange(others)}
      >
        ×
      </button>
    </span>
  );
}

function Leans({ keys, leans }: { keys: Keys; leans: WrittenAnswer['leans'] }): VNode {
  const unused = TRAITS.filter((trait) => !Object.hasOwn(leans, trait));
  const remove = (trait: string): void => form.edit(keys, (document) => document.deleteIn([...keys, trait]));
  return (
    <div class="leans">
      {Object.entries(leans).map(([trait, lean]) => (
        <div key={trait}>
          <div class="row">
            <Slider
              label={labelOf(trait)}
              value={lean}
              least={-1}
              step={0.05}
              onChange={(to) => form.set([...keys, trait], to)}
            />
            <button
              type="button"
              class="plain"
              aria-label={`Stop leaning ${trait}`}
              onClick={() => remove(trait)}
            >
              ×
            </button>
          </div>
          <Notice>{faultAt([...keys, trait])}</Notice>
        </div>
      ))}
      {unused.length > 0 && (
        <Menu
          label="Lean something else…"
          choices={unused.map((trait) => [trait, labelOf(trait)] as const)}
          onChoose={(trait) => form.set([...keys, trait], FIRST_LEAN)}
        />
      )}
    </div>
  );
}

function QuestionFields({
  index,
  question: { ask, weight, answers },
}: {
  index: number;
  question: WrittenQuestion;
}): VNode {
  const keys = ['questions', index];
  const arrange = (order: Arrangement): void => arrangeAnswers(index, order);
  return (
    <div class="stack question-fields">
      <Words label="The teller asks" keys={[...keys, 'ask']} value={ask} />
      <Slider
        label="Weight"
        hint="How much it counts beside the other questions"
        value={weight}
        least={0.1}
        most={5}
        step={0.1}
        onChange={(to) => form.set([...keys, 'weight'], to)}
      />
      <Notice>{faultAt([...keys, 'weight']) ?? faultAt([...keys, 'answers'])}</Notice>
      {answers.map(({ say, reply, leans }, answer) => (
        <fieldset key={answer} class="answer" aria-label={`Answer ${answer + 1}`}>
          <header class="row spread">
            <h3>Answer {answer + 1}</h3>
            <Movers noun="answer" index={answer} count={answers.length} onArrange={arrange} />
          </header>
          <Words label="The player says" keys={[...keys, 'answers', answer, 'say']} value={say} />
          <Words label="The teller replies" keys={[...keys, 'answers', answer, 'reply']} value={reply} />
          <Leans keys={[...keys, 'answers', answer, 'leans']} leans={leans} />
        </fieldset>
      ))}
      <button
        type="button"
        onClick={() => arrange([...asItStands(answers.length), newAnswer('Something else.')])}
      >
        Add an answer
      </button>
    </div>
  );
}

export function QuestionForm(): VNode {
  const { data } = form;
  if (!data) return <Unreadable path={form.path} />;
  const { greeting, questions } = data;
  const arrange = (order: Arrangement): void => {
    arrangeQuestions(order);
    opened.value = order.includes(opened.value ?? -1) ? order.indexOf(opened.value ?? -1) : null;
  };
  const add = (): void => {
    arrange([
      ...asItStands(questions.length),
      { ask: 'A new question?', weight: 1, answers: ['Yes.', 'No.'].map(newAnswer) },
    ]);
    opened.value = questions.length;
  };
  const toggle = (index: number): void => {
    opened.value = opened.value === index ? null : index;
  };
  return (
    <div class="stack">
      <Words label="The teller's greeting" keys={['greeting']} value={greeting} />
      {questions.map((question, index) => (
        <section key={index} class="card question" aria-label={`Question ${index + 1}`}>
          <header>
            <button
              type="button"
              class="plain prose"
              aria-expanded={opened.value === index}
              onClick={() => toggle(index)}
            >
              {index + 1}. {question.ask}
            </button>
            <Movers noun="question" index={index} count={questions.length} onArrange={arrange} />
          </header>
          {changesNothing(question) && (
            <p class="caution prose">This question changes nothing: all its answers lean alike.</p>
          )}
          {opened.value === index && <QuestionFields index={index} question={question} />}
        </section>
      ))}
      <button type="button" onClick={add}>
        Add a question
      </button>
    </div>
  );
}
