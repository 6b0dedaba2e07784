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

/** A fact as it is spelled, and the facts that have one more argument. */
interface Spelling {
  fact: Fact;
  longer: Map<string, Spelling>;
}

// Play asks about the same few facts many times a tick, and spelling one out costs more than looking it up.
const predicates = new Map<string, Spelling>();

function spell(known: Map<string, Spelling>, word: string, before?: Fact): Spelling {
  let spelling = known.get(word);
  if (!spelling) {
    spelling = { fact: before === undefined ? word : fact(before, word), longer: new Map() };
    known.set(word, spelling);
  }
  return spelling;
}

const followedBy = ({ fact, longer }: Spelling, id: string): Spelling => spell(longer, id, fact);

export function isTrue(facts: Facts, predicate: string, id: string, other?: string): boolean {
  const about = followedBy(spell(predicates, predicate), id);
  return facts[(other === undefined ? about : followedBy(about, other)).fact] === true;
}

/** The facts as they stand, to be asked about without a copy. */
export const truthOf =
  (facts: Facts) =>
  (asked: Fact): boolean =>
    facts[asked] === true;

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
