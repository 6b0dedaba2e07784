import type { Subject } from '../../story/wording.ts';
import { restingPose } from '../condition.ts';
import type { Game } from '../game.ts';
import { placeOfRegion } from '../places.ts';
import { type Actor, ticksIn } from '../state.ts';
import { localIndexOf } from './routine.ts';
import { settlementsOf } from './settlements.ts';

const PAUSE_AFTER_TALK = ticksIn(2);

/** Where a local comes from, which is `{place}` in a routine's lines. */
export const homeOf = (game: Game, local: Actor): Subject =>
  placeOfRegion(game, settlementsOf(game)[localIndexOf(local)].region);

/** A local breaks off to attend to the hero. */
export function breakOff(game: Game, local: Actor): void {
  const { talk, tick } = game.state;
  local.route = [];
  local.pose = restingPose(game, local);
  if (local.routine) local.routine.heldUntil = tick + PAUSE_AFTER_TALK;
  if (talk.exchange?.pair.includes(local.id)) talk.exchange = null;
}
