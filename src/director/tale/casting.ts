import type { Random } from '../../core/random.ts';
import { phraseOf } from '../../story/cast/phrase.ts';
import { fact, type Literal } from '../../story/facts.ts';
import { toId } from '../../story/names.ts';
import type { Role, RoleLiteral, TaleContent } from './book.ts';
import { type Casting, type Figure, fill } from './figure.ts';

const FIRST_NAME = '{first}';
const MOST_DRAWS = 20;

/** Draws new figures for a tale, each unlike those that it has already. */
export class Caster {
  readonly figures: Map<string, Figure>;

  constructor(
    private readonly content: TaleContent,
    private readonly random: Random,
    earlier: ReadonlyMap<string, Figure> = new Map(),
  ) {
    this.figures = new Map(earlier);
  }

  /** Undefined if some sort has run out of names. */
  cast(roles: readonly Role[], bound: Casting): Casting | undefined {
    const casting = new Map(bound);
    for (const { name, sort, at = '', of = '' } of roles) {
      const figure = this.draw(sort, casting.get(at), casting.get(of));
      if (!figure) return undefined;
      casting.set(name, figure);
    }
    return casting;
  }

  private draw(sort: string, home?: Figure, owner?: Figure): Figure | undefined {
    const { content, random } = this;
    const { tales, lore, staging } = content;
    const others = [...this.figures.values()];
    const entries = tales.entries.get(sort) ?? [];
    const fresh = entries.filter((entry) => others.every((other) => other.entry !== entry));
    for (let draws = 0; draws < MOST_DRAWS; draws++) {
      const entry = random.pick(fresh.length > 0 ? fresh : entries);
      const pronouns = random.pick(entry.pronouns);
      const pattern = random.pick(entry.names);
      const first = pattern.includes(FIRST_NAME) ? random.pick(tales.firstNames.get(pronouns) ?? []) : '';
      const name = fill(pattern.replace(FIRST_NAME, first), new Map(owner && [['owner', owner]]), random);
      const id = toId(name);
      if (this.figures.has(id) || others.some((other) => other.name.split(' ').includes(first))) continue;

      const phrase = phraseOf(name, entry.type, lore);
      const figure: Figure = { id, name, phrase, entry, pronouns, owner, home };
      if (entry.environment)
        figure.there = `${entry.preposition ?? staging.prepositions[entry.environment] ?? 'at'} ${phrase}`;
      this.figures.set(id, figure);
      if (!home && entry.home) figure.home = this.draw(entry.home);
      return entry.home && !figure.home ? undefined : figure;
    }
    return undefined;
  }
}

export const literalsAmong = (literals: readonly RoleLiteral[], casting: Casting): Literal[] =>
  literals.map(({ predicate, roles, holds }) => ({
    fact: fact(predicate, ...roles.map((role) => casting.get(role)?.id ?? role)),
    holds,
  }));
