import type { Literal } from '../story/facts.ts';
import { type Deed, placeOf } from '../story/story.ts';
import { isOppressed } from './aims.ts';
import { meaningOf, rowOf } from './content.ts';
import { thwart } from './growth.ts';
import type { Realm } from './realm.ts';
import { changesOf, enter } from './record.ts';
import type { Circumstances, Errand, Hooks, Locale, Person } from './society.ts';
import { alliesOf, grievancesOf, knownTie, tieOf } from './ties.ts';

const MOST_WITNESSES = 12;
const SURPRISE = 2.5;
const FIRST_BLOW = 1.5;
const CHANCE_OF_FINDING = 0.08;
const CHANCE_OF_SOLVING = 0.2;
const TRUST_TO_AGREE = 3;
const MOST_ALLIES_ACCEPTED = 3;

/** The greater the news, the more of those in the place come to see it. */
function witnessesOf(realm: Realm, deed: Deed, { present }: Locale): string[] {
  const { news } = meaningOf(realm.content, deed.verb);
  if (news === 0) return [];
  const chance = Math.min(news / 12, MOST_WITNESSES / present.length);
  return present.filter((id) => realm.dice.chance(chance) && !deed.args.includes(id));
}

const freshChangesOf = (realm: Realm, deed: Deed): Literal[] =>
  changesOf(realm, deed).filter(({ fact, holds }) => (realm.society.facts[fact] === true) !== holds);

/** Does a deed, if the verb and the hooks allow it. Gives the id of its entry. */
export function perform(
  realm: Realm,
  hooks: Hooks,
  deed: Deed,
  circumstances: Circumstances,
): number | undefined {
  const { content, society, objectsOf } = realm;
  if (!rowOf(content.verbs, deed.verb).allows(deed.args, society.facts, objectsOf, realm.mentions))
    return undefined;
  const changes = freshChangesOf(realm, deed);
  if (hooks.forbids?.(deed, changes) || hooks.stages?.(deed, circumstances)) return undefined;
  // Nothing is done to the player off stage.
  if (realm.people.get(realm.argumentOf(deed, 'person') ?? '')?.control === 'player') return undefined;
  const isPrivate = circumstances.unseen || deed.verb === 'drop';
  const witnesses = isPrivate ? [] : witnessesOf(realm, deed, realm.place(placeOf(deed)));
  return enter(realm, deed, { witnesses, ...circumstances }, changes).id;
}

function mightOf(realm: Realm, person: Person, here: Locale): number {
  const own = realm.content.trades.get(person.trade)?.might ?? 1;
  const backers = alliesOf(realm, person).filter(({ other }) => realm.person(other).at === here.id);
  const standing = here.holder === person.id ? 1.5 : isOppressed(realm, person, here) ? 0.7 : 1;
  return (own + backers.length * 0.4) * standing * (person.hurtBy === null ? 1 : 0.5);
}

/** Whoever would fight back, if anyone. */
function defenderAgainst(realm: Realm, { verb, target }: Errand, here: Locale): Person | undefined {
  const id =
    verb === 'seize' ? here.holder : ['kill', 'subdue', 'destroy'].includes(verb) ? target : undefined;
  const defender = id ? realm.people.get(id) : undefined;
  // The player fights their own fights.
  return defender?.at === here.id && defender.control !== 'player' ? defender : undefined;
}

/** Whether luck and other people let a quiet deed come off. */
function comesOff(realm: Realm, person: Person, { verb, target }: Errand, here: Locale): boolean {
  if (verb === 'search')
    return here.finds.length > 0 && realm.dice.chance(here.homeland ? 1 : CHANCE_OF_FINDING);
  if (verb === 'discover') return realm.dice.chance(CHANCE_OF_SOLVING);
  if (verb !== 'ally' || target === undefined) return true;
  const other = realm.person(target);
  const { trust, rivalry } = tieOf(realm, other, person.id);
  if (
    other.control === 'free' &&
    trust - rivalry >= TRUST_TO_AGREE &&
    alliesOf(realm, other).length < MOST_ALLIES_ACCEPTED
  )
    return true;
  tieOf(realm, person, target).quietUntil = realm.tickAfter(30);
  thwart(realm, person, 'ally');
  return false;
}

function deedFor(person: Person, { verb, target, item, about }: Errand, here: Locale): Deed {
  if (verb === 'search') return { verb, args: [person.id, here.finds[0], here.id] };
  // No name in a story gives an id with "_".
  if (verb === 'discover') return { verb, args: [person.id, `event_${about}`, here.id] };
  if (verb === 'destroy' || target === undefined) return { verb, args: [person.id, here.id] };
  return {
    verb,
    args: item === undefined ? [person.id, target, here.id] : [person.id, target, item, here.id],
  };
}

function circumstancesOf(
  realm: Realm,
  person: Person,
  { verb, target, causes, about, blames }: Errand,
): Circumstances {
  if (verb === 'destroy') return { causes, loser: target };
  if (about === undefined) return { causes };
  if (blames !== undefined) return { causes, about, blames, lie: true };
  const { doer } = person.beliefs[about];
  return verb === 'gossip' && doer !== realm.entry(about).args[0]
    ? { causes, about, blames: doer }
    : { causes, about };
}

/** Someone who is where their errand calls for tries to carry it out. */
export function attempt(realm: Realm, hooks: Hooks, person: Person, errand: Errand, here: Locale): void {
  const { content, dice } = realm;
  if (!comesOff(realm, person, errand, here)) return;
  const deed = deedFor(person, errand, here);
  const circumstances = circumstancesOf(realm, person, errand);
  const isFurtive = errand.verb === errand.pursuit && content.pursuits[errand.pursuit]?.furtive;
  if (isFurtive && dice.chance(rowOf(content.personalities, person.personality).stealth))
    circumstances.unseen = true;

  const defender = defenderAgainst(realm, errand, here);
  if (defender) {
    if (hooks.forbids?.(deed, freshChangesOf(realm, deed))) return;
    const attack = mightOf(realm, person, here) * (circumstances.unseen ? SURPRISE : FIRST_BLOW);
    if (!dice.chance(attack / (attack + mightOf(realm, defender, here)))) {
      thwart(realm, person, errand.pursuit);
      const defence = { verb: 'subdue', args: [defender.id, person.id, here.id] };
      const causes = grievancesOf(knownTie(defender, person.id));
      if (defender.control === 'free')
        perform(realm, hooks, defence, { causes, foils: errand.verb, motives: errand.causes });
      return;
    }
  }
  const event = perform(realm, hooks, deed, circumstances);
  if (event === undefined || errand.verb !== 'kill' || !errand.target) return;
  for (const item of [...realm.person(errand.target).goods])
    perform(realm, hooks, { verb: 'drop', args: [errand.target, item, here.id] }, { causes: [event] });
}
