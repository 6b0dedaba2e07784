import type { Facts, Literal } from './facts.ts';
import { truthOf } from './facts.ts';
import { withConsequences } from './pddl/axioms.ts';
import { changesIn, unmetIn } from './pddl/conditions.ts';
import { type GroundAction, groundAction, narrowed, type ObjectsOf, objectsAmong } from './pddl/ground.ts';
import type { Domain, Typed } from './pddl/syntax.ts';
import { withoutStatics } from './plan/givens.ts';
import type { Deed, Kind, Named } from './story.ts';

/** Everyone and everything that a story names. A `Story` is one. */
export type Names = Record<'cast' | 'items' | 'secrets' | 'places', readonly Named[]> & {
  /** A PDDL problem's own objects, whose types are not our four kinds. They replace the names. */
  objects?: readonly Typed[];
};

export const KINDS: readonly Kind[] = ['person', 'item', 'secret', 'place'];

const LIST_OF: Record<Kind, Exclude<keyof Names, 'objects'>> = {
  person: 'cast',
  item: 'items',
  secret: 'secrets',
  place: 'places',
};

/** A story's names as the objects of a planning task. */
export const objectsNamed = (names: Names): readonly Typed[] =>
  names.objects ?? KINDS.flatMap((kind) => names[LIST_OF[kind]].map(({ id }) => ({ name: id, type: kind })));

/** Ranges over the domain's constants and the story's names. */
export const objectsIn = (domain: Domain, names: Names): ObjectsOf =>
  objectsAmong(domain, objectsNamed(names));

/** What a deed needs and does. A verb that the domain lacks is only narrated, and gives undefined. */
export function groundDeed(domain: Domain, objectsOf: ObjectsOf, deed: Deed): GroundAction | undefined {
  const action = domain.actions.get(deed.verb);
  return action && groundAction(action, deed.args, objectsOf);
}

/** What must change before a deed can be done. Nothing, when it can be done now. */
export function unmetNeeds(domain: Domain, story: Names, facts: Facts, deed: Deed): Literal[] {
  const action = groundDeed(domain, narrowed(objectsIn(domain, story), truthOf(facts)), deed);
  return action ? unmetIn(withoutStatics(domain, action.needs(), truthOf(facts)), truthOf(facts)) : [];
}

/** What doing a deed now would make true or false, axioms included. Some of it may be so already. */
export function changesOf(domain: Domain, story: Names, facts: Facts, deed: Deed): Literal[] {
  const objectsOf = objectsIn(domain, story);
  const truth = truthOf(facts);
  const action = groundDeed(domain, narrowed(objectsOf, truth), deed);
  return action ? withConsequences(domain, objectsOf, truth, changesIn(action.effects(), truth)) : [];
}

/** What the axioms make of some facts, such as a problem's start, for `applyChanges`. */
export const consequencesOf = (domain: Domain, story: Names, facts: Facts): Literal[] =>
  withConsequences(domain, objectsIn(domain, story), truthOf(facts), []);
