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

// Play asks whether each person is dead many times a tick, and spelling that out anew was a quarter of its time.
const spellings = new Map<string, Map<string, Fact>>();

function factAbout(predicate: string, id: string): Fact {
  const known = spellings.get(predicate)?.get(id);
  if (known !== undefined) return known;
  const spelled = fact(predicate, id);
  spellings.set(predicate, (spellings.get(predicate) ?? new Map()).set(id, spelled));
  return spelled;
}

export const isTrue = (facts: Facts, predicate: string, id: string, other?: string): boolean =>
  facts[other === undefined ? factAbout(predicate, id) : `${predicate} ${id} ${other}`] === true;

export const toFacts = (list: readonly Fact[]): Facts => Object.fromEntries(list.map((each) => [each, true]));

/** The arguments of every true fact of one predicate. */
export function argumentsOf(facts: Facts, predicate: string): string[][] {
  return Object.keys(facts)
    .filter((each) => each.startsWith(`${predicate} `))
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
