import type { ChronicleEntry } from '../story/chronicle.ts';
import { applyChanges, type Literal } from '../story/facts.ts';
import { type Deed, placeOf } from '../story/story.ts';
import { aftermath } from './aftermath.ts';
import { believe, hear, namedIn } from './beliefs.ts';
import { meaningOf, type SocietyContent } from './content.ts';
import { learnByDoing, learnBySuffering } from './growth.ts';
import { mirror } from './mirror.ts';
import { type Realm, realmOf } from './realm.ts';
import type { Belief, Circumstances, Society } from './society.ts';

export const changesOf = (realm: Realm, { verb, args }: Deed): Literal[] =>
  realm.content.verbs.get(verb)?.changes(args, realm.society.facts, realm.objectsOf) ?? [];

/** Those who took part or looked on come to know of a deed, and of anything that it passes on. */
function makeKnown(realm: Realm, entry: ChronicleEntry): void {
  const [actor] = entry.args;
  const { id, about } = entry;
  const learn = (learner: string, source: Belief['source']): void => {
    const person = realm.people.get(learner);
    if (!person || person.dead) return;
    const doer = source === 'suffered' && entry.unseen ? null : actor;
    believe(realm, person, { event: id, doer, source, through: id });
    if (about === undefined) return;
    if (entry.verb === 'discover')
      believe(realm, person, { event: about, doer: namedIn(realm, entry), source: 'found', through: id });
    else if (learner !== actor) hear(realm, person, entry, about);
  };
  const other = realm.argumentOf(entry, 'person');
  learn(actor, 'did');
  if (other !== undefined) learn(other, 'suffered');
  for (const witness of entry.witnesses) learn(witness, 'saw');
}

/** A deed takes effect: the facts change, the chronicle records it, and people learn from it. */
export function enter(
  realm: Realm,
  deed: Deed,
  circumstances: Circumstances,
  changes: Literal[],
): ChronicleEntry {
  const { chronicle, facts } = realm.society;
  const {
    tick = realm.society.tick,
    step = null,
    bearing = 'harmless',
    causes = [],
    witnesses = [],
    ...rest
  } = circumstances;
  const entry: ChronicleEntry = {
    id: chronicle.length + 1,
    tick,
    verb: deed.verb,
    args: [...deed.args],
    step,
    bearing,
    causes: [...causes],
    witnesses: [...witnesses],
    ...rest,
  };
  const place = realm.places.get(placeOf(deed));
  const holder = place?.holder;
  if (deed.verb === 'seize' && holder && holder !== deed.args[0] && realm.lives(holder)) entry.loser = holder;
  chronicle.push(entry);
  applyChanges(facts, changes);
  for (const change of changes) mirror(realm, change);
  if (meaningOf(realm.content, deed.verb).traces) place?.traces.push(entry.id);

  makeKnown(realm, entry);
  const doer = realm.people.get(deed.args[0]);
  const target = realm.people.get(realm.targetOf(entry) ?? '');
  if (doer) learnByDoing(realm, doer, entry);
  if (target && !target.dead) learnBySuffering(realm, target, entry);
  aftermath(realm, entry, doer, target);
  return entry;
}

/**
 * Enters a deed that the player or the plot has done, or that `hooks.stages` took over. Whether it could
 * be done is the caller's affair, and so are its `changes` if its verb is not one of the pack's.
 */
export function record(
  society: Society,
  content: SocietyContent,
  deed: Deed,
  circumstances: Circumstances = {},
  changes?: Literal[],
): ChronicleEntry {
  const realm = realmOf(society, content);
  const { causes = [], about } = circumstances;
  for (const event of about === undefined ? causes : [...causes, about]) {
    if (!realm.entry(event)) throw new RangeError(`The chronicle has no entry ${event}.`);
  }
  return enter(realm, deed, circumstances, changes ?? changesOf(realm, deed));
}
