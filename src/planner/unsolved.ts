/** A task is well written, but no plan for it was found. */
export class Unsolved extends Error {
  override readonly name = 'Unsolved';

  constructor(readonly reason: 'none' | 'budget') {
    super(
      reason === 'none'
        ? 'The task has no plan, so there is no story to play.'
        : 'The search ran out of budget before it found a plan. There may still be one.',
    );
  }
}
