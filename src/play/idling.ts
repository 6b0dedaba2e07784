import { hashText } from '../core/hash.ts';
import { doorAt, isOpenGround } from './footing.ts';
import { type Game, randomFor } from './game.ts';
import { type Actor, ticksIn } from './state.ts';
import { followRoute, setOff } from './walking.ts';

const STROLL_EVERY = ticksIn(5);
const STROLL_RANGE = 2;
const STROLL_SPEED = 1.5;
const STROLL_BUDGET = 60;

/** One tick of pottering about near home. */
export function idle(game: Game, actor: Actor): void {
  if (followRoute(game, actor, STROLL_SPEED)) return;
  const { tick } = game.state;
  if ((tick + hashText(actor.id)) % STROLL_EVERY !== 0) return;

  const random = randomFor(game, 'stroll', actor.id, tick);
  const { area } = actor.home;
  const x = actor.home.x + random.whole(-STROLL_RANGE, STROLL_RANGE);
  const y = actor.home.y + random.whole(-STROLL_RANGE, STROLL_RANGE);
  if (isOpenGround(game, area, x, y) && !doorAt(game, area, x, y))
    setOff(game, actor, { area, x, y }, STROLL_BUDGET);
}
