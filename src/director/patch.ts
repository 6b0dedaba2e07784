import { OPEN, predicateOf } from '../planner/reach.ts';
import { solve } from '../planner/solve.ts';
import { groundTask } from '../planner/task.ts';
import { objectsNamed } from '../story/deeds.ts';
import { type Fact, fact, type Literal } from '../story/facts.ts';
import { type Condition, literalsIn, unmetIn } from '../story/pddl/conditions.ts';
import type { Effect } from '../story/pddl/syntax.ts';
import type { Deed } from '../story/story.ts';
import type { Director } from './director.ts';
import { gist, type Plot } from './plot.ts';
import { conjunctsOf, type Moment, type Rulebook } from './rulebook.ts';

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
}

const NODE_BUDGET = 150;
const LONGEST_PATCH = 6;
/** Enough for a guard who holds the key to a gate, and small enough to ground in a millisecond. */
const MOST_OBJECTS = 18;
const ROUNDS_OF_SCOPE = 3;

const namesIn = (each: Fact): string[] => each.split(' ').slice(1);

/** The names that bear on a gap, so that a patch costs as little in a long story as in a short one. */
function scopeOf({ director, plot, moment, licence }: Gap, wanted: Condition): Set<string> {
  const { hero, items, secrets } = director.story;
  const things = new Set([...items, ...secrets].map(({ id }) => id));
  const places = new Set(plot.places.map(({ id }) => id));
  const scope = new Set(unmetIn(wanted, moment.truth).flatMap((literal) => namesIn(literal.fact)));
  const facts = [...moment.facts].map((each) => ({
    names: namesIn(each),
    isBinding: director.isStatic(each) || each.startsWith('captive '),
  }));
  for (let round = 0; round < ROUNDS_OF_SCOPE; round++) {
    const bearing = facts.filter(({ names, isBinding }) =>
      names.some((name) => scope.has(name) && !places.has(name) && (isBinding || things.has(name))),
    );
    for (const name of bearing.flatMap(({ names }) => names)) if (scope.size < MOST_OBJECTS) scope.add(name);
  }
  if (licence.helper) scope.add(licence.helper.id);
  return scope.add(hero);
}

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

function search(gap: Gap, wanted: Condition, scope: Set<string>, start: Fact[]): Deed[] | null {
  const { director, plot, rulebook } = gap;
  const objects = objectsNamed(director.namesIn(plot)).filter(({ name }) => scope.has(name));
  const allows = (verb: string, args: readonly string[]): boolean =>
    args.every((name) => name === OPEN || scope.has(name)) && isInCharacter(gap, { verb, args: [...args] });
  const restores = (deed: Deed): boolean =>
    rulebook
      .effectsOf(deed)
      .some(({ literal }) =>
        plot.standing.some(({ fact, holds }) => literal.fact === fact && literal.holds === holds),
      );
  const task = groundTask(director.domain, { objects, start }, { allows, openType: 'place' });
  const forbids = plot.standing.length > 0 ? restores : undefined;
  const solution = solve(task, { goals: [wanted], motivated: false, budget: NODE_BUDGET, forbids });
  if (solution.kind !== 'plan' || solution.steps.length > LONGEST_PATCH) return null;
  return solution.steps.map(({ verb, args }) => ({ verb, args }));
}

function canSet(effect: Effect, wanted: Literal): boolean {
  if (effect.kind === 'set')
    return effect.holds === wanted.holds && effect.atom.predicate === predicateOf(wanted.fact);
  return effect.kind === 'and'
    ? effect.parts.some((part) => canSet(part, wanted))
    : canSet(effect.body, wanted);
}

/** Most gaps ask for the dead to live, and this sees as much without grounding anything. */
function isHopeless({ director, moment, licence }: Gap, wanted: Condition): boolean {
  const verbs = [...director.remedies, ...(licence.helper?.does ?? [])];
  const effects = verbs.flatMap((verb) => director.domain.actions.get(verb)?.effect ?? []);
  return conjunctsOf(wanted).some(
    (part) =>
      part.kind === 'literal' &&
      !moment.meets(part.literal) &&
      !effects.some((effect) => canSet(effect, part.literal)),
  );
}

/** A few deeds that bring about a condition, or null. A place that does not matter is left `OPEN`. */
export function findPatch(gap: Gap, wanted: Condition): Deed[] | null {
  const { director, plot, moment, licence } = gap;
  if (isHopeless(gap, wanted)) return null;
  const scope = scopeOf(gap, wanted);
  const literals = literalsIn(wanted);
  const isInScope = (each: Fact): boolean =>
    namesIn(each).every((name) => scope.has(name)) || literals.some((literal) => literal.fact === each);
  const start = [...moment.facts].filter(isInScope).sort();
  const key = JSON.stringify([
    wanted,
    start,
    [...scope].sort(),
    licence,
    plot.foes.filter((id) => scope.has(id)),
    plot.refused,
    plot.standing,
  ]);
  return director.rememberedPatch(key, () => search(gap, wanted, scope, start));
}
