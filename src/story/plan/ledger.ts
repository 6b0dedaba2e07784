import type { Fact, Literal } from '../facts.ts';
import type { Lexicon } from '../lore.ts';
import {
  type Condition,
  changesIn,
  factsIn,
  type GuardedChange,
  holdsIn,
  NO_CHOICE,
  type Truth,
} from '../pddl/conditions.ts';
import type { CausalLink } from '../story.ts';

/** Why a fact stands as it does: a step made it so, or needed it to be so from the start. Step 0 is the start. */
export interface Reason {
  literal: Literal;
  step: number;
  how: 'made' | 'needed';
}

/** A need that cannot be met. With no obstacle, no story could meet it. */
export interface Clash {
  wanted: Literal;
  obstacle?: Reason;
}

/** A stretch of the story over which a fact keeps one value. */
interface Spell {
  holds: boolean;
  /** The step that began it, or 0 for the start. */
  since: number;
  /** The steps that rely on it or restate it, which must all come before the step that ends it. */
  users: number[];
  /** Missing while nothing has decided the fact, which can then still turn out true from the start. */
  reason?: Reason;
}

/**
 * Follows the facts through a story in its written order. The start is not given but found: a fact is
 * open until a step needs it or sets it. Along the way it learns which steps must precede which.
 */
export class Ledger {
  readonly start: Fact[] = [];
  readonly links: CausalLink[] = [];
  private readonly spells = new Map<Fact, Spell>();
  /** The fact that last held in each exclusive group, such as where one item is. */
  private readonly occupants = new Map<string, Reason>();
  private readonly predecessors = new Map<number, Set<number>>();

  /** With `given`, the start is known and nothing about it is assumed. */
  constructor(
    private readonly exclusive: Lexicon['exclusive'],
    private readonly given?: Truth,
  ) {}

  readonly truth: Truth = (fact) => this.spells.get(fact)?.holds ?? this.given?.(fact) ?? false;

  /** The steps that causal links and threats put before a step. */
  before(step: number): number[] {
    return [...(this.predecessors.get(step) ?? [])];
  }

  /** The id that makes `captive aldo ?captor` true, where an exclusive group rules out all others. */
  soleMatch(pattern: Fact): string | undefined {
    const terms = pattern.split(' ');
    const open = terms.findIndex((term) => term.startsWith('?'));
    if (open < 0) return undefined;
    return this.groupsOf(pattern)
      .flatMap((group) => this.occupants.get(group)?.literal.fact.split(' ')[open] ?? [])
      .find((id) => this.truth(terms.with(open, id).join(' ')));
  }

  /** Settles a fact at the start, before any step, or says why it cannot be. */
  assume(literal: Literal): Clash | undefined {
    return this.needLiteral(0, literal);
  }

  /** Meets a step's condition from what has happened or else from the start, or says why it cannot. */
  need(step: number, condition: Condition): Clash | undefined {
    switch (condition.kind) {
      case 'impossible':
        return { wanted: condition.literal };
      case 'literal':
        return this.needLiteral(step, condition.literal);
      case 'all':
        return condition.parts.reduce<Clash | undefined>(
          (clash, part) => clash ?? this.need(step, part),
          undefined,
        );
      case 'any': {
        // Only the first way is ever assumed: a second betrayal must not invent a marriage to break.
        const way = condition.parts.find((part) => holdsIn(part, this.truth)) ?? condition.parts.at(0);
        return way ? this.need(step, way) : { wanted: NO_CHOICE };
      }
    }
  }

  /** Notes that what a step does depends on a fact, so the fact must stay as it is until then. */
  consult(step: number, fact: Fact): void {
    const spell = this.keep(step, fact);
    spell.reason ??= { literal: { fact, holds: spell.holds }, step, how: 'needed' };
  }

  /** Keeps a step within the fact's present spell, whatever its value turns out to be. */
  keep(step: number, fact: Fact): Spell {
    const spell = this.spellOf(fact);
    this.order(spell.since, step);
    spell.users.push(step);
    return spell;
  }

  /** Records a step's effects, and gives those that tell something: not a falsehood made false again. */
  perform(step: number, effects: readonly GuardedChange[]): Literal[] {
    for (const guard of new Set(effects.map(({ when }) => when))) {
      for (const consulted of factsIn(guard)) this.consult(step, consulted);
    }
    const changes = changesIn(effects, this.truth);
    const telling = changes.filter((change) => change.holds || this.truth(change.fact));
    for (const change of changes) this.change(step, change);
    return telling;
  }

  change(step: number, literal: Literal): void {
    const { fact, holds } = literal;
    const reason: Reason = { literal, step, how: 'made' };
    const spell = this.keep(step, fact);
    if (spell.holds === holds) spell.reason ??= reason;
    else {
      for (const user of spell.users) this.order(user, step);
      this.spells.set(fact, { holds, since: step, users: [], reason });
    }
    if (holds) this.occupy(reason);
  }

  private needLiteral(step: number, literal: Literal): Clash | undefined {
    const obstacle = this.obstacleTo(literal);
    if (obstacle) return { wanted: literal, obstacle };
    const spell = this.keep(step, literal.fact);
    if (!spell.reason) {
      spell.reason = { literal, step, how: 'needed' };
      spell.holds = literal.holds;
      if (literal.holds) {
        this.start.push(literal.fact);
        this.occupy(spell.reason);
      }
    }
    if (step > 0) this.links.push({ from: spell.since, to: step, literal });
    return undefined;
  }

  private obstacleTo({ fact, holds }: Literal): Reason | undefined {
    const spell = this.spells.get(fact);
    if (spell?.reason && spell.holds === holds) return undefined;
    // "Corvin has the crown" tells an author more than "Wren does not".
    const rivals = holds ? this.groupsOf(fact).flatMap((group) => this.occupants.get(group) ?? []) : [];
    return rivals.find(({ literal }) => this.truth(literal.fact)) ?? spell?.reason ?? rivals[0];
  }

  private occupy(reason: Reason): void {
    for (const group of this.groupsOf(reason.literal.fact)) this.occupants.set(group, reason);
  }

  private groupsOf(fact: Fact): string[] {
    const [predicate, ...args] = fact.split(' ');
    return this.exclusive.flatMap((positions, index) => {
      const position = positions.get(predicate);
      return position === undefined ? [] : [`${index} ${args[position]}`];
    });
  }

  private spellOf(fact: Fact): Spell {
    const spell = this.spells.get(fact) ?? { holds: this.truth(fact), since: 0, users: [] };
    if (this.given) spell.reason ??= { literal: { fact, holds: spell.holds }, step: 0, how: 'made' };
    this.spells.set(fact, spell);
    return spell;
  }

  order(earlier: number, later: number): void {
    if (earlier === 0 || earlier === later) return;
    this.predecessors.set(later, (this.predecessors.get(later) ?? new Set<number>()).add(earlier));
  }
}
