import type { Fact, Literal } from '../story/facts.ts';
import { type Condition, holdsIn, type Truth } from '../story/pddl/conditions.ts';
import type { CausalLink } from '../story/story.ts';
import type { Plot } from './plot.ts';
import { Moment, type Rulebook } from './rulebook.ts';

/** A link from 0 is open: what it carries is true now, and the player can break it. */
export const NOW = 0;
/** Where a link leads if an author's goal or the outcome needs it, and not a step. */
const AUTHOR = -1;

/** The literals that make a true condition true. */
export function supportOf(condition: Condition, truth: Truth, support: Literal[] = []): Literal[] {
  if (condition.kind === 'literal') support.push(condition.literal);
  if (condition.kind === 'all') for (const part of condition.parts) supportOf(part, truth, support);
  const way = condition.kind === 'any' && condition.parts.find((part) => holdsIn(part, truth));
  return way ? supportOf(way, truth, support) : support;
}

export interface Trace {
  links: CausalLink[];
  /** Whether every step can be done in its turn. */
  isWorkable: boolean;
  /** Whether, besides, every goal and the outcome come about. */
  isSound: boolean;
}

/** Follows what is left of a plot from now. */
export function trace(
  rulebook: Rulebook,
  facts: Iterable<Fact>,
  plot: Pick<Plot, 'steps' | 'outcomes'>,
): Trace {
  const moment = new Moment(facts);
  const providers = new Map<Fact, number>();
  const links: CausalLink[] = [];
  let isWorkable = true;
  let isSound = true;
  const need = (to: number, literals: readonly Literal[]): void => {
    isSound &&= literals.every(moment.meets);
    for (const literal of literals) links.push({ from: providers.get(literal.fact) ?? NOW, to, literal });
  };

  for (const step of plot.steps) {
    isWorkable &&= rulebook.allows(step, moment);
    need(step.id, supportOf(rulebook.needsOf(step), moment.truth));
    const changes = rulebook.changesOf(step, moment);
    moment.apply(changes);
    for (const { fact } of changes) providers.set(fact, step.id);
    need(AUTHOR, step.goals.flat());
  }
  need(AUTHOR, plot.outcomes[0] ?? []);
  return { links, isWorkable, isSound: isSound && isWorkable };
}

/** The open links that some changes would break. */
export const brokenBy = (changes: readonly Literal[], links: readonly CausalLink[]): CausalLink[] =>
  links.filter(
    ({ from, literal }) =>
      from === NOW && changes.some(({ fact, holds }) => fact === literal.fact && holds !== literal.holds),
  );

/** The steps that lead by links to the author's aims or to one of `roots`, and the roots themselves. */
export function leadingTo(links: readonly CausalLink[], roots: Iterable<number> = []): Set<number> {
  const needed = new Set([AUTHOR, ...roots]);
  // Links are listed in the order of the story, and each points forward.
  for (const { from, to } of links.toReversed()) if (needed.has(to)) needed.add(from);
  return needed;
}
