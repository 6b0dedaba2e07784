import { groundDeed, type Names, objectsIn } from '../story/deeds.ts';
import type { Fact, Facts, Literal } from '../story/facts.ts';
import { withConsequences } from '../story/pddl/axioms.ts';
import { allOf, type Condition, changesIn, type GuardedChange, holdsIn } from '../story/pddl/conditions.ts';
import { narrowed, type ObjectsOf } from '../story/pddl/ground.ts';
import type { Domain } from '../story/pddl/syntax.ts';
import type { Deed } from '../story/story.ts';
import { spelled } from './plot.ts';

/** The facts at some moment of a story that is being thought through. */
export class Moment {
  readonly facts: Set<Fact>;

  constructor(facts: Iterable<Fact>) {
    this.facts = new Set(facts);
  }

  static of = (facts: Facts): Moment => new Moment(Object.keys(facts));

  readonly truth = (fact: Fact): boolean => this.facts.has(fact);

  readonly meets = ({ fact, holds }: Literal): boolean => this.facts.has(fact) === holds;

  apply(changes: readonly Literal[]): void {
    for (const { fact, holds } of changes) {
      if (holds) this.facts.add(fact);
      else this.facts.delete(fact);
    }
  }
}

/** The conditions that must all hold, less any that ask nothing. */
const conjunctsOf = (condition: Condition): Condition[] =>
  condition.kind === 'all' ? condition.parts.flatMap(conjunctsOf) : [condition];

interface Rule {
  verb: string;
  needs: Condition;
  effects: GuardedChange[];
}

/** What deeds need and do, for one cast. Repair asks about the same deeds again and again. */
export class Rulebook {
  readonly objectsOf: ObjectsOf;
  readonly statics: Moment;
  private readonly candidatesOf: ObjectsOf;
  private readonly rules = new Map<string, Rule>();
  /** Copies of a step share its arguments, which spares spelling out a key. */
  private readonly rulesByArgs = new WeakMap<readonly string[], Rule>();

  constructor(
    private readonly domain: Domain,
    names: Names,
    facts: Facts,
    private readonly isStatic: (fact: Fact) => boolean,
  ) {
    const everyOne = objectsIn(domain, names);
    const members = new Map<string, readonly string[]>();
    this.objectsOf = (type) => {
      const ids = members.get(type) ?? everyOne(type);
      members.set(type, ids);
      return ids;
    };
    this.statics = new Moment(Object.keys(facts).filter(isStatic));
    this.candidatesOf = narrowed(this.objectsOf, this.statics.truth, isStatic);
  }

  needsOf(deed: Deed & { needs?: readonly Literal[] }): Condition {
    return deed.needs?.length ? allOf(deed.needs) : this.ruleOf(deed).needs;
  }

  allows(deed: Deed, { truth }: Pick<Moment, 'truth'>): boolean {
    return holdsIn(this.needsOf(deed), truth);
  }

  /** All that a deed can make true or false, whatever the facts. */
  effectsOf(deed: Deed): GuardedChange[] {
    return this.ruleOf(deed).effects;
  }

  changesOf(deed: Deed, { truth }: Moment): Literal[] {
    return withConsequences(this.domain, this.objectsOf, truth, changesIn(this.effectsOf(deed), truth));
  }

  private ruleOf(deed: Deed): Rule {
    const known = this.rulesByArgs.get(deed.args);
    if (known?.verb === deed.verb) return known;
    const key = spelled(deed);
    const rule = this.rules.get(key) ?? this.ground(deed);
    this.rules.set(key, rule);
    this.rulesByArgs.set(deed.args, rule);
    return rule;
  }

  /** Most obstacles are not in a given story, and the conditions that speak of them always hold. */
  private isGiven(condition: Condition): boolean {
    if (condition.kind === 'any') return condition.parts.some((part) => this.isGiven(part));
    return (
      condition.kind === 'literal' &&
      this.isStatic(condition.literal.fact) &&
      this.statics.meets(condition.literal)
    );
  }

  private ground(deed: Deed): Rule {
    const action = groundDeed(this.domain, this.candidatesOf, deed);
    const parts = action ? conjunctsOf(action.needs()).filter((part) => !this.isGiven(part)) : [];
    return { verb: deed.verb, needs: { kind: 'all', parts }, effects: action?.effects() ?? [] };
  }
}
