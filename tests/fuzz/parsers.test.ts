// A slice of `npm run bench -- fuzz`, which also catches hangs and plays what is accepted.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { attempt, TARGETS } from './targets.ts';

describe('any input gives a result or a located message', () => {
  it.each([
    ['story', 150],
    ['task', 200],
    ['player file', 150],
    ['design pack', 30],
    ['pack file', 24],
    ['addition', 12],
    ['design link', 20],
    ['tale link', 30],
    ['edited save', 8],
    ['bug report', 60],
  ])('%s', (kind, numRuns) => {
    const outcomes = new Set();
    const property = fc.property(TARGETS[kind].inputs(), (input) => {
      outcomes.add(attempt(kind, input, false));
    });
    fc.assert(property, { seed: 1, numRuns, unbiased: true });
    // Inputs that all fell at the first hurdle, or all passed, would prove little.
    expect(outcomes).toEqual(new Set(['read', 'refused']));
  });
});
