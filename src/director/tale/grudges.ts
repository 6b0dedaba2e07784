import { leastBy } from '../../core/maths.ts';
import type { Random } from '../../core/random.ts';
import { meaningOf } from '../../society/content.ts';
import { motivesOf } from '../../society/questions.ts';
import { type Realm, realmOf } from '../../society/realm.ts';
import { asSeenBy, clauseOf } from '../../society/sentences.ts';
import type { Person, Society } from '../../society/society.ts';
import { careOf, spouseOf } from '../../society/ties.ts';
import type { Naming } from '../../society/wordings.ts';
import type { ChronicleEntry } from '../../story/chronicle.ts';
import type { Outline, TaleContent } from './book.ts';
import type { Figure, Recruit } from './figure.ts';

/** One person holds against another something that the other really did. */
export interface Grudge {
  holder: Person;
  rival: Person;
  event: number;
  weight: number;
  isGrave: boolean;
}

/** The people of a society who can be given parts, and the sorts that the wronged among them may take. */
export interface Pool {
  society: Society;
  isFree(person: Person): boolean;
  wronged: string[];
}

/** A friend is trusted at least this much. */
const TRUSTED = 2;

/** Whether someone knows what led to an event, so that asking them why goes further back. The hero's reasons are the player's. */
function hasHistory(realm: Realm, holder: Person, entry: ChronicleEntry): boolean {
  if (realm.person(entry.args[0]).control === 'player') return true;
  return motivesOf(realm, entry).some(({ event }) => holder.beliefs[event]);
}

/** Those for deeds that can be told in a clause and had a cause of their own. */
function grudgesOf(realm: Realm, holder: Person): Grudge[] {
  return holder.ties.flatMap(({ other, kin, rivalry, grievances }) => {
    const rival = realm.person(other);
    if (kin === 'spouse' || rivalry === 0 || rival.dead) return [];
    return grievances.flatMap(({ event, weight }) => {
      const entry = realm.entry(event);
      const isPlain = entry.args[0] === other && entry.about === undefined && !entry.foils;
      if (!isPlain || !hasHistory(realm, holder, entry)) return [];
      return {
        holder,
        rival,
        event,
        weight: weight * rivalry,
        isGrave: meaningOf(realm.content, entry.verb).grave,
      };
    });
  });
}

const graveIfAny = (grudges: Grudge[]): Grudge[] =>
  grudges.some(({ isGrave }) => isGrave) ? grudges.filter(({ isGrave }) => isGrave) : grudges;

const heaviest = (grudges: Grudge[]): Grudge | undefined => leastBy(grudges, ({ weight }) => -weight);

/** The heaviest grudge of each of the living. A grave one comes before any other. */
export function grudgesIn(society: Society, content: TaleContent): Grudge[] {
  const realm = realmOf(society, content.society);
  return society.people
    .filter(({ dead }) => !dead)
    .flatMap((holder) => heaviest(graveIfAny(grudgesOf(realm, holder))) ?? []);
}

/** What could make a villain of someone: their heaviest grudge for a grave wrong by one who is in the tale. */
export function motiveAmong(
  society: Society,
  content: TaleContent,
  villain: string,
  cast: readonly string[],
): Grudge | undefined {
  const realm = realmOf(society, content.society);
  const holder = realm.people.get(villain);
  return (
    holder &&
    heaviest(grudgesOf(realm, holder).filter(({ isGrave, rival }) => isGrave && cast.includes(rival.id)))
  );
}

/** An event as someone would speak of it: `Odo gave my sister Maud a beating in Larkham`. */
export function inOwnWords(society: Society, content: TaleContent, speaker: string, event: number): string {
  const realm = realmOf(society, content.society);
  const seen = asSeenBy(realm, realm.person(speaker), event);
  const naming: Naming = (id, isSubject) => {
    const subject = seen(id, isSubject);
    const own = isSubject ? 'I' : 'me';
    return {
      ...subject,
      phrase: id === speaker ? own : subject.phrase.replace(/^(?:her|his|their) /, 'my '),
    };
  };
  return clauseOf(realm, realm.entry(event), naming, realm.entry(event).args[0]);
}

/** Offers the two sides of a grudge for a tale's roles: its holder as the villain, and the rival as the one wronged. */
export class Feud {
  private readonly sides: { sorts: string[]; people: Person[] }[];

  constructor(
    private readonly content: TaleContent,
    { holder, rival }: Grudge,
    { society, isFree, wronged }: Pool,
  ) {
    const realm = realmOf(society, content.society);
    const circleOf = ({ ties }: Person): Person[] =>
      ties
        .filter((tie) => tie.rivalry < 1 && (careOf(tie) > 0.3 || tie.trust >= TRUSTED))
        .sort((one, other) => careOf(other) - careOf(one) || other.trust - one.trust)
        .map(({ other }) => realm.person(other))
        .filter((person) => isFree(person) && person !== holder && person !== rival);
    const helpers = circleOf(rival);
    const { villains, accomplices } = content.tales.sequels.past;
    this.sides = [
      { sorts: villains, people: [holder] },
      { sorts: accomplices, people: circleOf(holder).filter((person) => !helpers.includes(person)) },
      { sorts: wronged, people: [rival, ...helpers].filter(isFree) },
    ];
  }

  /** A heavy grudge is far likelier than a light one. Nobody is cast to be married twice. */
  static choose(content: TaleContent, pool: Pool, outline: Outline, random: Random): Feud | undefined {
    const realm = realmOf(pool.society, content.society);
    const hasWedding = outline.outcomes[0].some(({ predicate }) => predicate === 'married');
    const grudges = grudgesIn(pool.society, content).filter(
      ({ holder, rival }) =>
        pool.isFree(holder) &&
        (pool.isFree(rival) || rival.control !== 'free') &&
        !(hasWedding && spouseOf(realm, rival)),
    );
    if (grudges.length === 0) return undefined;
    return new Feud(
      content,
      random.weighted(graveIfAny(grudges), ({ weight }) => weight * weight),
      pool,
    );
  }

  recruit(sort: string, figures: ReadonlyMap<string, Figure>): Recruit | undefined {
    const cast = new Set([...figures.values()].map(({ was }) => was));
    const all = this.content.tales.entries.get(sort) ?? [];
    for (const { id, name, pronouns } of this.sides.find(({ sorts }) => sorts.includes(sort))?.people ?? []) {
      const entries = all.filter((entry) => entry.pronouns.includes(pronouns));
      if (!cast.has(id) && entries.length > 0)
        return { entries, pronouns, first: name.split(' ')[0], was: id };
    }
    return undefined;
  }
}
