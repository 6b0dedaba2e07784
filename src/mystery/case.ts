import type { Mood } from '../story/behaviours.ts';
import type { Difficulty, StoredCase } from './content.ts';
import type { Axis, Band, Relations } from './relations.ts';

/** The people among whom a case can happen. */
export interface Circle {
  place: string;
  people: string[];
  haunts: string[];
  /** Where the agents' own routines had each of them at an hour of the day before. Null is out of everyone's sight. */
  whereaboutsAt(hour: number): (string | null)[];
}

/** Where someone says that they were. Hours count from the first of the case. */
export interface Stay {
  haunt: string | null;
  company: string[];
}

/** An event that gives a suspect a motive, if they feel a certain way. */
export interface Ground {
  suspect: string;
  motive: string;
  third: string;
}

export interface Sentiment {
  from: string;
  to: string;
  axis: Axis;
  band: Band;
}

/** What a clue says, as a solver reads it. */
export type Finding =
  | { kind: 'account'; stays: Stay[] }
  /** A witness heard the crime: at an hour, or while they were in a haunt. */
  | { kind: 'timing'; when: number | string }
  /** The culprit came to the scene from this haunt. */
  | { kind: 'trail'; origin: string }
  | { kind: 'undisturbed' }
  /** What a liar says when confronted. Without a haunt, they admit nothing. */
  | { kind: 'reply'; hour: number; haunt: string | null }
  /** A trace that bears out a reply. */
  | { kind: 'proof'; person: string; hour: number }
  | ({ kind: 'ground'; event: number } & Ground)
  | ({ kind: 'testimony' | 'display' } & Sentiment);

/** All that a player is shown of a clue. */
export type Clue = Finding & {
  /** From 1. */
  id: number;
  /** The person who says it, or the haunt where it is seen. */
  source: string;
  mentions: string[];
  /** One for each turn of speech. */
  lines: string[];
  mood?: Mood;
  /** What the narrator adds. */
  aside?: string;
};

export type ClueOf<Kind extends Clue['kind']> = Clue & { kind: Kind };

/** What the detective is told at the outset. */
export interface Brief {
  name: string;
  crime: string;
  difficulty: Difficulty;
  place: string;
  victim: string;
  /** In the order that they are shown. */
  suspects: string[];
  scene: string;
  /** The hours of the clock that are in question. */
  hours: number[];
  /** What the victim found. */
  complaint: string;
}

/** What only the reveal gives away. */
export interface Truth {
  culprit: string;
  motive: string;
  third: string;
  thing: string;
  /** The crime's entry in the chronicle. */
  event: number;
  /** The clues that hold a lie. */
  lies: number[];
  /** Who owns up to which of the pack's secrets. */
  secrets: { person: string; secret: number }[];
}

/** How a case was come by, for designers. */
export interface Derivation {
  retrieved: StoredCase;
  distance: number;
  before: Relations;
  after: Relations;
  /** The entries that were added to explain the change. */
  events: number[];
}

/** Plain JSON, so that it goes into a save. */
export interface Case extends Brief {
  clues: Clue[];
  truth: Truth;
}

export type Outcome = 'solved' | 'unproved' | 'mistaken' | 'abandoned';

/** What later cases must agree with. */
export interface ClosedCase extends Pick<Brief, 'name' | 'crime' | 'victim'>, Omit<Truth, 'lies'> {
  outcome: Outcome;
  accused: string | null;
  /** The victim and the suspects. */
  people: string[];
  /** The entries that were offered as grounds. */
  grounds: number[];
}

/** All that a detective's cases hand on. */
export interface Dossier {
  closed: ClosedCase[];
  /** The cases that have been added to the case base. */
  learned: StoredCase[];
  /** The latest that the detective has seen or heard of each feeling. */
  seen: Sentiment[];
}

export const emptyDossier = (): Dossier => ({ closed: [], learned: [], seen: [] });

export const cluesOf = <Kind extends Clue['kind']>(
  clues: readonly Clue[],
  ...kinds: Kind[]
): ClueOf<Kind>[] => clues.filter((clue): clue is ClueOf<Kind> => kinds.includes(clue.kind as Kind));

export const isSpoken = ({ kind }: Clue): boolean =>
  ['account', 'timing', 'reply', 'ground', 'testimony'].includes(kind);

export const isAbout = (one: Omit<Sentiment, 'band'>, other: Omit<Sentiment, 'band'>): boolean =>
  one.from === other.from && one.to === other.to && one.axis === other.axis;
