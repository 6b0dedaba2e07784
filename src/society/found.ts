import { Random } from '../core/random.ts';
import { type Facts, fact } from '../story/facts.ts';
import { toId } from '../story/names.ts';
import type { Named } from '../story/story.ts';
import type { SocietyContent } from './content.ts';
import { inventHouseholds } from './founding/households.ts';
import { Namer } from './founding/names.ts';
import { completePerson, type GivenPerson, refuse } from './founding/people.ts';
import { adoptPlaces, type GivenPlace, inventPlaces } from './founding/places.ts';
import { mirror } from './mirror.ts';
import { type Realm, realmOf } from './realm.ts';
import { type Kinship, type Person, ROUNDS_PER_DAY, type Society } from './society.ts';
import { stir, tieOf } from './ties.ts';
import { moveTo } from './travel.ts';

export const MOST_PEOPLE = 5000;

const NEIGHBOURS_KNOWN = 8;
const SHARE_WITH_HEIRLOOMS = 0.3;
const CONVERSE: Record<Kinship, Kinship> = {
  spouse: 'spouse',
  parent: 'child',
  child: 'parent',
  sibling: 'sibling',
  cousin: 'cousin',
};

export interface Founding {
  seed: string;
  /** How many people there are, the given ones included. */
  size: number;
  places?: readonly GivenPlace[];
  people?: readonly GivenPerson[];
  /** Items and secrets that deeds may name. Given these, it invents no heirlooms. */
  things?: readonly Named[];
  /** What is true already. The society keeps this very record, and changes it. */
  facts?: Facts;
  /** Its first tick. Below 0, it leaves room for a past. */
  start?: number;
  /** Whether these are troubled times. */
  restless?: boolean;
}

function establish(realm: Realm, established: string): void {
  realm.society.facts[established] = true;
  mirror(realm, { fact: established, holds: true });
}

function relate(realm: Realm, person: Person, other: Person, kinship: Kinship): void {
  const tie = tieOf(realm, person, other.id);
  tie.kin = kinship;
  tie.attraction = kinship === 'spouse' ? Math.max(tie.attraction, 4) : 0;
  stir(tie, 'love', kinship === 'cousin' ? 3 : 6);
  stir(tie, 'trust', 4);
  if (kinship === 'spouse') establish(realm, fact('married', person.id, other.id));
}

/** Brings people into a society, such as the newcomers whom a repaired story calls for. */
export function admit(society: Society, content: SocietyContent, newcomers: readonly GivenPerson[]): void {
  const before = realmOf(society, content);
  const towns = society.places.filter(({ homeland, destroyed }) => homeland !== null && !destroyed);
  const ids = new Set(before.people.keys());
  const people = newcomers.map((given) => {
    const random = new Random(society.seed, 'person', given.id);
    const home = given.home === undefined ? random.pick(towns) : before.places.get(given.home);
    if (!home) return refuse(given, 'needs a home among the places.');
    if (ids.has(given.id)) throw new RangeError(`Two people have the id "${given.id}".`);
    ids.add(given.id);
    return completePerson(content, random, given, home);
  });
  for (const given of newcomers) {
    const stranger = given.kin?.find(({ id }) => !ids.has(id));
    if (stranger) refuse(given, `is kin to "${stranger.id}", who is not one of the people.`);
  }
  society.people.push(...people);

  const realm = realmOf(society, content);
  for (const known of Object.keys(society.facts)) mirror(realm, { fact: known, holds: true });
  for (const [index, person] of people.entries()) {
    for (const { id, is } of newcomers[index].kin ?? []) {
      relate(realm, person, realm.person(id), is);
      relate(realm, realm.person(id), person, CONVERSE[is]);
    }
    if (person.dead) continue;
    for (const neighbour of realm.place(person.home).present.slice(-NEIGHBOURS_KNOWN)) {
      tieOf(realm, person, neighbour);
      tieOf(realm, realm.person(neighbour), person.id);
    }
    moveTo(realm, person, person.home);
  }
}

/** Some people own something worth stealing, and each wild place hides something worth finding. */
function scatterHeirlooms(realm: Realm, random: Random, namer: Namer): void {
  const { people, places, things } = realm.society;
  const invent = (): string => {
    things.push(namer.claim(() => namer.join(realm.content.heirlooms, ' '), 'the '));
    return things[things.length - 1].id;
  };
  for (const { id } of people)
    if (random.chance(SHARE_WITH_HEIRLOOMS)) establish(realm, fact('has', id, invent()));
  for (const place of places.filter(({ homeland }) => homeland === null)) {
    const item = invent();
    establish(realm, fact('lies', item, place.id));
    establish(realm, fact('hidden', item));
  }
}

export function foundSociety(content: SocietyContent, founding: Founding): Society {
  const { seed, size, people = [], things, facts = {}, start = 0, restless = false } = founding;
  if (!Number.isInteger(size) || size < 0 || Math.max(size, people.length) > MOST_PEOPLE)
    throw new RangeError(`A society has a whole number of people, up to ${MOST_PEOPLE}.`);
  const random = new Random(seed, 'society');
  const namer = new Namer(
    random,
    [...people, ...(founding.places ?? []), ...(things ?? [])].map(({ id }) => id),
  );
  const places = founding.places
    ? adoptPlaces(content, random, founding.places)
    : inventPlaces(content, random, namer, size);
  const towns = places.filter(({ homeland }) => homeland !== null);
  if (towns.length === 0 && size > people.length)
    throw new RangeError('Give a place that is not wild, to live in.');

  const society: Society = {
    seed,
    draws: 0,
    start,
    tick: start,
    round: 0,
    pace: { rounds: ROUNDS_PER_DAY, since: start },
    next: 0,
    restless,
    decisions: 0,
    people: [],
    places,
    things: (things ?? []).map(({ id, name, phrase }) => ({ id, name, phrase })),
    facts,
    chronicle: [],
  };
  admit(society, content, [
    ...people,
    ...inventHouseholds(content, random, namer, size - people.length, towns),
  ]);
  if (!things) scatterHeirlooms(realmOf(society, content), random, namer);
  return society;
}

/** Gives someone a thing of their own, called like nothing else. Its id is one that no story can have. */
export function giveHeirloom(society: Society, content: SocietyContent, owner: string): string {
  const { things } = society;
  const id = `heirloom#${society.chronicle.length}#${things.length}`;
  const namer = new Namer(
    new Random(society.seed, id),
    things.map(({ name }) => toId(name)),
  );
  things.push({ ...namer.claim(() => namer.join(content.heirlooms, ' '), 'the '), id });
  establish(realmOf(society, content), fact('has', owner, id));
  return id;
}

/** Where homes are scattered, the free come to know those who live a road away, the nearest first. */
export function introduceNeighbours(society: Society, content: SocietyContent): void {
  const realm = realmOf(society, content);
  const free = society.people.filter(({ control, dead }) => control === 'free' && !dead);
  for (const person of free) {
    const roads = realm.place(person.home).roads.toSorted((one, other) => one.ticks - other.ticks);
    const neighbours = [person.home, ...roads.map(({ to }) => to)].flatMap((place) =>
      free.filter((other) => other.home === place && other !== person),
    );
    for (const neighbour of neighbours.slice(0, NEIGHBOURS_KNOWN)) {
      tieOf(realm, person, neighbour.id);
      tieOf(realm, neighbour, person.id);
    }
  }
}
