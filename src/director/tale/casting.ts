import type { Random } from '../../core/random.ts';
import { phraseOf } from '../../story/cast/phrase.ts';
import { fact, type Literal } from '../../story/facts.ts';
import { toId } from '../../story/names.ts';
import type { Named } from '../../story/story.ts';
import type { Entry, Role, RoleLiteral, TaleContent } from './book.ts';
import {
  type Casting,
  type Figure,
  fill,
  type Part,
  type Recruit,
  type Recruiter,
  withWords,
} from './figure.ts';

const FIRST_NAME = '{first}';
const MOST_DRAWS = 40;
const PATIENT_DRAWS = 20;

/** Fills a tale's roles with those who exist already, or else with new figures, each unlike those that it has. */
export class Caster {
  readonly figures: Map<string, Figure>;

  constructor(
    private readonly content: TaleContent,
    private readonly random: Random,
    private readonly recruiter: Recruiter,
    earlier: ReadonlyMap<string, Figure> = new Map(),
  ) {
    this.figures = new Map(earlier);
  }

  /** Undefined if some sort has run out of names. */
  cast(roles: readonly Role[], bound: Casting): Casting | undefined {
    const casting = new Map(bound);
    for (const { name, at = '', of = '', ...part } of roles) {
      const figure = this.draw(part, casting.get(at), casting.get(of));
      if (!figure) return undefined;
      casting.set(name, figure);
    }
    return casting;
  }

  private draw(part: Part, home?: Figure, owner?: Figure): Figure | undefined {
    const recruit = this.recruiter.recruit(part, this.figures, home);
    return this.enrol(this.content.tales.entries.get(part.sort) ?? [], recruit, home, owner);
  }

  private enrol(ofSort: Entry[], recruit?: Recruit, home?: Figure, owner?: Figure): Figure | undefined {
    const { content, random } = this;
    const others = [...this.figures.values()];
    const entries = recruit?.entries ?? ofSort;
    const fresh = entries.filter((entry) => others.every((other) => other.entry !== entry));
    for (let draws = 0; draws < MOST_DRAWS; draws++) {
      const entry = random.pick(fresh.length > 0 && draws < PATIENT_DRAWS ? fresh : entries);
      const pronouns = recruit?.pronouns ?? random.pick(entry.pronouns);
      const named =
        recruit?.known ?? this.christen({ entry, pronouns, owner }, recruit?.first, draws < PATIENT_DRAWS);
      if (!named) continue;

      const { id, name, phrase } = named;
      const figure: Figure = {
        id,
        name,
        phrase,
        entry,
        pronouns,
        owner,
        home,
        texts: recruit?.texts,
        was: recruit?.was,
      };
      if (entry.environment)
        figure.there = `${entry.preposition ?? content.staging.prepositions[entry.environment] ?? 'at'} ${phrase}`;
      this.figures.set(id, figure);
      if (!home && entry.home)
        figure.home = recruit?.home
          ? this.revisit(recruit.home)
          : this.draw({ sort: entry.home, isNew: false });
      return entry.home && !figure.home ? undefined : figure;
    }
    return undefined;
  }

  private revisit(place: Recruit): Figure | undefined {
    return this.figures.get(place.known?.id ?? '') ?? this.enrol([], place);
  }

  /** A name that nothing else has. Once patience is gone, a namesake of something from an earlier chapter will do. */
  private christen(
    { entry, pronouns, owner }: Pick<Figure, 'entry' | 'pronouns' | 'owner'>,
    given: string | undefined,
    isPatient: boolean,
  ): Named | undefined {
    const { random, recruiter } = this;
    const { tales, lore } = this.content;
    const pattern = random.pick(entry.names);
    const first = pattern.includes(FIRST_NAME)
      ? (given ?? random.pick(tales.firstNames.get(pronouns) ?? []))
      : '';
    if (isPatient && !given && recruiter.hasFirstName(first)) return undefined;
    if ([...this.figures.values()].some((other) => other.name.split(' ').includes(first))) return undefined;

    let name = fill(pattern.replace(FIRST_NAME, first), new Map(owner && [['owner', owner]]), random);
    if (!isPatient && recruiter.hasId(toId(name)) && (entry.type === 'person' || entry.type === 'place'))
      name = withWords(random.pick(tales.sequels.namesakes[entry.type]), { name });
    const id = toId(name);
    if (this.figures.has(id) || recruiter.hasId(id)) return undefined;
    return { id, name, phrase: phraseOf(name, entry.type, lore) };
  }
}

export const literalsAmong = (literals: readonly RoleLiteral[], casting: Casting): Literal[] =>
  literals.map(({ predicate, roles, holds }) => ({
    fact: fact(predicate, ...roles.map((role) => casting.get(role)?.id ?? role)),
    holds,
  }));
