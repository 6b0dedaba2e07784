import { type Fact, type Literal, predicateOf } from '../facts.ts';
import type { Lexicon } from '../lore.ts';
import type { Aim, Directions } from '../notation/directions.ts';
import { Faults } from '../notation/faults.ts';
import type { Truth } from '../pddl/conditions.ts';
import type { Plan } from '../story.ts';
import type { Wordsmith } from './wordsmith.ts';

/** What one step did when the story was followed as written. */
export interface Result {
  agents: string[];
  /** Less those that only made false what was false already. */
  changes: Literal[];
}

/** The author's goals, outcomes and intentions, and for any left unsaid, those that the events imply. */
export function aimsOf(
  blocks: readonly (readonly Result[])[],
  directions: Directions,
  { wordings }: Lexicon,
): Pick<Plan, 'goals' | 'outcomes' | 'intentions'> {
  const isEnd = ({ fact, holds }: Literal): boolean => !holds || !wordings.get(predicateOf(fact))?.means;
  // A block gives one goal, since goals are ordered and its events are not.
  const states = blocks.map((block) => netChanges(block).filter(isEnd)).filter((state) => state.length > 0);
  const wants = new Map<string, Literal[]>();
  for (const { agents, changes } of blocks.flat()) {
    const ends = changes.filter(isEnd);
    if (ends.length > 0) for (const agent of agents) wants.set(agent, ends);
  }
  for (const { character } of directions.wants) wants.delete(character);
  const stated = (aims: Aim[]): Literal[][] | undefined =>
    aims.length > 0 ? aims.map(({ literals }) => literals) : undefined;
  return {
    goals: stated(directions.goals) ?? states.slice(0, -1),
    outcomes: stated(directions.outcomes) ?? [states.at(-1) ?? []],
    intentions: [
      ...[...wants].map(([character, literals]) => ({ character, wants: literals })),
      ...directions.wants,
    ],
  };
}

function netChanges(block: readonly Result[]): Literal[] {
  const changes = block.flatMap((result) => result.changes);
  return [...new Map(changes.map((literal) => [literal.fact, literal])).values()];
}

/** Refuses goals that the events do not pass through in order, and a first outcome that they miss. */
export function checkAims(
  start: readonly Fact[],
  results: readonly Result[],
  { goals, outcomes }: Directions,
  wordsmith: Wordsmith,
): void {
  const facts = new Map(start.map((fact) => [fact, true]));
  const truth: Truth = (fact) => facts.get(fact) ?? false;
  const unmet = ({ literals }: Aim): Literal[] => literals.filter(({ fact, holds }) => truth(fact) !== holds);
  const sayAll = (literals: Literal[]): string => literals.map((each) => wordsmith.say(each)).join(' and ');

  let reached = 0;
  for (const changes of [[], ...results.map((result) => result.changes)]) {
    for (const { fact, holds } of changes) facts.set(fact, holds);
    while (reached < goals.length && unmet(goals[reached]).length === 0) reached++;
  }

  const faults = new Faults();
  if (reached < goals.length) {
    const { at, literals } = goals[reached];
    const when = reached > 0 ? ` after the goal on line ${goals[reached - 1].at.line}` : '';
    faults.add(at, `There is no moment${when} when ${sayAll(literals)}. Add an event, or change the goal.`);
  }
  if (outcomes.length > 0 && unmet(outcomes[0]).length > 0) {
    const instead = sayAll(unmet(outcomes[0]).map(({ fact, holds }) => ({ fact, holds: !holds })));
    faults.add(outcomes[0].at, `The events must lead to the first outcome, but in the end ${instead}.`);
  }
  faults.throwIfAny();
}
