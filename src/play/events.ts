import type { Tier } from '../director/repair.ts';
import type { Emote } from '../story/behaviours.ts';
import type { ChronicleEntry } from '../story/chronicle.ts';
import type { Spot } from '../world/world.ts';
import type { CaseEvent } from './cases/state.ts';
import type { CombatEvent } from './combat/state.ts';
import type { GrowthEvent } from './growth/growth.ts';
import type { PieceEvent } from './setpieces/progress.ts';
import type { WayEvent } from './ways/state.ts';

/** What happened in a tick, for the screen to animate. */
export type GameEvent =
  | CombatEvent
  | GrowthEvent
  | WayEvent
  | CaseEvent
  | { type: 'coins'; amount: number; spot: Spot }
  | { type: 'emote'; actor: string; emote: Emote }
  /** A remark over someone's head, which does not stop the clock. */
  | { type: 'bark'; actor: string; text: string }
  | { type: 'item-moved'; item: string; from: Spot; to: Spot }
  /** One of the cast has spoken for the first time. */
  | { type: 'introduced'; actor: string }
  | { type: 'performed'; entry: ChronicleEntry }
  | { type: 'repaired'; tier: Tier | null }
  | { type: 'travelled'; region: number }
  | { type: 'entered'; region: number; firstTime: boolean }
  | { type: 'quest'; quest: number; news: 'taken' | 'advanced' | 'over' }
  | PieceEvent
  | { type: 'taught'; isLast: boolean }
  | { type: 'ended' };
