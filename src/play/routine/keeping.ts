import { TICKS_PER_HOUR } from '../../story/clock.ts';
import type { Spot } from '../../world/world.ts';
import { apart, putAt, spotOf } from '../actors.ts';
import { type Game, isDead } from '../game.ts';
import { nextStepOf } from '../plot.ts';
import { type Actor, ticksIn } from '../state.ts';
import { conditionOf, isInView } from '../surroundings.ts';
import { refugeesIn, rotaOf } from './rota.ts';
import { activityOf, type Keeper, keepsRoutine, localIndexOf } from './routine.ts';
import { refugeFrom, type Settlement, settlementsOf } from './settlements.ts';
import type { Rota } from './thinking.ts';

/** Locals look up from their work in shifts, so that a village does not move as one. */
const SHIFTS = 4;
const TICKS_BETWEEN_SHIFTS = ticksIn(0.5);
const TICKS_PER_LEG = ticksIn(6);
const ARRIVED = 0.3;

export const hasArrived = (actor: Actor): boolean => apart(actor, actor.home) < ARRIVED;

/** Such a local walks on even out of view, until their next glance finds them unwatched. */
export const isOnTheWay = (actor: Actor): boolean =>
  keepsRoutine(actor) && (actor.x !== actor.home.x || actor.y !== actor.home.y);

/** Whether the player could see someone, or the place that they are bound for. */
const isWatched = (game: Game, actor: Actor): boolean => isInView(game, actor) || isInView(game, actor.home);

/** Whether someone is bound indoors, with no place in a room where they could be found. */
export const goesOutOfSight = (game: Game, keeper: Keeper): boolean =>
  Boolean(activityOf(game, keeper)?.indoors) && !game.world.areas[keeper.home.area].house;

/** Someone is at the end of their walk, and goes in if that is what they came for. */
export function arrive(game: Game, keeper: Keeper): void {
  putAt(keeper, keeper.home);
  keeper.routine.isHidden = goesOutOfSight(game, keeper);
}

/** All that a choice depends on. Only a refugee's depends on how other places stand. */
function occasionOf(game: Game, { region }: Settlement): string {
  const hour = Math.floor(game.state.tick / TICKS_PER_HOUR);
  const condition = conditionOf(game, region);
  if (condition !== 'ruined') return `${hour} ${condition}`;
  return `${hour} ${[...new Set(settlementsOf(game))].map((other) => conditionOf(game, other.region)).join(' ')}`;
}

// A rota is the same for everyone in it, so the last one is kept for the neighbours who ask next.
const lastRotas = new WeakMap<Settlement, { occasion: string; rota: Rota }>();

function think(game: Game, keeper: Keeper): void {
  const local = localIndexOf(keeper);
  const own = settlementsOf(game)[local];
  const occasion = occasionOf(game, own);
  if (occasion === keeper.routine.occasion) return;
  const settlement = conditionOf(game, own.region) === 'ruined' ? refugeFrom(game, own) : own;
  Object.assign(keeper.routine, { occasion, chore: null });
  if (!settlement) Object.assign(keeper.routine, { errand: null, isLost: true, isHidden: true });
  if (!settlement || nextStepOf(game, keeper.id)) return;
  const last = lastRotas.get(settlement);
  const rota =
    last?.occasion === occasion
      ? last.rota
      : rotaOf(game, settlement, settlement === own ? [] : refugeesIn(game, settlement));
  lastRotas.set(settlement, { occasion, rota });
  const chore = rota.get(local);
  if (chore) keeper.routine.chore = { ...chore };
}

/** Where the rules want someone at this tick. */
function destinationOf({ state, world }: Game, keeper: Keeper): Spot {
  const { errand, chore } = keeper.routine;
  if (errand || !chore) return errand ?? world.locals[localIndexOf(keeper)].spot;
  const leg = Math.floor(state.tick / TICKS_PER_LEG) + localIndexOf(keeper);
  return chore.beyond && leg % 2 === 1 ? chore.beyond : chore.spot;
}

/** Turns someone toward where they should be. If nobody would see them walk, they are simply there. */
export function redirect(game: Game, keeper: Keeper, { atOnce } = { atOnce: false }): void {
  const destination = destinationOf(game, keeper);
  if (apart(destination, keeper.home) > 0) {
    keeper.home = spotOf(destination);
    keeper.route = [];
  }
  if (atOnce || !isWatched(game, keeper)) arrive(game, keeper);
  else if (!hasArrived(keeper) || !goesOutOfSight(game, keeper)) keeper.routine.isHidden = false;
}

/** Whoever's turn it is thinks about what to do. `atOnce` puts everyone there, as at the start of a game. */
export function keepRoutines(game: Game, { atOnce } = { atOnce: false }): void {
  const { actors, tick, scene } = game.state;
  if (!atOnce && tick % TICKS_BETWEEN_SHIFTS !== 0) return;
  let turn = tick / TICKS_BETWEEN_SHIFTS;
  for (const actor of actors) {
    if (actor.role !== 'local') continue;
    if (!atOnce && turn++ % SHIFTS !== 0) continue;
    if (actor.reaction || isDead(game, actor.id) || scene?.step.args.includes(actor.id)) continue;
    actor.routine ??= {
      occasion: '',
      chore: null,
      errand: null,
      isLost: false,
      isHidden: false,
      heldUntil: 0,
    };
    const keeper = actor as Keeper;
    think(game, keeper);
    if (!keeper.routine.isLost) redirect(game, keeper, { atOnce });
  }
}
