import { sum } from '../../core/maths.ts';
import type { Random } from '../../core/random.ts';
import { realmOf } from '../../society/realm.ts';
import type { Person, Society } from '../../society/society.ts';
import { careOf, spouseOf } from '../../society/ties.ts';
import type { Outline, TaleContent } from './book.ts';
import type { Figure, Recruit } from './figure.ts';
import { type Grudge, graveIfAny, grudgesIn, isAgainstHero } from './grudges.ts';

/** The people of a society who can be given parts, and the sorts that the wronged among them may take. */
export interface Pool {
  society: Society;
  isFree(person: Person): boolean;
  wronged: string[];
}

/** A friend is trusted at least this much. */
const TRUSTED = 2;

/** Each kind of wrong is as likely as another, unless the hero has made an enemy. Within a kind, weight tells. */
function drawFrom(grudges: Grudge[], random: Random): Grudge {
  const heft = ({ weight }: Grudge): number => weight * weight;
  if (grudges.some(isAgainstHero)) return random.weighted(grudges, heft);
  return random.weighted(
    grudges,
    (grudge) => heft(grudge) / sum(grudges.filter(({ kind }) => kind === grudge.kind).map(heft)),
  );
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

  /** Nobody is cast to be married twice. */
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
    return new Feud(content, drawFrom(graveIfAny(grudges), random), pool);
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
