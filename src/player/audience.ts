import { hashPoint } from '../core/hash.ts';
import { leastBy } from '../core/maths.ts';
import type { Answer, Choices, Question, Questionnaire } from './questionnaire.ts';

const marksOfAnswer = ({ say, reply, leans }: Answer): string[] => [say, reply, JSON.stringify(leans)];

const marksOfQuestion = ({ ask, answers }: Question): string[] => [ask, ...answers.flatMap(marksOfAnswer)];

/** For each item, a name that survives rewording and reordering: the index of the earlier item that is most like it. */
function lineageOf<Item>(
  items: readonly Item[],
  earlier: readonly Item[],
  marksOf: (item: Item) => string[],
): number[] {
  const likenesses = items.flatMap((item, index) =>
    earlier.map((other, was) => {
      const shared = marksOf(item).filter((mark) => marksOf(other).includes(mark)).length;
      return { index, was, likeness: shared / marksOf(item).length };
    }),
  );
  const lineage = items.map((_, index) => earlier.length + index);
  for (const { index, was, likeness } of likenesses.sort((one, other) => other.likeness - one.likeness)) {
    if (likeness > 0 && lineage[index] >= earlier.length && !lineage.includes(was)) lineage[index] = was;
  }
  return lineage;
}

/**
 * The choices of some made-up players, who answer at random. Each gives the answers that they gave to the
 * `earlier` questionnaire wherever they still can, so a difference between the two is the edit's doing.
 */
export function audienceOf({ questions }: Questionnaire, size: number, earlier = { questions }): Choices[] {
  const lineages = lineageOf(questions, earlier.questions, marksOfQuestion).map((was, index) => ({
    question: was,
    answers: lineageOf(questions[index].answers, earlier.questions[was]?.answers ?? [], marksOfAnswer),
  }));
  return Array.from({ length: size }, (_, member) =>
    lineages.map(({ question, answers }) => {
      const chosen = leastBy(answers, (answer) => hashPoint(member, answer, question));
      return answers.indexOf(chosen as number);
    }),
  );
}
