import type { Fact } from '../facts.ts';
import type { Condition, Truth } from '../pddl/conditions.ts';
import { type Domain, predicatesSetBy } from '../pddl/syntax.ts';

const MET: Condition = { kind: 'all', parts: [] };

const isMet = (condition: Condition): boolean => condition.kind === 'all' && condition.parts.length === 0;

const changingByDomain = new WeakMap<Domain, Set<string>>();

/** Whether no verb changes a fact. Unlike others, such a fact is never assumed: it is true only if given. */
export function isStatic(domain: Domain, fact: Fact): boolean {
  const changing =
    changingByDomain.get(domain) ??
    new Set([...domain.actions.values(), ...domain.axioms].flatMap(({ effect }) => predicatesSetBy(effect)));
  changingByDomain.set(domain, changing);
  return !changing.has(fact.split(' ', 1)[0]);
}

/** What is left of a condition once its static facts are decided. */
export function withoutStatics(domain: Domain, condition: Condition, truth: Truth): Condition {
  if (condition.kind === 'impossible') return condition;
  if (condition.kind === 'literal') {
    const { literal } = condition;
    if (!isStatic(domain, literal.fact)) return condition;
    return truth(literal.fact) === literal.holds ? MET : { kind: 'impossible', literal };
  }
  const parts = condition.parts.map((part) => withoutStatics(domain, part, truth));
  if (condition.kind === 'all') return { kind: 'all', parts: parts.filter((part) => !isMet(part)) };
  if (parts.some(isMet)) return MET;
  const possible = parts.filter(({ kind }) => kind !== 'impossible');
  return { kind: 'any', parts: possible.length > 0 ? possible : parts.slice(-1) };
}

/** A story's static facts, indexed so that an obstacle costs nothing to those who do not have it. */
export class Givens {
  /** By pattern, such as `guards ? key`, the ids that fill its gap. */
  private readonly fillers = new Map<string, string[]>();

  constructor(
    private readonly domain: Domain,
    facts: readonly Fact[],
  ) {
    for (const fact of facts) {
      const terms = fact.split(' ');
      for (let index = 1; index < terms.length; index++) {
        const pattern = terms.with(index, '?').join(' ');
        this.fillers.set(pattern, [...(this.fillers.get(pattern) ?? []), terms[index]]);
      }
    }
  }

  /** The ids that make `guards ?guard key` true, or undefined if that can change. */
  matching(guard: Fact): string[] | undefined {
    if (!isStatic(this.domain, guard) || guard.indexOf('?') !== guard.lastIndexOf('?')) return undefined;
    return this.fillers.get(guard.replace(/\?\S+/, '?')) ?? [];
  }
}
