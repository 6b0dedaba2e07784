import { hashPoint, hashText } from '../core/hash.ts';
import type { ChronicleEntry } from '../story/chronicle.ts';
import { stagingOf } from '../story/staging.ts';
import { placeOf } from '../story/story.ts';
import { type Subject, type Subjects, word } from '../story/wording.ts';
import { namedIn } from './beliefs.ts';
import { meaningOf, type Phrases } from './content.ts';
import type { Realm } from './realm.ts';
import type { Person } from './society.ts';
import { isSweetheart, knownTie } from './ties.ts';
import { inItsWording, type Naming } from './wordings.ts';

/** Chooses among wordings. */
export type Picker = (lines: readonly string[]) => string;

/** One of several wordings, always the same for one event. */
export const variant = ({ society }: Realm, lines: readonly string[], event: number): string =>
  lines[Math.floor(hashPoint(event, lines.length, hashText(society.seed)) * lines.length)];

/** Whatever an id stands for. What the society was never told of is called by its id's words. */
export function subjectFor({ people, places, society }: Realm, id: string): Subject {
  const known = people.get(id) ?? places.get(id) ?? society.things.find((thing) => thing.id === id);
  return known ?? { phrase: `the ${id.replace(/[-_]/g, ' ')}` };
}

export const plainly =
  (realm: Realm): Naming =>
  (id) =>
    subjectFor(realm, id);

/** `she` or `her`, for someone who has just been named. */
export const pronounFor = (who: Subject, isSubject: boolean): Subject => ({
  ...who,
  phrase: word(isSubject ? '{who.they}' : '{who.them}', { who }),
});

/** What another was to someone just before an entry: `brother`, `friend` or `beloved`. */
export function bondOf(realm: Realm, viewer: Person, id: string, moment: number): string | undefined {
  const tie = knownTie(viewer, id);
  const isSworn = tie && tie.boundIn < moment;
  const kin = tie?.kin === 'spouse' && !isSworn ? null : tie?.kin;
  const bond = kin ?? (isSweetheart(tie) ? 'sweetheart' : tie?.allied && isSworn ? 'ally' : undefined);
  const { pronouns = 'they' } = subjectFor(realm, id);
  return bond && realm.content.phrases.kin[bond][pronouns === 'it' ? 'they' : pronouns];
}

/**
 * As someone thought of them just before an entry: `her brother Ivo`, and `she` or `her` for herself.
 * If `her` could as well mean the `doer`, it is `Ada's brother Ivo`.
 */
export const asSeenBy =
  (realm: Realm, viewer: Person, moment = Number.POSITIVE_INFINITY, doer: string | null = null): Naming =>
  (id, isSubject) => {
    const subject = subjectFor(realm, id);
    if (id === viewer.id) return pronounFor(subject, isSubject);
    const called = bondOf(realm, viewer, id, moment);
    if (!called || isSubject) return subject;
    const isUnclear = doer !== viewer.id && realm.people.get(doer ?? '')?.pronouns === viewer.pronouns;
    const whose = word(isUnclear ? "{who}'s" : '{who.their}', { who: viewer });
    return { ...subject, phrase: `${whose} ${called} ${subject.phrase}` };
  };

/** What a quarrel with no earlier cause was about. */
export function trifleOf(realm: Realm, entry: ChronicleEntry): string | undefined {
  if (entry.verb !== 'quarrel' || entry.causes.length > 0) return undefined;
  const [one, other] = entry.args.map((id) => realm.people.get(id));
  if (one?.control !== 'free' || !other) return undefined;
  return variant(realm, realm.content.phrases.trifles[one.trade === other.trade ? 'trade' : 'any'], entry.id);
}

/** Speaker and listener stay so inside a telling within a telling. */
const IN_CONVERSATION = ['I', 'me', 'you'];

const withoutPlace = (template: string): string => template.replace(' {there}', '');

export function subjectsOf(
  realm: Realm,
  entry: ChronicleEntry,
  naming: Naming = plainly(realm),
  doer: string | null = entry.args[0],
): Subjects {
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
  const learner = realm.people.get(target ?? entry.args[0]);
  const inTelling: Naming = (id, isSubject) => {
    const named = naming(id, isSubject);
    if (!learner || IN_CONVERSATION.includes(named.phrase)) return named;
    if (id !== entry.args[0] || id === learner.id)
      return asSeenBy(realm, learner, entry.id, namedIn(realm, entry))(id, isSubject);
    // The teller has just been named. "He himself" sets them apart from a listener who is also "he".
    const isAlike = isSubject && named.pronouns === learner.pronouns;
    const own = pronounFor(named, isSubject);
    return isAlike ? { ...own, phrase: word('{who} {who.themself}', { who: own }) } : own;
  };
  const deed =
    entry.about === undefined
      ? entry.verb.replace(/^.*:/, '').replaceAll('-', ' ')
      : clauseOf(realm, realm.entry(entry.about), inTelling, namedIn(realm, entry), { placeless: true });
  const attempt = entry.foils && word(phrases.attempts.get(entry.foils) ?? `to ${entry.foils}`, subjects);
  return { ...subjects, deed: { phrase: deed }, told: { phrase: attempt ?? trifleOf(realm, entry) ?? deed } };
}

function formOf(
  realm: Realm,
  entry: ChronicleEntry,
): Exclude<keyof Phrases['recalled'], 'ousted'> | undefined {
  if (entry.foils) return 'foiled';
  if (entry.about === undefined) return undefined;
  if (entry.verb === 'discover') return 'discover';
  return entry.lie ? 'lie' : namedIn(realm, entry) === entry.args[1] ? 'accusation' : 'gossip';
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
  if (entry.wording) {
    const { phrase, people } = entry.wording;
    const wording = { people, phrase: placeless ? withoutPlace(phrase) : phrase };
    return inItsWording(entry, wording, naming, subjectsOf(realm, entry, naming, doer));
  }
  const form = formOf(realm, entry) ?? (entry.verb === 'seize' && entry.loser ? 'ousted' : undefined);
  const { chronicle } = stagingOf(content.staging, entry.verb);
  const template =
    (form && content.phrases.recalled[form]) ??
    meaningOf(content, entry.verb).recalled ??
    chronicle.replace(/^\{\w/, (start) => start.toLowerCase()).replace(/\.$/, '');
  return word(placeless ? withoutPlace(template) : template, subjectsOf(realm, entry, naming, doer));
}

function linesFor(realm: Realm, entry: ChronicleEntry): readonly string[] {
  const { content, people } = realm;
  const form = formOf(realm, entry) ?? (trifleOf(realm, entry) ? 'freshQuarrel' : undefined);
  if (form) return content.phrases.events[form];
  if (entry.loser) return content.phrases.events[entry.verb === 'seize' ? 'ousted' : 'spite'];
  const { told } = meaningOf(content, entry.verb);
  // The plot and the player have their deeds told without embroidery.
  const isFree = people.get(entry.args[0])?.control === 'free';
  return told && isFree ? told : [stagingOf(content.staging, entry.verb).chronicle];
}

/** Whether a telling names the wrong doer in good faith. A lie is called one already. */
export const isMistaken = (realm: Realm, { lie, blames, about }: ChronicleEntry): boolean =>
  !lie && about !== undefined && typeof blames === 'string' && blames !== realm.entry(about).args[0];

export function sentenceOf(realm: Realm, entry: ChronicleEntry, naming: Naming, pick: Picker): string {
  const { events, reasons } = realm.content.phrases;
  const parts = [linesFor(realm, entry)];
  if (entry.unseen) parts.push(events.unseen);
  if (isMistaken(realm, entry)) parts.push(reasons.untrue);
  const subjects = subjectsOf(realm, entry, naming);
  // A fuller naming is for the first sentence only.
  return parts
    .map((lines, index) => word(pick(lines), index === 0 ? subjects : subjectsOf(realm, entry)))
    .join(' ');
}
