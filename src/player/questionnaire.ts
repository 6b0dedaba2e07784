import { lerp, sum } from '../core/maths.ts';
import { MIDDLE, modelFrom, type PlayerModel, type Trait } from './model.ts';

export interface Answer {
  say: string;
  /** What the teller says to it. */
  reply: string;
  /** From -1 to 1. */
  leans: Partial<Record<Trait, number>>;
}

export interface Question {
  ask: string;
  weight: number;
  answers: Answer[];
}

export interface Questionnaire {
  greeting: string;
  questions: Question[];
}

/** For each question, the index of the answer given, or nothing if it was skipped. */
export type Choices = readonly (number | null | undefined)[];

/** What a player said to the teller, in the words that they saw. */
export type Said = Pick<Question, 'ask'> & Pick<Answer, 'say'>;

export const saidIn = ({ questions }: Questionnaire, choices: Choices): Said[] =>
  questions.flatMap(({ ask, answers }, index) => {
    const answer = answers[choices[index] ?? -1];
    return answer ? { ask, say: answer.say } : [];
  });

/** Leans are summed as whole numbers, or the order of the questions would change the last bit, and so the world. */
const LEAN_PARTS = 1_000_000;

/**
 * Each value goes as far from the middle as the answers lean, measured against the furthest that any
 * answers could lean that way. So adding a question never puts 0 or 1 out of reach.
 */
export function modelFromChoices({ questions }: Questionnaire, choices: Choices): PlayerModel {
  return modelFrom((trait) => {
    const leans = questions.map(({ weight, answers }) =>
      answers.map((answer) => Math.round(weight * (answer.leans[trait] ?? 0) * LEAN_PARTS)),
    );
    const chosen = sum(leans.map((offered, question) => offered[choices[question] ?? -1] ?? 0));
    if (chosen === 0) return MIDDLE;
    const furthest = chosen > 0 ? Math.max : Math.min;
    const reach = sum(leans.map((offered) => furthest(0, ...offered)));
    return lerp(MIDDLE, chosen > 0 ? 1 : 0, chosen / reach);
  });
}
