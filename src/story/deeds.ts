import type { Facts, Literal } from './facts.ts';
import { withConsequences } from './pddl/axioms.ts';
import { changesIn, type Truth, unmetIn } from './pddl/conditions.ts';
import { type GroundAction, groundAction, narrowed, type ObjectsOf } from './pddl/ground.ts';
import { type Domain, isOfType, type Typed } from './pddl/syntax.ts';
import type { Deed, Kind, Named } from './story.ts';

/** Everyone and everything that a story names. A `Story` is one. */
export type Names = Record<'cast' | 'items' | 'secrets' | 'places', readonly Named[]>;

export const KINDS: readonly Kind[] = ['person', 'item', 'secret', 'place'];

const LIST_OF: Record<Kind, keyof Names> = {
  person: 'cast',
  item: 'items',
  secret: 'secrets',
  place: 'places',
};

/** A story's names as the objects of a planning task. */
export const objectsNamed = (names: Names): Typed[] =>
  KINDS.flatMap((kind) => names[LIST_OF[kind]].map(({ id }) => ({ name: id, type: kind })));

/** Ranges over the domain's constants and the story's names. */
export function objectsIn(domain: Domain, names: Names): ObjectsOf {
  return (wanted) => [
    ...domain.constants.filter(({ type }) => isOfType(domain, type, wanted)).map(({ name }) => name),
    ...KINDS.filter((kind) => isOfType(domain, kind, wanted)).flatMap((kind) =>
      names[LIST_OF[kind]].map(({ id }) => id),
    ),
  ];
}

/** What a deed needs and does. A verb that the domain lacks is only narrated, and gives undefined. */
export function groundDeed(domain: Domain, objectsOf: ObjectsOf, deed: Deed): GroundAction | undefined {
  const action = domain.actions.get(deed.verb);
  return action && groundAction(action, deed.args, objectsOf);
}

const truthOf =
  (facts: Facts): Truth =>
  (fact) =>
    facts[fact] === true;

/** What must change before a deed can be done. Nothing, when it can be done now. */
export function unmetNeeds(domain: Domain, story: Names, facts: Facts, deed: Deed): Literal[] {
  const action = groundDeed(domain, narrowed(objectsIn(domain, story), truthOf(facts)), deed);
  return action ? unmetIn(action.needs(), truthOf(facts)) : [];
}

/** What doing a deed now would make true or false, axioms included. Some of it may be so already. */
export function changesOf(domain: Domain, story: Names, facts: Facts, deed: Deed): Literal[] {
  const objectsOf = objectsIn(domain, story);
  const truth = truthOf(facts);
  const action = groundDeed(domain, narrowed(objectsOf, truth), deed);
  return action ? withConsequences(domain, objectsOf, truth, changesIn(action.effects(), truth)) : [];
}
