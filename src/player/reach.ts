import { MIDDLE, TRAITS, type Trait, traitOf } from './model.ts';
import { type Answer, modelFromChoices, type Question, type Questionnaire } from './questionnaire.ts';

/** The least and the most that any way of answering makes of a trait. Skipping counts as an answer. */
export function rangeOf(questionnaire: Questionnaire, trait: Trait): [least: number, most: number] {
  const furthest = (way: number): number => {
    const choices = questionnaire.questions.map(({ answers }) => {
      const leans = answers.map((answer) => way * (answer.leans[trait] ?? 0));
      return Math.max(...leans) > 0 ? leans.indexOf(Math.max(...leans)) : undefined;
    });
    return traitOf(modelFromChoices(questionnaire, choices), trait);
  };
  return [furthest(-1), furthest(1)];
}

const leanAlike = (one: Answer, other: Answer): boolean =>
  TRAITS.every((trait) => (one.leans[trait] ?? 0) === (other.leans[trait] ?? 0));

export const changesNothing = ({ answers }: Pick<Question, 'answers'>): boolean =>
  answers.every((answer) => leanAlike(answer, answers[0]));

function shortfallOf(questionnaire: Questionnaire, trait: Trait): string[] {
  const [least, most] = rangeOf(questionnaire, trait);
  if (least === most) return [`No answer reaches ${trait}, so every player gets ${MIDDLE}.`];
  if (least === MIDDLE) return [`No answer lowers ${trait}, so no player gets less than ${MIDDLE}.`];
  return most === MIDDLE ? [`No answer raises ${trait}, so no player gets more than ${MIDDLE}.`] : [];
}

/** What a sound questionnaire fails to do. */
export function warningsOn(questionnaire: Questionnaire): string[] {
  return [
    ...questionnaire.questions.flatMap((question, index) =>
      changesNothing(question) ? `Question ${index + 1} changes nothing: all its answers lean alike.` : [],
    ),
    ...TRAITS.flatMap((trait) => shortfallOf(questionnaire, trait)),
  ];
}
