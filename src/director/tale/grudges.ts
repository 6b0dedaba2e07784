import { meaningOf } from '../../society/content.ts';
import { motivesOf } from '../../society/questions.ts';
import { type Realm, realmOf } from '../../society/realm.ts';
import { asSeenBy, bondOf, clauseOf } from '../../society/sentences.ts';
import type { Person, Society } from '../../society/society.ts';
import { isSweetheart, knownTie } from '../../society/ties.ts';
import type { Naming } from '../../society/wordings.ts';
import type { ChronicleEntry } from '../../story/chronicle.ts';
import type { TaleContent } from './book.ts';

/** One person holds against another something that the other really did. */
export interface Grudge {
  holder: Person;
  rival: Person;
  event: number;
  /** The verb of the wrong. */
  kind: string;
  weight: number;
  isGrave: boolean;
}

/** Love and ambition are reason enough for these. */
const SELF_EXPLAINING = ['betray', 'seize', 'court', 'marry'];

/** Whether someone knows what led to an event, so that asking them why goes further back. The hero's reasons are the player's. */
function hasHistory(realm: Realm, holder: Person, entry: ChronicleEntry): boolean {
  if (realm.person(entry.args[0]).control === 'player') return true;
  return motivesOf(realm, entry).some(({ event }) => holder.beliefs[event]);
}

/** Whether it would be plain from the holder's own words why a deed should matter to them. */
function isWrongTo(realm: Realm, holder: Person, entry: ChronicleEntry): boolean {
  if (entry.about !== undefined) return entry.lie === true;
  if (entry.foils) return false;
  const victim = realm.people.get(realm.targetOf(entry) ?? '');
  if (meaningOf(realm.content, entry.verb).jealousy > 0) return isSweetheart(knownTie(holder, entry.args[1]));
  if (!victim || realm.person(entry.args[0]).control === 'player') return true;
  return victim === holder || bondOf(realm, holder, victim.id, entry.id) !== undefined;
}

/** Those for deeds that can be told in a clause. A blow, a theft or a quarrel must have had a cause of its own. */
function grudgesOf(realm: Realm, holder: Person): Grudge[] {
  return holder.ties.flatMap(({ other, kin, rivalry, grievances }) => {
    const rival = realm.person(other);
    if (kin === 'spouse' || rivalry === 0 || rival.dead) return [];
    return grievances.flatMap(({ event, weight }) => {
      const entry = realm.entry(event);
      if (entry.args[0] !== other || !isWrongTo(realm, holder, entry)) return [];
      if (!SELF_EXPLAINING.includes(entry.verb) && !hasHistory(realm, holder, entry)) return [];
      const isGrave = entry.lie ?? meaningOf(realm.content, entry.verb).grave;
      return { holder, rival, event, kind: entry.verb, weight: weight * rivalry, isGrave };
    });
  });
}

export const graveIfAny = (grudges: Grudge[]): Grudge[] =>
  grudges.some(({ isGrave }) => isGrave) ? grudges.filter(({ isGrave }) => isGrave) : grudges;

export const isAgainstHero = ({ rival }: Grudge): boolean => rival.control === 'player';

/**
 * Every grudge of the living, the likeliest motive first: one against the hero, then one of a rare kind, then a
 * heavy one. By weight alone, nearly every villain would be avenging a beating.
 */
function ranked(realm: Realm): Grudge[] {
  const all = realm.society.people.flatMap((holder) => (holder.dead ? [] : grudgesOf(realm, holder)));
  const commonness = (grudge: Grudge): number =>
    isAgainstHero(grudge) ? 0 : all.filter(({ kind }) => kind === grudge.kind).length;
  return all.toSorted((one, other) => commonness(one) - commonness(other) || other.weight - one.weight);
}

/** The chief grudge of each of the living. A grave one comes before any other. */
export function grudgesIn(society: Society, content: TaleContent): Grudge[] {
  const all = ranked(realmOf(society, content.society));
  return society.people.flatMap((person) =>
    graveIfAny(all.filter(({ holder }) => holder === person)).slice(0, 1),
  );
}

/** What could make a villain of someone: their chief grudge for a grave wrong by one who is in the tale. */
export function motiveAmong(
  society: Society,
  content: TaleContent,
  villain: string,
  cast: readonly string[],
): Grudge | undefined {
  return ranked(realmOf(society, content.society)).find(
    ({ holder, isGrave, rival }) => holder.id === villain && isGrave && cast.includes(rival.id),
  );
}

/** An event as someone would speak of it: `Odo gave my sister Maud a beating in Larkham`. */
export function inOwnWords(
  society: Society,
  content: TaleContent,
  speaker: string,
  event: number,
  listener?: string,
): string {
  const realm = realmOf(society, content.society);
  const seen = asSeenBy(realm, realm.person(speaker), event);
  const naming: Naming = (id, isSubject) => {
    const subject = seen(id, isSubject);
    if (id === listener) return { ...subject, phrase: 'you' };
    const own = isSubject ? 'I' : 'me';
    return {
      ...subject,
      phrase: id === speaker ? own : subject.phrase.replace(/^(?:her|his|their) /, 'my '),
    };
  };
  return clauseOf(realm, realm.entry(event), naming, realm.entry(event).args[0]);
}
