import type { Random } from '../../core/random.ts';
import type { Company, OldPlace, Veteran } from '../../story/chapter.ts';
import type { Look } from '../../story/look.ts';
import { toId } from '../../story/names.ts';
import { readLook } from '../../story/notation/look.ts';
import type { Named } from '../../story/story.ts';
import { type Entry, HERO, type Outline, type SequelLine, type STRANGERS, type TaleContent } from './book.ts';
import { type Figure, fill, REUNION, type Recruit, withWords } from './figure.ts';

/** A spared foe does not come back every time. */
const CHANCE_OF_REVENGE = 0.7;
const NOT_PLAIN = /[^\p{L}\p{M}\p{N}'’ -]/gu;

export const withoutSigns = (text: string): string => text.replace(NOT_PLAIN, '').trim();

/** Whether a name can be written in the notation and read back as the same id. */
const isWritable = ({ id, name }: Named): boolean => withoutSigns(name) === name && toId(name) === id;

export const isCalled = ({ names }: Entry, name: string): boolean =>
  names.some((pattern) => {
    const [before, after] = pattern.split('{first}');
    if (after === undefined) return name === pattern;
    return (
      name.startsWith(before) && name.endsWith(after) && name.split(' ').length === pattern.split(' ').length
    );
  });

function strangerTag({ standing, look }: Veteran): (typeof STRANGERS)[number] | undefined {
  if (standing === 'foe') return look.body === 'human' ? 'old-foe' : 'old-beast';
  if (look.body !== 'human') return undefined;
  return look.hat === 'crown' || look.hat === 'circlet' ? 'old-ruler' : 'old-friend';
}

interface Candidate {
  veteran: Veteran;
  /** The entry that they were first drawn from. A designer's character has none. */
  own?: Entry;
  tags: string[];
}

/** Offers the people and places of earlier chapters for the roles that they fit. */
export class Veterans {
  private readonly candidates: Candidate[];
  private readonly places: OldPlace[];

  constructor(
    private readonly content: TaleContent,
    readonly company: Company,
    private readonly random: Random,
  ) {
    this.places = company.places.filter(isWritable);
    this.candidates = company.people
      .filter(isWritable)
      .map((veteran) => this.asMet(veteran))
      .filter(
        ({ standing }) => standing === 'friend' || (standing === 'foe' && random.chance(CHANCE_OF_REVENGE)),
      )
      .map((veteran) => {
        // A friend whom the hero wronged comes back as a foe, whatever they were.
        const own = this.entriesOf(veteran.standing).find((entry) => this.portrays(entry, veteran));
        return { veteran, own, tags: own?.tags ?? [strangerTag(veteran) ?? []].flat() };
      });
  }

  /** How many of an outline's roles could go to someone who comes back, with a foe counting for three. */
  welcomeIn({ roles }: Outline): number {
    const worth = ({ veteran }: Candidate): number => (veteran.standing === 'foe' ? 3 : 1);
    return roles
      .filter(({ isNew }) => !isNew)
      .reduce((total, { sort }) => total + Math.max(0, ...this.fitting(sort).map(worth)), 0);
  }

  recruit(sort: string, figures: ReadonlyMap<string, Figure>, home?: Figure): Recruit | undefined {
    if (sort === HERO) return this.hero();
    const free = this.fitting(sort).filter(({ veteran }) => !figures.has(veteran.id));
    const neighbours = free.filter(({ veteran }) => veteran.home === home?.id);
    if (free.length > 0)
      return this.person(sort, this.random.pick(neighbours.length > 0 ? neighbours : free));

    const chance = this.content.tales.sequels.revisits.get(sort);
    if (!chance || !this.random.chance(chance)) return undefined;
    const sites = this.places
      .filter(({ id }) => !figures.has(id))
      .flatMap((place) => this.site(place, sort) ?? []);
    return sites.length > 0 ? this.random.pick(sites) : undefined;
  }

  /** How a tale with these figures follows from the last chapter. */
  preface(figures: readonly Figure[]): string {
    const { hero, told } = this.company;
    const returned = this.candidates
      .map(({ veteran }) => veteran)
      .filter(({ id }) => figures.some((figure) => figure.id === id));
    const who = returned.find(({ standing }) => standing === 'foe') ?? returned.at(0);
    const opening = this.line(hero ? told[told.length - 1].ending : 'heir');
    if (!who) return opening;
    return `${opening} ${this.line(who.standing === 'foe' ? 'foe-returns' : 'friend-returns', who)}`;
  }

  /** A ruffian who was only robbed never counted among the chapter's foes, but is no friend. */
  private asMet(veteran: Veteran): Veteran {
    const isOf = (tag: string): boolean => this.entriesOf(tag).some((entry) => this.portrays(entry, veteran));
    const isRuffian = veteran.standing === 'friend' && isOf('minion') && !isOf('friend');
    return isRuffian ? { ...veteran, standing: 'foe' } : veteran;
  }

  private line(name: SequelLine, who?: Veteran): string {
    const { told } = this.company;
    const title = withoutSigns(who?.lastSeenIn ?? told[told.length - 1].title);
    const line = this.random.pick(this.content.tales.sequels.lines[name]);
    return fill(withWords(line, { title, who: who?.phrase ?? '' }), new Map(), this.random);
  }

  private entriesOf(tag: string): Entry[] {
    return this.content.tales.entries.get(tag) ?? [];
  }

  private portrays(entry: Entry, { name, look }: Veteran): boolean {
    if (!entry.look || !isCalled(entry, name)) return false;
    const stated = readLook(
      { text: entry.look, at: { file: '', line: 1, column: 1 } },
      this.content.lore.lexicon,
    );
    return Object.entries(stated).every(([feature, value]) => look[feature as keyof Look] === value);
  }

  private fitting(sort: string): Candidate[] {
    const welcome = this.content.tales.sequels.returns.get(sort) ?? [];
    return this.candidates.filter(({ tags }) => tags.some((tag) => welcome.includes(tag)));
  }

  private hero(): Recruit | undefined {
    const { hero } = this.company;
    if (!hero) return undefined;
    // The player may have renamed the hero, who keeps the first id.
    const name = isWritable(hero) ? hero.name : hero.id.replace(/[-_]/g, ' ');
    const known = { id: toId(name), name, phrase: hero.phrase };
    return { entries: this.entriesOf(HERO), pronouns: hero.pronouns, known };
  }

  private person(sort: string, { veteran, own }: Candidate): Recruit {
    const side = veteran.standing === 'foe' ? 'foe' : 'friend';
    const texts = new Map([
      [REUNION, this.line(`${side}-reunion`, veteran)],
      ['trade', own?.texts.get('trade') ?? this.line(`${side}-trade`, veteran)],
    ]);
    if (side === 'foe')
      texts
        .set('grievance', this.line('foe-grievance', veteran))
        .set('regret', this.line('foe-regret', veteran));
    const hello = own?.texts.get('hello');
    if (hello) texts.set('hello', hello);
    const home = this.places.find(({ id }) => id === veteran.home);
    return {
      entries: own?.tags.includes(sort) ? [own] : this.entriesOf(sort),
      pronouns: veteran.pronouns,
      known: veteran,
      texts,
      home: home && this.site(home, 'place'),
    };
  }

  private site(place: OldPlace, sort: string): Recruit | undefined {
    const own = this.entriesOf('place').find(
      (entry) => entry.environment === place.environment && isCalled(entry, place.name),
    );
    const entries = this.entriesOf(sort).filter((entry) =>
      own ? entry === own : entry.environment === place.environment,
    );
    return entries.length > 0 ? { entries, pronouns: 'it', known: place } : undefined;
  }
}
