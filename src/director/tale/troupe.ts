import { fingerprint } from '../../core/hash.ts';
import { Random } from '../../core/random.ts';
import type { Person, Society } from '../../society/society.ts';
import type { Company } from '../../story/chapter.ts';
import { toId } from '../../story/names.ts';
import { type Named, type Past, placeOf } from '../../story/story.ts';
import type { Outline, TaleContent } from './book.ts';
import { type Draft, startOf } from './draft.ts';
import { Feud, type Pool } from './feud.ts';
import { type Figure, type Part, type Recruit, type Recruiter, withWords } from './figure.ts';
import { inOwnWords, motiveAmong } from './grudges.ts';
import { livePast, OLD_TOWN } from './past.ts';
import { Veterans, withoutSigns } from './veterans.ts';

/** A chapter adds at least this many places to the land. */
const LEAST_NEW_PLACES = 2;
/** An outline is not used again within this many chapters. */
const CHAPTERS_REMEMBERED = 5;

/** Stands for the hero while other names are made fit for the notation. */
const HERO_MARK = 'THE-HERO';
const GRIEVANCE = 'grievance';

/** Whether a premise was made from one of an outline's, going by the longest run of its own words. */
function isFrom({ premises }: Outline, premise = ''): boolean {
  return premises.some((template) => {
    const [longest] = template.split(/\{.*?\}|\[.*?\]/).sort((one, other) => other.length - one.length);
    return premise.includes(longest.trim());
  });
}

/** Who and what exists before a tale is written: a past that it simulates, or what earlier chapters have left. */
export class Troupe implements Recruiter {
  private readonly random: Random;
  private readonly pool?: Pool;
  private readonly veterans?: Veterans;
  private readonly ids: Set<string>;
  private readonly words: Set<string>;
  private feud?: Feud;

  constructor(
    private readonly content: TaleContent,
    seed: string,
    private readonly company?: Company,
    left?: Society,
  ) {
    this.random = new Random(seed, 'troupe');
    if (company) this.veterans = new Veterans(content, company, this.random);
    // A seed may be any text, and a fingerprint can be written in the notation.
    const society = company ? left : livePast(content, fingerprint(seed));
    const known = [...(company?.known ?? []), ...(society?.people ?? [])];
    // A dead local or newcomer has an id that is not made from their name.
    const dead = society?.people.filter((person) => person.dead) ?? [];
    this.ids = new Set([...known.map(({ id }) => id), ...dead.map(({ name }) => toId(name))]);
    this.words = new Set(known.flatMap(({ name }) => name.split(' ')));
    const { wronged, neighbours } = content.tales.sequels.past;
    const wasInAStory = ({ id }: Person): boolean => company?.known.some((each) => each.id === id) ?? false;
    // The tales' lines take "she" or "he".
    const isFree = (person: Person): boolean =>
      person.control === 'free' &&
      !person.dead &&
      ['she', 'he'].includes(person.pronouns) &&
      !wasInAStory(person);
    this.pool = society && { society, isFree, wronged: company ? neighbours : wronged };
  }

  /** Multiplies an outline's chance. One told lately has none, and one with parts for old faces has much more. */
  welcomeFor(outline: Outline): number {
    const lately = this.company?.told.slice(-CHAPTERS_REMEMBERED) ?? [];
    if (lately.some(({ premise }) => isFrom(outline, premise))) return 0;
    return this.veterans ? this.veterans.welcomeIn(outline) + 0.001 : 1;
  }

  /** Settles whose grudge the next draft is about. */
  prepareFor(outline: Outline): void {
    this.feud = this.pool && Feud.choose(this.content, this.pool, outline, this.random);
  }

  recruit({ sort, isNew }: Part, figures: ReadonlyMap<string, Figure>, home?: Figure): Recruit | undefined {
    // Before a first chapter the player has met nobody.
    if (!this.veterans) return this.feud?.recruit(sort, figures);
    if (isNew) return undefined;
    return this.veterans.recruit(sort, figures, home) ?? this.neighbour(sort, figures);
  }

  /** A local who takes a friend's part keeps the trade that the player knows them by. */
  private neighbour(sort: string, figures: ReadonlyMap<string, Figure>): Recruit | undefined {
    const { past, lines } = this.content.tales.sequels;
    const recruit = this.feud?.recruit(sort, figures);
    const person = this.pool?.society.people.find(({ id }) => id === recruit?.was);
    if (!recruit || !person || !past.neighbours.includes(sort)) return recruit;
    const texts = new Map([
      ['trade', `the ${person.trade}`],
      ['hello', this.random.pick(lines['neighbour-hello'])],
    ]);
    return { ...recruit, texts };
  }

  hasId(id: string): boolean {
    return this.ids.has(id);
  }

  hasFirstName(first: string): boolean {
    return this.words.has(first);
  }

  /** Whether a draft would put a gate where the old land has no room for one. */
  disturbsLand(draft: Draft): boolean {
    const fixed = this.company?.places.filter(({ canBeLocked }) => !canBeLocked) ?? [];
    return fixed.some(({ id }) =>
      startOf(draft).some((fact) => fact.startsWith('opens ') && fact.endsWith(` ${id}`)),
    );
  }

  addsLand({ steps }: Draft): boolean {
    return new Set(steps.map(placeOf).filter((id) => !this.ids.has(id))).size >= LEAST_NEW_PLACES;
  }

  /** What comes before the outline's own premise. */
  preface(figures: readonly Figure[]): string[] {
    return this.veterans ? [this.veterans.preface(figures)] : [];
  }

  villainAmong(figures: readonly Figure[]): Figure | undefined {
    const { villains, fiends } = this.content.tales.sequels.past;
    const among = (sorts: string[]): Figure | undefined =>
      figures.find(({ entry }) => sorts.some((sort) => entry.tags.includes(sort)));
    return among(villains) ?? among(fiends);
  }

  /** Says who the figures of a finished draft were in the past, and gives each villain a grudge to speak of. */
  tieToPast(figures: readonly Figure[], hero: Figure): Past | undefined {
    const { pool, company, content, random } = this;
    if (!pool) return undefined;
    const parts = figures.flatMap(({ id, was }) => (was ? { id, was } : []));
    if (!company)
      parts.unshift({
        id: (figures.find(({ entry }) => entry.type === 'place') as Figure).id,
        was: OLD_TOWN,
      });
    const renamed = <T extends Named>(each: T): T => {
      const part = parts.find(({ was }) => was === each.id);
      const phrase = each.id === hero.id ? HERO_MARK : figures.find(({ id }) => id === part?.id)?.phrase;
      return phrase ? { ...each, phrase } : each;
    };
    const { people, places } = pool.society;
    // The old town may be played by a palace, which one is "at" and not "in".
    const sites = places.map((place) => {
      const part = figures.find(({ id }) => id === parts.find(({ was }) => was === place.id)?.id);
      return { ...renamed(place), environment: part?.entry.environment ?? place.environment };
    });
    const society = { ...pool.society, people: people.map(renamed), places: sites };
    const { past, lines } = content.tales.sequels;
    const cast = figures.map(({ id, was }) => was ?? id);
    for (const villain of figures.filter(({ entry }) =>
      past.villains.some((sort) => entry.tags.includes(sort)),
    )) {
      const grudge = motiveAmong(society, content, villain.was ?? villain.id, cast);
      if (!grudge) continue;
      villain.grudgeAsToldTo = (listener) =>
        withoutSigns(
          inOwnWords(society, content, grudge.holder.id, grudge.event, listener?.was ?? listener?.id),
        ).replaceAll(HERO_MARK, '{hero}');
      const deed = villain.grudgeAsToldTo();
      const own = villain.texts?.get(GRIEVANCE) ?? villain.entry.texts.get(GRIEVANCE) ?? '';
      villain.texts = new Map(villain.texts).set(
        GRIEVANCE,
        `${own} ${withWords(random.pick(lines.grudge), { deed })}`.trim(),
      );
    }
    return { seed: company ? undefined : society.seed, parts };
  }
}
