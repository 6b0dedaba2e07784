import type { Glossary } from './glossary.ts';
import type { Look, Pronouns } from './look.ts';
import type { Domain } from './pddl/syntax.ts';

/** What one word of a character's name tells. */
export interface Trait {
  /** A noun takes "the". A title does too, unless a name follows it. A quality only describes. */
  role: 'noun' | 'title' | 'name' | 'quality';
  /** Where two words disagree, the higher rank wins. */
  rank: number;
  pronouns?: Pronouns;
  look: Partial<Look>;
}

/** A predicate in plain words. `{item}` stands for its parameter `?item`. */
export interface Wording {
  /** That it holds: `{person} has {item}`. */
  is: string;
  not: string;
  /** Advice for an author who finds it in the way, when it holds and when it does not. */
  mendIs?: string;
  mendNot?: string;
  /** One way among several to an end. A default goal never asks that it hold. */
  means?: boolean;
}

/** How what people do shows in their looks. */
export interface Casting {
  friendly: string[];
  harmful: string[];
  fighting: string[];
  villains: Partial<Look>[];
  weapons: Look['weapon'][];
}

export interface Lexicon {
  traits: Map<string, Trait>;
  /** Words that settle whether the name of a thing or a place takes "the". */
  properWords: Set<string>;
  commonWords: Set<string>;
  /** Everyday colour words, and the palette's own. */
  colours: Map<string, Look['colour']>;
  /** Each word's icon. */
  icons: Map<string, string>;
  defaultIcon: string;
  casting: Casting;
  /** The environments that suit each verb, for a place whose name tells nothing. */
  settings: Map<string, string[]>;
  wordings: Map<string, Wording>;
  /** Groups of predicates, each with the index of an argument. One fact at most holds of that argument. */
  exclusive: Map<string, number>[];
}

/** All that reading a story draws on. */
export interface Lore {
  domain: Domain;
  lexicon: Lexicon;
  glossary: Glossary;
  environments: string[];
  /** Each word's environment. */
  placeWords: Map<string, string>;
}
