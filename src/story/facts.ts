/** A predicate and its arguments' ids, joined by spaces: `has wren salt-crown`. */
export type Fact = string;

/** What is true now. A plain record, so that it saves as JSON. */
export type Facts = Record<Fact, true>;

/** A fact, or its absence. */
export interface Literal {
  fact: Fact;
  holds: boolean;
}

export const fact = (predicate: string, ...args: string[]): Fact => [predicate, ...args].join(' ');

export const predicateOf = (fact: Fact): string => {
  const end = fact.indexOf(' ');
  return end < 0 ? fact : fact.slice(0, end);
};

export const isTrue = (facts: Facts, predicate: string, id: string, other?: string): boolean =>
  facts[other === undefined ? `${predicate} ${id}` : `${predicate} ${id} ${other}`] === true;

/** A faster `isTrue`, for what play asks many times a tick. Spelling a fact out costs more than looking it up. */
export function testOf(predicate: string): (facts: Facts, id: string) => boolean {
  // A Map would compare an id letter by letter with its twin from an earlier game.
  const spellings: Record<string, Fact> = Object.create(null);
  return (facts, id) => {
    spellings[id] ??= fact(predicate, id);
    return facts[spellings[id]] === true;
  };
}

/** The facts as they stand, to be asked about without a copy. */
export const truthOf =
  (facts: Facts) =>
  (asked: Fact): boolean =>
    facts[asked] === true;

export const toFacts = (list: readonly Fact[]): Facts => Object.fromEntries(list.map((each) => [each, true]));

/** The arguments of every true fact of one predicate. */
export function argumentsOf(facts: Facts, predicate: string): string[][] {
  const start = `${predicate} `;
  return Object.keys(facts)
    .filter((each) => each.startsWith(start))
    .map((each) => each.split(' ').slice(1));
}

export function applyChanges(facts: Facts, changes: readonly Literal[]): void {
  for (const change of changes) {
    if (change.holds) facts[change.fact] = true;
    else delete facts[change.fact];
  }
}

export function withChanges(facts: Facts, changes: readonly Literal[]): Facts {
  const changed = { ...facts };
  applyChanges(changed, changes);
  return changed;
}
