import { describe, expect, it } from 'vitest';
import { loadPlayerContent } from '../../src/pack/player.ts';
import { shippedFiles } from '../../src/pack/shipped.ts';
import { PREFERENCES } from '../../src/player/model.ts';
import { modelFromChoices } from '../../src/player/questionnaire.ts';
import { PLAY_STYLES } from '../../src/story/styles.ts';

const { questionnaire } = loadPlayerContent(shippedFiles);

const valuesOf = (asked, choices) => {
  const { preferences, styles } = modelFromChoices(asked, choices);
  return { ...preferences, ...styles };
};

describe('the shipped questionnaire', () => {
  const everyWayToAnswer = questionnaire.questions.reduce(
    (ways, { answers }) => ways.flatMap((way) => answers.map((_, index) => [...way, index])),
    [[]],
  );
  const outcomes = everyWayToAnswer.map((choices) => valuesOf(questionnaire, choices));

  it('has five to seven questions of three or four answers', () => {
    expect([5, 6, 7]).toContain(questionnaire.questions.length);
    for (const { answers } of questionnaire.questions) expect([3, 4]).toContain(answers.length);
  });

  it.each([...PREFERENCES, ...PLAY_STYLES])('can take %s to 0 and to 1, and no further', (trait) => {
    const values = outcomes.map((outcome) => outcome[trait]);
    expect(Math.min(...values)).toBe(0);
    expect(Math.max(...values)).toBe(1);
  });

  it('leaves everything in the middle when nothing is answered', () => {
    expect(new Set(Object.values(valuesOf(questionnaire, [])))).toEqual(new Set([0.5]));
  });
});

describe('scoring', () => {
  const answers = [{ leans: { combat: 1 } }, { leans: { combat: -1 } }];
  const asked = {
    questions: [
      { weight: 3, answers },
      { weight: 1, answers },
    ],
  };

  it('lets the weightier question win', () => {
    expect(valuesOf(asked, [0, 1]).combat).toBe(0.75);
    expect(valuesOf(asked, [1, 0]).combat).toBe(0.25);
  });

  it('counts a skipped question as no lean', () => {
    expect(valuesOf(asked, [undefined, 0]).combat).toBe(0.625);
  });

  it('leaves a value that no answer mentions in the middle', () => {
    expect(valuesOf(asked, [0, 0]).travel).toBe(0.5);
  });
});
