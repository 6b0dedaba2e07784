import { heading } from '../../core/maths.ts';
import type { PlotStep } from '../../director/plot.ts';
import { apart } from '../actors.ts';
import { dot } from '../combat/zones.ts';
import { inSight } from '../footing.ts';
import { castMember, type Game, heroOf } from '../game.ts';
import { measureOf } from '../growth/prowess.ts';
import { type Actor, ticksIn } from '../state.ts';
import { isShowdown } from './foes.ts';
import { hasNoticed, witsOf } from './wits.ts';

const FORGETS_IN = ticksIn(3);
/** A fight this near wakes anyone. */
const UPROAR = 3.5;

export const sightRangeOf = (game: Game): number =>
  game.pack.ways.sight.range / Math.sqrt(measureOf(game, 'stealth'));

export const isUnaware = ({ state }: Game, foe: Actor): boolean =>
  !foe.roused &&
  !foe.reaction &&
  !hasNoticed(foe) &&
  !foe.wits?.held &&
  foe.wits?.stance !== 'waiting' &&
  foe.wits?.stance !== 'cowering' &&
  state.tick >= (foe.wits?.truceUntil ?? 0);

/** How much more suspicious a tick makes a foe. */
function alarmOf(game: Game, foe: Actor): number {
  const { sight, hearing, deepSleep } = game.pack.ways;
  const hero = heroOf(game);
  const gap = apart(foe, hero);
  const isAsleep = foe.wits?.stance === 'asleep';
  const isFacing = !isAsleep && dot(heading(foe, hero), foe.facing) > sight.spread;
  if (isFacing && gap < sightRangeOf(game) && inSight(game, foe, hero)) return 1;
  const heard = hearing.find(({ within }) => gap < within);
  if (!heard) return -1 / FORGETS_IN;
  return 1 / ticksIn(heard.seconds * measureOf(game, 'stealth') * (isAsleep ? deepSleep : 1));
}

export function alert(foe: Actor): void {
  const wits = witsOf(foe);
  wits.suspicion = 1;
  wits.stance = null;
}

/** One tick of looking and listening. `near` is all the foes about the hero. */
export function keepWatch(game: Game, foe: Actor, near: readonly Actor[]): void {
  const wits = witsOf(foe);
  if (foe.roused) {
    alert(foe);
    return;
  }
  if (wits.stance === 'cowering' || game.state.tick < wits.truceUntil) return;
  const hearsUproar =
    foe.role === 'enemy' && near.some((other) => other.roused && apart(foe, other) < UPROAR);
  if (wits.stance === 'waiting' && !hearsUproar) return;
  wits.suspicion = Math.max(0, wits.suspicion + (hearsUproar ? 1 : alarmOf(game, foe)));
  if (!hasNoticed(foe)) return;
  alert(foe);
  if (foe.role === 'enemy' && apart(foe, heroOf(game)) > 0 && !wits.held)
    foe.facing = heading(foe, heroOf(game));
}

/** A fight of the story's does not begin while its foe is at hand and has not noticed the hero, or is snared. */
export function isPutOff(game: Game, step: PlotStep): boolean {
  if (!isShowdown(game, step)) return false;
  const foe = castMember(game, step.args[1]);
  const isAtHand =
    foe.health > 0 &&
    apart(foe, heroOf(game)) < Math.max(0, ...game.pack.ways.hearing.map(({ within }) => within));
  return (
    Boolean(foe.wits?.held) || game.state.tick < (foe.wits?.truceUntil ?? 0) || (isAtHand && !hasNoticed(foe))
  );
}
