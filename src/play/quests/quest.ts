import type { Item } from '../../story/story.ts';
import type { Spot } from '../../world/world.ts';

/** A side quest, from its offer to its line in the journal. Plain JSON. */
export interface Quest {
  id: number;
  /** From `assets/society/quests.yaml`. */
  kind: string;
  phase: 'offered' | 'working' | 'choosing' | 'returning' | 'over';
  giver: string;
  /** Whom it is about. */
  other: string | null;
  /** Someone with no part in it, who will hear of it. */
  third: string;
  item: Item | null;
  /** The chronicle entry that the giver names as the reason. */
  cause: number | null;
  site: Spot;
  /** Half way from the giver to the site. */
  midway: Spot;
  /** Where the giver waits. */
  meeting: Spot;
  /** The tick at which it was offered, then taken, then over. */
  since: number;
  /** How often the giver had chatted with the hero when last speaking of it. */
  raisedAt: number | null;
  /** The index of its step, and how far that has got: waves sent, ticks watched, or 1 while an owner's back is turned. */
  step: number;
  progress: number;
  /** How many pleas have been refused. */
  rebuffs: number;
  /** Where it is still worth digging. The first is the right place. */
  mounds: Spot[];
  foes: string[];
  /** The chronicle entries that it has made. */
  entries: number[];
  isCarried: boolean;
  outcome: string | null;
  /** Whether the third person has heard how it came out, and has yet to say so. */
  isTalkedOf: boolean;
  /** Its last line in the journal. */
  epitaph: string | null;
}

/** What a reply does to a quest. */
export type QuestEffect = { quest: number } & (
  | { does: 'accept' | 'abandon' }
  | { does: 'plead'; desire: string }
  | { does: 'decide'; outcome: string }
);

export const isUnderWay = ({ phase }: Pick<Quest, 'phase'>): boolean =>
  phase !== 'offered' && phase !== 'over';

/** Those who are bound up in it. */
export const partiesTo = ({ giver, other }: Quest): string[] => (other ? [giver, other] : [giver]);
