import { describe, expect, it } from 'vitest';
import { shippedPack } from '../../src/pack/pack.ts';
import { audienceOf } from '../../src/player/audience.ts';
import { TRAITS, traitOf } from '../../src/player/model.ts';
import { modelFromChoices } from '../../src/player/questionnaire.ts';
import { rangeOf, warningsOn } from '../../src/player/reach.ts';

const { questionnaire } = shippedPack().player;
const withQuestions = (questions) => ({ ...questionnaire, questions });
const question = (...leans) => ({
  ask: 'Well?',
  weight: 1,
  answers: leans.map((each, index) => ({ say: `${index}`, reply: '', leans: each })),
});

describe('the reach of a questionnaire', () => {
  it('is the least and the most of every way of answering', () => {
    const short = withQuestions(questionnaire.questions.slice(0, 4));
    const models = short.questions
      .reduce(
        (ways, { answers }) =>
          ways.flatMap((way) => [undefined, ...answers.keys()].map((choice) => [...way, choice])),
        [[]],
      )
      .map((choices) => modelFromChoices(short, choices));
    for (const trait of TRAITS) {
      const values = models.map((model) => traitOf(model, trait));
      expect(rangeOf(short, trait), trait).toEqual([Math.min(...values), Math.max(...values)]);
    }
  });

  it('has no gap in the shipped one', () => {
    expect(warningsOn(questionnaire)).toEqual([]);
  });

  it('warns of an idle question, and of a preference that is out of reach', () => {
    const warnings = warningsOn(
      withQuestions([
        question({ travel: 1 }, { travel: -1, combat: 1 }),
        question({ travel: 1 }, { travel: 1 }),
      ]),
    );
    expect(warnings.slice(0, 3)).toEqual([
      'Question 2 changes nothing: all its answers lean alike.',
      'No answer reaches exploration, so every player gets 0.5.',
      'No answer lowers combat, so no player gets less than 0.5.',
    ]);
  });
});

describe('a made-up audience', () => {
  const modelsOf = (edited) =>
    audienceOf(edited, 50, questionnaire).map((choices) => modelFromChoices(edited, choices));

  it('gives every answer about as often', () => {
    const firsts = audienceOf(questionnaire, 600).map(([choice]) => choice);
    for (const answer of questionnaire.questions[0].answers.keys())
      expect(Math.abs(firsts.filter((choice) => choice === answer).length - 200)).toBeLessThan(40);
  });

  it('answers as before when questions and answers are reworded and reordered', () => {
    const edited = questionnaire.questions.toReversed().map((each) => ({
      ...each,
      ask: `So. ${each.ask}`,
      answers: each.answers.toReversed().map((answer) => ({ ...answer, say: `Hm. ${answer.say}` })),
    }));
    expect(modelsOf(withQuestions(edited))).toEqual(modelsOf(questionnaire));
  });
});
