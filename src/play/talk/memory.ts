import type { Account } from '../../society/questions.ts';
import type { PlayStyle } from '../../story/styles.ts';

/** What a reply says of the hero to whoever asked. */
export interface Stance {
  to: string;
  style: PlayStyle;
  /** What the question was about, as it would be recalled: `the wasps`. */
  about: string | null;
}

/** A reply that someone has taken to heart. */
export interface Impression {
  person: string;
  isPleasing: boolean;
  /** The hero's words, and what they were about. */
  said: string;
  about: string | null;
  /** The tick from which they will bring it up, or null once they have. */
  recallAt: number | null;
}

/** A talk between two people that the hero may overhear. */
export interface Exchange {
  /** What is still to be said, and what the hero learns by hearing it. */
  turns: { actor: string; text: string; rumour?: Account }[];
  pair: [string, string];
}

export interface TalkState {
  /** The marks of the lines that the player has heard, the latest last. */
  heard: number[];
  impressions: Impression[];
  /** Indexes in the world's treasures of the chests that the hero has been told of. */
  marked: number[];
  /** Everyone whom the hero has heard out, who is then no stranger. */
  speakers: string[];
  /** The peaceful people whom the hero has hit. */
  struck: string[];
  exchange: Exchange | null;
  /** Nobody passes a remark, or takes their turn in an exchange, before this tick. */
  quietUntil: number;
  /** No companion remarks on the road before this tick. */
  roadQuietUntil: number;
}

/** More than a long chapter's lines. */
const MOST_REMEMBERED = 1200;

export const noTalkYet = (): TalkState => ({
  heard: [],
  impressions: [],
  marked: [],
  speakers: [],
  struck: [],
  exchange: null,
  quietUntil: 0,
  roadQuietUntil: 0,
});

export function noteHeard(talk: TalkState, marks: readonly number[]): void {
  const earlier = talk.heard.filter((mark) => !marks.includes(mark));
  talk.heard = [...earlier, ...new Set(marks)].slice(-MOST_REMEMBERED);
}
