import { signal } from '@preact/signals';
import { z } from 'zod';
import type { Persona } from '../../pack/design.ts';
import { draft } from '../draft.ts';
import { faults } from '../review.ts';
import { type Keys, YamlForm } from '../yaml-form.ts';

const text = z.string().catch('');

const answerShape = z.object({ say: text, reply: text, leans: z.record(z.string(), z.number()).default({}) });
const questionShape = z.object({ ask: text, weight: z.number().default(1), answers: z.array(answerShape) });

export type WrittenAnswer = z.infer<typeof answerShape>;
export type WrittenQuestion = z.infer<typeof questionShape>;

export const form = new YamlForm(
  'player/questionnaire.yaml',
  z.object({ greeting: text, questions: z.array(questionShape) }),
);

/** A message begins with the keys of the field that it is about. */
export function faultAt(keys: Keys): string | undefined {
  const prefix = `${keys.join('.')}: `;
  const fault = faults.value.find(({ file, message }) => file === form.path && message.startsWith(prefix));
  return fault?.message.slice(prefix.length);
}

/** A list's new order, as the old indexes of its items, with any new items among them. */
export type Arrangement = (number | object)[];

export const asItStands = (length: number): Arrangement => Array.from({ length }, (_, index) => index);

/** The designer's own answers, under "Answer it". */
export const answers = signal<Persona['answers']>([]);

function withAnswers(change: (answers: Persona['answers']) => Persona['answers']): { personas: Persona[] } {
  answers.value = change(answers.value);
  return {
    personas: draft.peek().personas.map((persona) => ({ ...persona, answers: change(persona.answers) })),
  };
}

/** Personas keep their answers to the questions that stay. */
export function arrangeQuestions(order: Arrangement): void {
  const personas = withAnswers((answers) =>
    order.map((was) => (typeof was === 'number' ? (answers[was] ?? null) : null)),
  );
  form.rearrange(['questions'], order, personas);
}

export function arrangeAnswers(question: number, order: Arrangement): void {
  const moved = (answer: number | null): number | null =>
    answer !== null && order.includes(answer) ? order.indexOf(answer) : null;
  const personas = withAnswers((answers) =>
    answers.map((answer, index) => (index === question ? moved(answer) : answer)),
  );
  form.rearrange(['questions', question, 'answers'], order, personas);
}
