import type { Location } from '../../core/diagnostics.ts';
import type { SocietyContent } from '../../society/content.ts';
import type { Pronouns } from '../../story/look.ts';
import type { Lore } from '../../story/lore.ts';
import type { Staging } from '../../story/staging.ts';
import type { Kind, SpokenLine } from '../../story/story.ts';
import type { Weights } from '../../story/styles.ts';

/** The role that every outline, complication and scene has. */
export const HERO = 'hero';
/** In an obstacle, the place of the step that it hinders. */
export const HERE = 'here';
/** The tag of those who share the hero's aims. */
export const FRIEND = 'friend';

/** Someone or something that can fill a role. */
export interface Entry {
  type: Kind;
  /** Its type, its sort and whatever else the sort `is`. */
  tags: string[];
  names: string[];
  pronouns: Pronouns[];
  look?: string;
  icon?: string;
  environment?: string;
  preposition?: string;
  /** The sort of place where a person lives. */
  home?: string;
  /** Words of its own, which lines call on as `{role.hello}`. */
  texts: Map<string, string>;
}

export interface Role {
  name: string;
  sort: string;
  /** The role of the place where it is found. */
  at?: string;
  /** The role that its name and texts call `{owner}`. */
  of?: string;
  /** Its lines assume a past or a standing, so nobody from an earlier chapter can play it. */
  isNew: boolean;
}

/** A deed among roles. A name that is no role stands for anything with that tag. The place may be left out. */
export interface Pattern {
  verbs: string[];
  roles: string[];
}

export interface RoleLiteral {
  predicate: string;
  roles: string[];
  holds: boolean;
}

/** A deed that the planner may use, and the ways to word it. Speakers are roles. */
export interface Scene {
  on: Pattern;
  takes: SpokenLine[][];
}

/** What outlines and complications have in common. */
export interface Device {
  name: string;
  styles: Weights;
  roles: Role[];
  given: RoleLiteral[];
  wants: { role: string; literals: RoleLiteral[] }[];
  scenes: Scene[];
}

export interface Outline extends Device {
  at: Location;
  titles: string[];
  premises: string[];
  goals: RoleLiteral[][];
  outcomes: RoleLiteral[][];
  /** The steps that obstacles may be put in the way of. */
  hindered: Pattern[];
}

export interface Complication extends Device {
  /** What the hero is told before setting out to deal with it. */
  brief?: string;
  /** The step at which the hero learns what must be done next. */
  opener?: Pattern;
}

export interface Obstacle extends Complication {
  on: Pattern[];
  /** A step has at most one obstacle of a group. */
  group: string;
  /** The tag that the hindered step's place must have. */
  where: string;
  /** Show that the trouble was worth it. The one opens the hindered step's scene, and the other brings on its last word. */
  payoff: SpokenLine[][];
  clincher: SpokenLine[][];
}

/** Where an item that an obstacle calls for is to be had. Its role is `item`. */
export interface Supply extends Complication {
  for: string[];
}

/** The tags of those who come back, if they were not drawn from the cast. */
export const STRANGERS = ['old-friend', 'old-ruler', 'old-foe', 'old-beast'] as const;

export const SEQUEL_LINES = [
  'grudge',
  'planned',
  'alternative',
  'fallback',
  'heir',
  'foe-returns',
  'friend-returns',
  'friend-reunion',
  'foe-reunion',
  'foe-grievance',
  'foe-regret',
  'friend-trade',
  'foe-trade',
  'neighbour-hello',
] as const;

export type SequelLine = (typeof SEQUEL_LINES)[number];

/** How a tale follows from what came before it. */
export interface Sequels {
  past: {
    people: number;
    days: number;
    villains: string[];
    fiends: string[];
    accomplices: string[];
    wronged: string[];
    neighbours: string[];
  };
  /** By sort, the tags of those who may come back in it. */
  returns: Map<string, string[]>;
  /** By sort, the chance that an old place is used. */
  revisits: Map<string, number>;
  lines: Record<SequelLine, string[]>;
  namesakes: Record<'person' | 'place', string[]>;
}

/** All of `assets/tales/`. */
export interface TaleBook {
  firstNames: Map<Pronouns, string[]>;
  /** By tag. */
  entries: Map<string, Entry[]>;
  outlines: Outline[];
  sequels: Sequels;
  obstacles: Obstacle[];
  supplies: Supply[];
  scenes: Scene[];
  /** The verbs that defeat a foe. */
  ways: string[];
  /** The verbs that befall someone, and so need no reason. */
  unwilled: string[];
  phrases: Record<'asides' | 'replies' | 'arrivals' | 'returns' | 'cutaways', string[]>;
}

/** All that writing a tale draws on. A `Pack` is one. */
export interface TaleContent {
  lore: Lore;
  staging: Staging;
  tales: TaleBook;
  society: SocietyContent;
}
