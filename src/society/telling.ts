import { hashPoint, hashText } from '../core/hash.ts';
import type { ChronicleEntry } from '../story/chronicle.ts';
import { stagingOf } from '../story/staging.ts';
import { placeOf } from '../story/story.ts';
import { type Subject, type Subjects, word } from '../story/wording.ts';
import { namedIn } from './beliefs.ts';
import { meaningOf, ROLES, rowOf, type SocietyContent } from './content.ts';
import type { Find } from './patterns.ts';
import type { Account } from './questions.ts';
import { type Realm, realmOf } from './realm.ts';
import type { Person, Society } from './society.ts';
import { knownTie } from './ties.ts';

/** How a telling refers to people. */
export type Naming = (id: string, isSubject: boolean) => Subject;

/** One of several wordings, always the same for one event. */
export const variant = ({ society }: Realm, lines: readonly string[], event: number): string =>
  lines[Math.floor(hashPoint(event, lines.length, hashText(society.seed)) * lines.length)];

/** Whatever an id stands for. What the society was never told of is called by its id's words. */
export function subjectFor({ people, places, society }: Realm, id: string): Subject {
  const known = people.get(id) ?? places.get(id) ?? society.things.find((thing) => thing.id === id);
  return known ?? { phrase: `the ${id.replace(/[-_]/g, ' ')}` };
}

const plainly =
  (realm: Realm): Naming =>
  (id) =>
    subjectFor(realm, id);

/** As someone thinks of them: `her brother Ivo`, and `she` or `her` for herself. */
export const asSeenBy =
  (realm: Realm, viewer: Person): Naming =>
  (id, isSubject) => {
    const subject = subjectFor(realm, id);
    if (id === viewer.id)
      return { ...subject, phrase: word(isSubject ? '{who.they}' : '{who.them}', { who: viewer }) };
    const tie = knownTie(viewer, id);
    const isDear = tie && tie.love >= 3 && tie.attraction > 0;
    const bond = tie?.kin ?? (tie?.allied ? 'ally' : isDear ? 'sweetheart' : undefined);
    if (!bond || isSubject) return subject;
    const { pronouns = 'they' } = subject;
    const called = realm.content.phrases.kin[bond][pronouns === 'it' ? 'they' : pronouns];
    return { ...subject, phrase: `${word('{who.their}', { who: viewer })} ${called} ${subject.phrase}` };
  };

function subjectsOf(realm: Realm, entry: ChronicleEntry, naming: Naming, doer: string | null): Subjects {
  const { staging, phrases } = realm.content;
  const thing = (kind: string): Subject | undefined => {
    const id = realm.argumentOf(entry, kind);
    return id === undefined || entry.about !== undefined ? undefined : subjectFor(realm, id);
  };
  const target = realm.targetOf(entry);
  const place = subjectFor(realm, placeOf(entry));
  const preposition = staging.prepositions[realm.places.get(placeOf(entry))?.environment ?? ''] ?? 'at';
  const subjects: Subjects = {
    who: doer === null ? { phrase: phrases.somebody, pronouns: 'they' } : naming(doer, !entry.foils),
    other: target === undefined ? undefined : naming(target, Boolean(entry.foils)),
    item: thing('item'),
    secret: thing('secret'),
    place,
    there: { phrase: `${preposition} ${place.phrase}` },
  };
  const deed =
    entry.about === undefined
      ? entry.verb.replace(/^.*:/, '').replaceAll('-', ' ')
      : clauseOf(realm, realm.entry(entry.about), naming, namedIn(realm, entry));
  const told = entry.foils ? word(phrases.attempts.get(entry.foils) ?? `to ${entry.foils}`, subjects) : deed;
  return { ...subjects, deed: { phrase: deed }, told: { phrase: told } };
}

function formOf(entry: ChronicleEntry): 'gossip' | 'lie' | 'discover' | 'foiled' | undefined {
  if (entry.foils) return 'foiled';
  if (entry.about === undefined) return undefined;
  return entry.verb === 'discover' ? 'discover' : entry.lie ? 'lie' : 'gossip';
}

/** An event as it reads after "that", with the doer that someone takes it to have. */
export function clauseOf(
  realm: Realm,
  entry: ChronicleEntry,
  naming: Naming,
  doer: string | null,
  { placeless = false } = {},
): string {
  const { content } = realm;
  const form = formOf(entry) ?? (entry.verb === 'seize' && entry.loser ? 'ousted' : undefined);
  const template =
    (form && content.phrases.recalled[form]) ??
    meaningOf(content, entry.verb).recalled ??
    stagingOf(content.staging, entry.verb)
      .chronicle.replace(/^\{(\w)/, (start) => start.toLowerCase())
      .replace(/\.$/, '');
  return word(
    placeless ? template.replace(' {there}', '') : template,
    subjectsOf(realm, entry, naming, doer),
  );
}

function linesFor(realm: Realm, entry: ChronicleEntry): readonly string[] {
  const { content, people } = realm;
  const { events } = content.phrases;
  const form = formOf(entry);
  if (form) return events[form];
  if (entry.verb === 'quarrel' && entry.causes.length === 0 && entry.step === null) {
    const [one, other] = entry.args.map((id) => people.get(id)?.trade);
    return one === other ? events.tradeQuarrel : events.freshQuarrel;
  }
  const { told } = meaningOf(content, entry.verb);
  // The plot and the player have their deeds told without embroidery.
  return told && people.get(entry.args[0])?.control === 'free'
    ? told
    : [stagingOf(content.staging, entry.verb).chronicle];
}

export function sentenceOf(realm: Realm, entry: ChronicleEntry, naming: Naming = plainly(realm)): string {
  const { events } = realm.content.phrases;
  const parts = [linesFor(realm, entry)];
  if (entry.loser) parts.push(entry.verb === 'seize' ? events.ousted : events.spite);
  if (entry.unseen) parts.push(events.unseen);
  const template = parts.map((lines) => variant(realm, lines, entry.id)).join(' ');
  return word(template, subjectsOf(realm, entry, naming, entry.args[0]));
}

/** What really happened. */
export function tellEvent(society: Society, content: SocietyContent, event: number): string {
  const realm = realmOf(society, content);
  return sentenceOf(realm, realm.entry(event));
}

/** What someone believes and how they came by it, or with `bare` only the claim: `Odo killed Ivo in Larkham`. */
export function tellBelief(
  society: Society,
  content: SocietyContent,
  account: Account,
  { bare = false } = {},
): string {
  const realm = realmOf(society, content);
  const holder = realm.person(account.holder);
  const deed = clauseOf(
    realm,
    realm.entry(account.event),
    bare ? plainly(realm) : asSeenBy(realm, holder),
    account.doer,
  );
  if (bare) return deed;
  const other = account.teller === null ? undefined : subjectFor(realm, account.teller);
  return word(content.phrases.sources[account.source], { who: holder, other, deed: { phrase: deed } });
}

export function tellPattern(
  society: Society,
  content: SocietyContent,
  find: Find,
): { title: string; text: string } {
  const realm = realmOf(society, content);
  const first = realm.entry(find.events[0]);
  const { item, place, there } = subjectsOf(realm, first, plainly(realm), first.args[0]);
  const subjects: Subjects = { item, place, there };
  for (const role of ROLES) {
    const id = find.people[role];
    if (id !== undefined) subjects[role] = subjectFor(realm, id);
  }
  const { title, told } = rowOf(content.patterns, find.pattern);
  return { title: word(title, subjects), text: word(variant(realm, told, first.id), subjects) };
}
