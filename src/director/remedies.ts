import { isMentionedIn, OPEN } from '../planner/reach.ts';
import { type Fact, fact, type Literal } from '../story/facts.ts';
import { type Condition, holdsIn } from '../story/pddl/conditions.ts';
import type { Action, Atom, Domain, Effect } from '../story/pddl/syntax.ts';
import type { Deed } from '../story/story.ts';
import type { Director } from './director.ts';
import { gist, type Plot, spelled } from './plot.ts';
import type { Moment, Rulebook } from './rulebook.ts';

/** What the deeds of a patch may be, besides the remedies that the designer allows. */
export interface Licence {
  /** An extra who has been called in, and what they can do. */
  helper?: { id: string; does: readonly string[] };
  /** Verbs to do without, so as to find another way. */
  shuns: readonly string[];
}

export interface Gap {
  director: Director;
  rulebook: Rulebook;
  plot: Plot;
  moment: Moment;
  licence: Licence;
  /** Where the story is at this point. */
  place: string;
}

/** Past this many deeds, the search for remedies goes no deeper. */
const MOST_REMEDIES = 80;

/** Whether a deed is in character: friends help, foes hinder, and the hero does nothing that they refused. */
function isInCharacter({ director, plot, moment, licence }: Gap, deed: Deed): boolean {
  const { verb, args } = deed;
  const [who, other] = args;
  if (licence.shuns.includes(verb) || plot.refused.includes(gist(deed))) return false;
  if (other === licence.helper?.id) return false;
  const sideOf = (id: string): 'foe' | 'friend' => (plot.foes.includes(id) ? 'foe' : 'friend');
  const toward = director.kindsOf(verb)[1] === 'person' ? sideOf(other) : 'alone';
  const { remedies } = director.rules;
  if (who === licence.helper?.id) {
    // An extra takes the hero's side, and is free in whatever the hero never does.
    const isHeroic = Object.values(remedies.hero).some((verbs) => verbs.includes(verb));
    return licence.helper.does.includes(verb) && (!isHeroic || remedies.hero[toward].includes(verb));
  }
  if (moment.truth(fact('dead', who)) && remedies.dead[toward].includes(verb)) return true;
  return remedies[who === director.story.hero ? 'hero' : sideOf(who)][toward].includes(verb);
}

function undoesTwice({ plot, rulebook }: Gap, deed: Deed): boolean {
  return plot.standing.some(({ fact, holds }) =>
    rulebook.effectsOf(deed).some(({ literal }) => literal.fact === fact && literal.holds === holds),
  );
}

/** The false literals in the parts of a condition that do not hold. */
function lackedBy(condition: Condition, moment: Moment): Literal[] {
  if (condition.kind === 'impossible' || holdsIn(condition, moment.truth)) return [];
  return condition.kind === 'literal'
    ? [condition.literal]
    : condition.parts.flatMap((part) => lackedBy(part, moment));
}

/** One of a verb's effects, as it is written. */
interface Setter {
  action: Action;
  holds: boolean;
  atom: Atom;
}

function settersIn(action: Action, effect: Effect): Setter[] {
  if (effect.kind === 'set') return [{ action, holds: effect.holds, atom: effect.atom }];
  return effect.kind === 'and'
    ? effect.parts.flatMap((part) => settersIn(action, part))
    : settersIn(action, effect.body);
}

const settersByDomain = new WeakMap<Domain, Map<string, Setter[]>>();

function settersOf(domain: Domain, predicate: string): Setter[] {
  const known = settersByDomain.get(domain) ?? new Map<string, Setter[]>();
  settersByDomain.set(domain, known);
  const setters =
    known.get(predicate) ??
    [...domain.actions.values()]
      .flatMap((action) => settersIn(action, action.effect))
      .filter(({ atom }) => atom.predicate === predicate);
  known.set(predicate, setters);
  return setters;
}

/** Works back from what is wanted to the deeds that could bring it about. */
class Regression {
  private readonly achievers = new Map<Fact, Deed[]>();
  private readonly neighbours = new Map<string, string[]>();

  constructor(private readonly gap: Gap) {}

  remediesFor(wanted: Condition): Deed[] {
    const { rulebook, moment } = this.gap;
    const remedies = new Map<string, Deed>();
    const pursued = new Set<Fact>();
    const waiting = this.isHopeless(wanted) ? [] : [wanted];
    for (const condition of waiting) {
      if (remedies.size >= MOST_REMEDIES) break;
      for (const literal of lackedBy(condition, moment)) {
        if (pursued.has(literal.fact)) continue;
        pursued.add(literal.fact);
        for (const deed of this.achieversOf(literal)) {
          if (this.isHopeless(rulebook.needsOf(deed))) continue;
          remedies.set(spelled(deed), deed);
          waiting.push(rulebook.needsOf(deed));
        }
      }
    }
    return [...remedies.values()];
  }

  /** Most gaps ask for the dead to live, and end here. */
  private isHopeless(condition: Condition): boolean {
    switch (condition.kind) {
      case 'literal':
        return !this.gap.moment.meets(condition.literal) && this.achieversOf(condition.literal).length === 0;
      case 'impossible':
        return true;
      case 'all':
        return condition.parts.some((part) => this.isHopeless(part));
      case 'any':
        return condition.parts.every((part) => this.isHopeless(part));
    }
  }

  private achieversOf(literal: Literal): Deed[] {
    const known = this.achievers.get(literal.fact);
    if (known) return known;
    const { director, licence } = this.gap;
    const [predicate, ...names] = literal.fact.split(' ');
    const isLicensed = ({ name }: Action): boolean =>
      director.remedies.includes(name) || licence.helper?.does.includes(name) === true;
    const found = settersOf(director.domain, predicate)
      .filter(({ action, holds }) => holds === literal.holds && isLicensed(action))
      .flatMap((setter) => this.deedsOf(setter, names))
      .filter((deed) => isInCharacter(this.gap, deed) && !undoesTwice(this.gap, deed));
    this.achievers.set(literal.fact, found);
    return found;
  }

  /**
   * The parameters that an effect leaves open go to the hero, the extra and whatever has to do with the
   * rest, so a long story offers no more choices than a short one.
   */
  private deedsOf({ action, atom }: Setter, names: readonly string[]): Deed[] {
    const { director, rulebook, licence, place } = this.gap;
    const { hero } = director.story;
    const others = names.filter((name) => name !== hero);
    let partial: string[][] = [[]];
    for (const { name, type } of action.parameters) {
      let choices = [names[atom.terms.indexOf(name)] ?? OPEN];
      if (choices[0] === OPEN && isMentionedIn(action, name)) {
        const linked = (type === 'item' ? [hero, ...others] : others).flatMap((each) =>
          this.neighboursOf(each),
        );
        const near = new Set([hero, licence.helper?.id, place, ...linked]);
        choices = rulebook.objectsOf(type).filter((id) => near.has(id));
      }
      partial = partial.flatMap((args) => choices.map((choice) => [...args, choice]));
    }
    return partial.map((args) => ({ verb: action.name, args }));
  }

  /** The names that share a fact with one. */
  private neighboursOf(name: string): string[] {
    const found =
      this.neighbours.get(name) ??
      [...this.gap.moment.facts]
        .filter((each) => each.includes(name))
        .map((each) => each.split(' '))
        .filter((words) => words.includes(name))
        .flat();
    this.neighbours.set(name, found);
    return found;
  }
}

/** The deeds in character that could bear on a condition. */
export const remediesFor = (gap: Gap, wanted: Condition): Deed[] => new Regression(gap).remediesFor(wanted);
