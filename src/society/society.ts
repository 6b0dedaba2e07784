import type { ChronicleEntry } from '../story/chronicle.ts';
import { TICKS_PER_DAY } from '../story/clock.ts';
import type { Facts, Literal } from '../story/facts.ts';
import type { Pronouns } from '../story/look.ts';
import type { Deed, Named } from '../story/story.ts';
import type { Pursuit } from './content.ts';

export const KINSHIPS = ['spouse', 'parent', 'child', 'sibling', 'cousin'] as const;

/** How many turns everyone has in a day, until the society is quickened. */
export const ROUNDS_PER_DAY = 2;

export type Kinship = (typeof KINSHIPS)[number];

/** How one person feels about another. Feelings run from -10 to 10, and rivalry from 0 to 10. */
export interface Tie {
  other: string;
  attraction: number;
  trust: number;
  love: number;
  rivalry: number;
  /** What the other is to them. */
  kin: Kinship | null;
  allied: boolean;
  /** The entry in which they were last wed or allied, or 0. */
  boundIn: number;
  /** The entries behind the rivalry, the heaviest first. */
  grievances: { event: number; weight: number }[];
  /** The latest good turn that the other did them. */
  kindness: number | null;
  /** They do not seek the other out again before this tick. */
  quietUntil: number | null;
}

/** What one person holds to be so about one entry of the chronicle. */
export interface Belief {
  event: number;
  /** Who they think did it, or null if they cannot say. */
  doer: string | null;
  source: 'did' | 'suffered' | 'saw' | 'told' | 'found';
  /** The entry in which they learned it. If they were told, its actor is the teller. */
  through: number;
  /** What they thought before they changed their mind. */
  before?: Belief;
}

/** A flaw leads to a lapse, the lapse to a reckoning, and the reckoning to a deed that meets the need. */
interface Arc {
  lapse: number | null;
  reckoning: number | null;
  resolution: number | null;
}

/** A deed that someone means to do, once they are in the right place. */
export interface Errand {
  pursuit: Pursuit;
  verb: string;
  target?: string;
  item?: string;
  /** Where it must be done. Without one, it is done wherever the target is found. */
  place?: string;
  causes: number[];
  about?: number;
  blames?: string;
}

export interface Person extends Named {
  pronouns: Pronouns;
  drawnTo: Pronouns[];
  homeland: string;
  trade: string;
  home: string;
  desire: string;
  flaw: string;
  need: string;
  personality: string;
  /** From 1, who would harm nobody, to 99. */
  ideology: number;
  /** Only the free act and travel by themselves. */
  control: 'free' | 'plot' | 'player';
  /** Null on the road. */
  at: string | null;
  /** `bears` is the entry that they are running to tell. */
  journey: { from: string; to: string; arrives: number; bears?: number } | null;
  errand: (Errand & { givesUp: number }) | null;
  ties: Tie[];
  /** By the id of the entry. */
  beliefs: Record<number, Belief>;
  /** The entries that they think worth passing on, the best first. */
  news: number[];
  /** Wrongs that touched them, whose doer they have not seen or found out for themselves. */
  doubts: number[];
  /** Their own latest wrongs, for which they have not made amends. */
  wrongs: number[];
  /** What outcomes have taught them: a factor for each pursuit. */
  habits: number[];
  arc: Arc;
  /** The beating from which they are still recovering. */
  hurtBy: number | null;
  killedIn: number | null;
  /** The entry that last drove them from their home. */
  uprootedBy: number | null;
  /** For a story's villain, the entry that drives them. Unlike a grievance, it never cools. */
  motive: number | null;
  // These three mirror the facts, so that a turn need not search them.
  dead: boolean;
  confined: boolean;
  goods: string[];
}

export interface Locale extends Named {
  environment: string;
  /** Whose country it is. Null for wild land, where nobody settles. */
  homeland: string | null;
  roads: { to: string; ticks: number }[];
  present: string[];
  /** Recent entries that left something here for anyone to find. */
  traces: number[];
  /** The entry in which its holder took it. */
  seizedIn: number | null;
  // These three mirror the facts.
  holder: string | null;
  destroyed: boolean;
  finds: string[];
}

/** Plain JSON, so that it goes into a save and resumes exactly. */
export interface Society {
  seed: string;
  /** How many random numbers have been drawn. */
  draws: number;
  /** The tick of its founding, and the tick that it has reached. */
  start: number;
  tick: number;
  /** Everyone takes a turn in each round. `next` is whose turn comes next. */
  round: number;
  /** How many rounds a day has, and the tick from which they are counted. */
  pace: { rounds: number; since: number };
  next: number;
  /** Whether these are troubled times, in which each pursuit's `restless` factor applies. */
  restless: boolean;
  /** How many turns have ended in a choice of what to do. */
  decisions: number;
  people: Person[];
  places: Locale[];
  /** Items and secrets. */
  things: Named[];
  facts: Facts;
  chronicle: ChronicleEntry[];
}

/** All of an entry but the deed and its id. */
export type Circumstances = Partial<Omit<ChronicleEntry, 'id' | keyof Deed>>;

export interface Hooks {
  /** Whether a deed must not happen, as when it would break an open causal link. */
  forbids?(deed: Deed, changes: readonly Literal[]): boolean;
  /** Whether the caller takes a deed over, to act it out and `record` it later or never. */
  stages?(deed: Deed, circumstances: Circumstances): boolean;
}

/** From 1. */
export const dayOf = ({ start }: Society, tick: number): number =>
  Math.floor((tick - start) / TICKS_PER_DAY) + 1;
