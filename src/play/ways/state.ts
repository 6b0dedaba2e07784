import type { EncounterPart, Ground, Way } from '../../pack/ways.ts';
import type { Spot } from '../../world/world.ts';

/** What a foe has noticed, lost and heard from the hero. */
export interface Wits {
  /** At 1 it knows that the hero is there. */
  suspicion: number;
  /** How it waits, until it is disturbed. */
  stance: NonNullable<EncounterPart['stance']> | null;
  /** The kind of encounter that it was met in, and the id of that encounter's leader. */
  met: { kind: string; leader: string } | null;
  /** Coins, if not what its kind carries. */
  purse: number | null;
  /** Multiplies the harm that it does. */
  might: number;
  isEnraged: boolean;
  /** The arguments that it has heard, and `bribe` once it has spurned one. */
  heard: string[];
  /** The weight of those that told. */
  swayed: number;
  /** A story's foe lets the hero be until this tick. */
  truceUntil: number;
  held: { until: number; knots: number } | null;
}

export interface Snare extends Spot {
  /** It catches nothing before this tick. */
  armedAt: number;
  /** It was set in the thick of a fight. */
  isHurried: boolean;
}

/** A reply in a parley. */
export type ParleyEffect = { foe: string } & (
  | { does: 'reason' | 'bribe' | 'withdraw' | 'reconsider' }
  | { does: 'argue'; argument: Ground }
);

export type WayEvent =
  | { type: 'overcame'; actor: string; way: Way }
  | { type: 'robbed'; actor: string; of: 'purse' | 'weapon' }
  | { type: 'snare'; news: 'set' | 'sprung' | 'torn'; spot: Spot }
  | { type: 'encounter'; actor: string; kind: string };
