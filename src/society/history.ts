import { hashText } from '../core/hash.ts';
import { sum } from '../core/maths.ts';
import type { ChronicleEntry } from '../story/chronicle.ts';
import { meaningOf, type SocietyContent } from './content.ts';
import { fatesOf, introductionOf } from './fates.ts';
import { GRAVE_HARM, motiveOf } from './motives.ts';
import { type Find, findPatterns } from './patterns.ts';
import { motivesOf } from './questions.ts';
import { type Realm, realmOf } from './realm.ts';
import { type Picker, sentenceOf, subjectFor } from './sentences.ts';
import { dayOf, type Society } from './society.ts';
import { tellPattern } from './telling.ts';
import type { Naming } from './wordings.ts';

/** A harm this great is told whatever came of it. */
const GREAT_HARM = 5;
const MOST_TALES = 9;
const MOST_ARCS = 2;

/** A society's life as a reader would want it. */
export interface History {
  events: { day: number; text: string }[];
  tales: { title: string; text: string; days: number[] }[];
  fates: string[];
  dead: string[];
}

const weightOf = (realm: Realm, events: readonly number[]): number =>
  sum(events.map((event) => meaningOf(realm.content, realm.entry(event).verb).news));

/** The weightiest find of each pattern. */
function bestOf(realm: Realm, finds: readonly Find[]): Find[] {
  const best = new Map<string, Find>();
  for (const find of finds.toSorted(
    (one, other) => weightOf(realm, other.events) - weightOf(realm, one.events),
  )) {
    if (!best.has(find.pattern) && best.size < MOST_TALES) best.set(find.pattern, find);
  }
  return finds.filter((find) => best.get(find.pattern) === find);
}

function bestArcs(realm: Realm): number[][] {
  return realm.society.people
    .map(({ arc }) => Object.values(arc).filter((event) => event !== null))
    .filter((events) => events.length === 3)
    .sort((one, other) => weightOf(realm, other) - weightOf(realm, one))
    .slice(0, MOST_ARCS);
}

/** The great harms and what led straight to the worst, the steps of the tales and arcs, and their people's weddings. */
function notableIn(realm: Realm, tales: readonly Find[]): ChronicleEntry[] {
  const { chronicle } = realm.society;
  const notable = new Set([...tales.flatMap(({ events }) => events), ...bestArcs(realm).flat()]);
  const principals = new Set<string>();
  for (const entry of chronicle) {
    const { harm } = meaningOf(realm.content, entry.verb);
    if (harm >= GREAT_HARM) notable.add(entry.id);
    if (harm < GRAVE_HARM) continue;
    for (const id of entry.args) principals.add(id);
    const [chief] = motivesOf(realm, entry);
    if (chief) notable.add(chief.event).add(chief.lie ?? chief.event);
  }
  return chronicle.filter(
    ({ id, verb, args }) =>
      notable.has(id) || (verb === 'marry' && (principals.has(args[0]) || principals.has(args[1]))),
  );
}

/** Takes each set of wordings in turn, so that none comes twice running. */
function rotation(seed: string): Picker {
  const turns = new Map<readonly string[], number>();
  return (lines) => {
    const turn = turns.get(lines) ?? hashText(seed + lines[0]);
    turns.set(lines, turn + 1);
    return lines[turn % lines.length];
  };
}

export function historyOf(society: Society, content: SocietyContent): History {
  const realm = realmOf(society, content);
  const finds = bestOf(realm, findPatterns(society, content));
  const notable = notableIn(realm, finds);
  const pick = rotation(society.seed);
  const introduced = new Set<string>();
  const naming: Naming = (id) => {
    const person = realm.people.get(id);
    if (!person || introduced.has(id)) return subjectFor(realm, id);
    introduced.add(id);
    return { ...person, phrase: introductionOf(person) };
  };
  const dayOfEvent = (event: number): number => dayOf(society, realm.entry(event).tick);
  const events = notable.map((entry, index) => ({
    day: dayOfEvent(entry.id),
    text: `${sentenceOf(realm, entry, naming, pick)} ${motiveOf(realm, entry, pick, notable[index - 1]?.id)}`.trim(),
  }));
  const known = society.people.filter(({ id }) => introduced.has(id));
  return {
    events,
    tales: finds.map((find) => ({
      ...tellPattern(society, content, find),
      days: find.events.map(dayOfEvent),
    })),
    fates: fatesOf(realm, known, new Set(notable.map(({ id }) => id)), pick),
    dead: society.people.filter(({ dead }) => dead).map(({ phrase }) => phrase),
  };
}
