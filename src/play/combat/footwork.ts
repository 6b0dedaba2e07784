import { hashText } from '../../core/hash.ts';
import { heading, type Point } from '../../core/maths.ts';
import { apart, face, within } from '../actors.ts';
import { inSight } from '../footing.ts';
import type { Game } from '../game.ts';
import { type Actor, TICKS_PER_SECOND, ticksIn } from '../state.ts';
import { followRoute, setOff, shove, walk } from '../walking.ts';
import { paceOf, waysOf } from './bout.ts';
import { sidewaysOf, veered } from './zones.ts';

export const CHASE_BUDGET = 800;

const ELBOW_ROOM = 0.9;
const TICKS_BETWEEN_ROUTES = 8;
/** How far off those who wait their turn keep. */
const RING = { circling: 3, waiting: 2.3, slack: 0.6 };
/** Nobody backs away further than this from where the fight belongs. */
const GIVES_GROUND = 9;
const TICKS_EACH_WAY = { circling: ticksIn(2.5), flitting: ticksIn(0.4) };
/** The share of its speed at which an actor moves when it is not closing in. */
const WARY = 0.6;

export function keepApart(game: Game, actor: Actor, others: readonly Actor[]): void {
  const isInTheWay = within(ELBOW_ROOM, actor);
  for (const other of others) {
    if (other === actor || !isInTheWay(other)) continue;
    shove(game, actor, heading(other, actor), 1.5 / TICKS_PER_SECOND);
  }
}

export function closeIn(game: Game, actor: Actor, quarry: Actor, speed: number): void {
  const { tick } = game.state;
  if (tick % TICKS_BETWEEN_ROUTES === 0) setOff(game, actor, quarry, CHASE_BUDGET);
  // A route ends in the middle of a tile, which may not be near enough.
  if (!followRoute(game, actor, speed) && inSight(game, actor, quarry))
    walk(game, actor, heading(actor, quarry), speed);
}

function backAway(game: Game, actor: Actor, toward: Point, speed: number): void {
  const { scene } = game.state;
  const ground = scene?.foes.includes(actor.id) ? scene.spot : actor.home;
  actor.route = [];
  if (!actor.hostile || apart(actor, ground) < GIVES_GROUND) walk(game, actor, toward, speed);
}

/** 1 or -1, changing every so often, and not for everyone at once. */
const sideOf = ({ state }: Game, { id }: Actor, every: number): number =>
  Math.floor((state.tick + (hashText(id) % 1000)) / every) % 2 ? 1 : -1;

export function flee(game: Game, actor: Actor, quarry: Actor): void {
  backAway(game, actor, heading(quarry, actor), waysOf(game, actor).speed * paceOf(game, actor));
}

/** One tick of moving to where an actor likes to fight from. `isWaiting` is true while it may not attack. */
export function manoeuvre(game: Game, actor: Actor, quarry: Actor, isWaiting: boolean): void {
  const { manners, speed: fullSpeed } = waysOf(game, actor);
  const speed = fullSpeed * paceOf(game, actor);
  const gap = apart(actor, quarry);
  const toward = heading(actor, quarry);
  const prowls = manners.circles || manners.flits;
  const ring = manners.keepsAway ?? (prowls ? RING.circling : RING.waiting);
  const flutter = manners.flits ? sideOf(game, actor, TICKS_EACH_WAY.flitting) : 0;
  const isSeen = inSight(game, actor, quarry);

  if (!isWaiting || !isSeen || gap > ring + RING.slack) {
    if (flutter && isSeen) walk(game, actor, veered(toward, flutter), speed);
    // Slow after an attack, which is the hero's opening.
    else closeIn(game, actor, quarry, actor.restLeft > 0 ? speed * WARY : speed);
    return;
  }
  const keepsOff = prowls || manners.keepsAway !== undefined;
  if (keepsOff && gap < ring - RING.slack) {
    backAway(game, actor, veered(heading(quarry, actor), flutter), speed * (flutter ? 1 : WARY));
  } else if (prowls) {
    const side = flutter || sideOf(game, actor, TICKS_EACH_WAY.circling);
    walk(game, actor, sidewaysOf(toward, side), speed * WARY);
  }
  face(actor, quarry);
}
