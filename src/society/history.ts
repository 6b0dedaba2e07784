import type { ChronicleEntry } from '../story/chronicle.ts';
import { placeOf } from '../story/story.ts';
import { type Subjects, word } from '../story/wording.ts';
import { meaningOf, rowOf, type SocietyContent } from './content.ts';
import { tellMotive } from './motives.ts';
import { type Find, findPatterns } from './patterns.ts';
import { motivesOf } from './questions.ts';
import { type Realm, realmOf } from './realm.ts';
import { dayOf, type Person, type Society } from './society.ts';
import { type Naming, sentenceOf, subjectFor, tellPattern, variant } from './telling.ts';
import { spouseOf } from './ties.ts';

/** An event worth this much as news is told whatever came of it. */
const GREAT_NEWS = 7;
const MOST_TALES = 10;

/** A society's life as a reader would want it. */
export interface History {
  events: { day: number; text: string }[];
  tales: { title: string; text: string; days: number[] }[];
  fates: string[];
}

/** The weightiest find of each pattern, then the next of each, and so on. */
function bestOf(realm: Realm, finds: readonly Find[]): Find[] {
  const weightOf = ({ events }: Find): number =>
    events.reduce((total, event) => total + meaningOf(realm.content, realm.entry(event).verb).news, 0);
  const seen = new Map<string, number>();
  const ranked = [...finds]
    .sort((one, other) => weightOf(other) - weightOf(one))
    .map((find) => {
      seen.set(find.pattern, (seen.get(find.pattern) ?? 0) + 1);
      return { find, rank: seen.get(find.pattern) as number };
    });
  const kept = ranked.filter(({ rank }) => rank <= 2).sort((one, other) => one.rank - other.rank);
  return finds.filter((find) => kept.slice(0, MOST_TALES).some((each) => each.find === find));
}

/** The great events, the steps of the tales, and whatever led straight to a killing or a burning. */
function notableIn(realm: Realm, tales: readonly Find[]): ChronicleEntry[] {
  const { chronicle } = realm.society;
  const notable = new Set(tales.flatMap(({ events }) => events));
  for (const entry of chronicle) {
    const { news, harm } = meaningOf(realm.content, entry.verb);
    if (news >= GREAT_NEWS || entry.foils === 'kill') notable.add(entry.id);
    const [chief] = harm >= 9 ? motivesOf(realm, entry) : [];
    if (chief) notable.add(chief.event).add(chief.lie ?? chief.event);
  }
  return chronicle.filter(({ id }) => notable.has(id));
}

const introduction = ({ phrase, trade }: Person): string => (trade ? `${phrase} the ${trade}` : phrase);

function fateOf(realm: Realm, person: Person): string | undefined {
  const { content, society } = realm;
  const clauses: string[] = [];
  const add = (fate: keyof typeof content.phrases.fates, subjects: Subjects): void => {
    clauses.push(
      word(variant(realm, content.phrases.fates[fate], clauses.length), { who: person, ...subjects }),
    );
  };
  const { resolution, reckoning } = person.arc;
  const arc = {
    fact: { phrase: rowOf(content.flaws, person.flaw).called },
    told: { phrase: word(rowOf(content.needs, person.need).lesson, { who: person }) },
  };
  const living = society.people.filter(({ dead }) => !dead);
  for (const { event } of Object.values(person.beliefs).filter(({ source }) => source === 'did')) {
    const entry = realm.entry(event);
    const isKnown = (): boolean =>
      living.some((each) => each !== person && each.beliefs[event]?.doer === person.id);
    if (entry.verb === 'kill' && !isKnown()) add('unsuspected', { other: subjectFor(realm, entry.args[1]) });
  }
  if (resolution !== null) add('resolved', arc);
  if (person.killedIn !== null) {
    add('killed', { other: subjectFor(realm, realm.entry(person.killedIn).args[0]) });
  } else {
    if (resolution === null && reckoning !== null) add('unresolved', arc);
    if (person.uprootedBy !== null)
      add('uprooted', { place: subjectFor(realm, placeOf(realm.entry(person.uprootedBy))) });
    for (const place of society.places)
      if (place.holder === person.id && !place.destroyed) add('rules', { place });
    const spouse = spouseOf(realm, person);
    if (spouse && clauses.length > 0) add('married', { other: realm.person(spouse.other) });
  }
  const last = clauses.pop();
  return (
    last && `${introduction(person)} ${clauses.length > 0 ? `${clauses.join(', ')}, and ${last}` : last}.`
  );
}

export function historyOf(society: Society, content: SocietyContent): History {
  const realm = realmOf(society, content);
  const finds = bestOf(realm, findPatterns(society, content));
  const introduced = new Set<string>();
  const dayOfEvent = (event: number): number => dayOf(society, realm.entry(event).tick);
  const events = notableIn(realm, finds).map((entry) => {
    const named = new Set<string>();
    const naming: Naming = (id) => {
      const person = realm.people.get(id);
      named.add(id);
      return person && !introduced.has(id)
        ? { ...person, phrase: introduction(person) }
        : subjectFor(realm, id);
    };
    const text = `${sentenceOf(realm, entry, naming)} ${tellMotive(society, content, entry.id)}`.trim();
    for (const id of named) introduced.add(id);
    return { day: dayOfEvent(entry.id), text };
  });
  return {
    events,
    tales: finds.map((find) => ({
      ...tellPattern(society, content, find),
      days: find.events.map(dayOfEvent),
    })),
    fates: society.people
      .filter(({ id }) => introduced.has(id))
      .flatMap((person) => fateOf(realm, person) ?? []),
  };
}
