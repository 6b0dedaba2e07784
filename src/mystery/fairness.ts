import type { Brief, Clue } from './case.ts';
import type { MysteryContent } from './content.ts';
import { hasMotive, reachable, type Solution, solve } from './solver.ts';

const FEWEST_STEPS = 3;

/**
 * Whether a detective who finds all that can be found must come to the intended answer, and no sooner:
 * no clue convicts by itself, and an innocent has a motive too.
 */
export function isFair(
  content: MysteryContent,
  brief: Brief,
  clues: readonly Clue[],
  intended: Required<Solution>['answer'] & { isByFeelings: boolean },
): boolean {
  const known = reachable(brief, clues);
  const { answer, steps } = solve(content, brief, known);
  return (
    answer?.culprit === intended.culprit &&
    answer.motive === intended.motive &&
    steps.length >= FEWEST_STEPS &&
    (!intended.isByFeelings || steps.some(({ kind }) => kind === 'harmless')) &&
    known.length === clues.length &&
    brief.suspects.filter((suspect) => hasMotive(content, brief, known, suspect)).length > 1 &&
    known.every((clue) => solve(content, brief, [clue]).left.length > 1)
  );
}
