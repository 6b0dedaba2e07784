import { distance } from '../../core/maths.ts';
import type { Spot } from '../../world/world.ts';
import { apart, face, putAt } from '../actors.ts';
import { isFree } from '../condition.ts';
import { doorAt, isOpenGround } from '../footing.ts';
import { castMember, type Game, heroOf, isDead, peopleIn, randomFor } from '../game.ts';
import { routeTo } from '../routes.ts';
import type { Actor } from '../state.ts';
import { followRoute, setOff } from '../walking.ts';
import { markOf, type Part } from './part.ts';
import type { Status } from './run.ts';

const HURRYING_SPEED = 4.5;
const FLEEING_SPEED = 4;
const SIDLING_SPEED = 3;
const ROUTE_BUDGET = 900;
const SHORT_ROUTE_BUDGET = 150;
const TICKS_BETWEEN_ROUTES = 10;
const ON_THE_MARK = 1;
const CAUGHT_UP = 2;
/** How many tiles along their route someone rejoins it, and how wide a berth they give the hero. */
const DETOUR_LENGTH = 4;
const BERTH = 1.1;
const OUT_OF_HARMS_WAY = 7;
const BOLT_RANGE = 5;
const BOLT_TRIES = 16;

const running = (isRunning: boolean): Status => (isRunning ? 'running' : 'succeeded');

export function goToMark(part: Part, actor: Actor, elapsed: number): Status {
  const mark = markOf(part, actor);
  if (!mark || actor.area !== mark.area) return 'failed';
  if (elapsed === 0) setOff(part.game, actor, mark, ROUTE_BUDGET);
  if (followRoute(part.game, actor, HURRYING_SPEED)) return 'running';
  return apart(actor, mark) < ON_THE_MARK ? 'succeeded' : 'failed';
}

export function goAfter(game: Game, actor: Actor, quarry: Actor | undefined, elapsed: number): Status {
  if (quarry?.area !== actor.area) return 'failed';
  if (apart(actor, quarry) < CAUGHT_UP) {
    actor.route = [];
    return 'succeeded';
  }
  if (elapsed % TICKS_BETWEEN_ROUTES === 0) setOff(game, actor, quarry, ROUTE_BUDGET);
  return followRoute(game, actor, HURRYING_SPEED) ? 'running' : 'failed';
}

/** Someone is found to be on their mark. A hero who is free is never carried. */
export function appear(part: Part, actor: Actor): Status {
  const mark = markOf(part, actor);
  if (!mark) return 'failed';
  if (actor.role !== 'hero' || !isFree(part.game, actor.id)) putAt(actor, mark);
  return 'succeeded';
}

const extrasIn = ({ game, scene }: Part): Actor[] =>
  (scene ? peopleIn(scene.step).slice(2) : []).map((id) => castMember(game, id));

/** Brings on everyone in a step besides `who` and `other`. */
export function usher(part: Part, elapsed: number): Status {
  const statuses = extrasIn(part).map((actor) => {
    const status = isDead(part.game, actor.id) ? 'failed' : goToMark(part, actor, elapsed);
    return status === 'failed' ? appear(part, actor) : status;
  });
  return running(statuses.includes('running'));
}

/** Everyone stops and turns to whom they are dealing with. */
export function faceEachOther(part: Part): Status {
  const { game, who, other, scene } = part;
  const turn = (actor: Actor, toward: Spot): void => {
    actor.route = [];
    if (!isDead(game, actor.id)) face(actor, toward);
  };
  turn(who, other ?? scene?.spot ?? who);
  if (!scene) return 'succeeded';
  for (const actor of [other ?? [], extrasIn(part)].flat()) turn(actor, who);
  return 'succeeded';
}

/** Bends the next stretch of a route round the hero. */
export function findWayRound(game: Game, actor: Actor): Status {
  const hero = heroOf(game);
  const rejoins = Math.max(0, actor.route.length - DETOUR_LENGTH);
  const rejoin = actor.route.at(rejoins);
  const detour =
    rejoin && routeTo(game, actor, rejoin, SHORT_ROUTE_BUDGET, (tile) => distance(tile, hero) < BERTH);
  if (!detour) return 'failed';
  actor.route = [...actor.route.slice(0, rejoins), ...detour.slice(0, -1)];
  return 'succeeded';
}

export const walkOn = (game: Game, actor: Actor): Status => running(followRoute(game, actor, SIDLING_SPEED));

/** Sets off for somewhere farther from the hero, and says whether there is such a place. */
function bolt(game: Game, actor: Actor): boolean {
  const hero = heroOf(game);
  const random = randomFor(game, 'bolt', actor.id, game.state.tick);
  const { area } = actor;
  const refuges = Array.from({ length: BOLT_TRIES }, () => ({
    area,
    x: Math.floor(actor.x) + random.whole(-BOLT_RANGE, BOLT_RANGE) + 0.5,
    y: Math.floor(actor.y) + random.whole(-BOLT_RANGE, BOLT_RANGE) + 0.5,
  }))
    .filter(({ x, y }) => isOpenGround(game, area, x, y) && !doorAt(game, area, x, y))
    .filter((refuge) => apart(refuge, hero) > apart(actor, hero) + 1)
    .sort((one, other) => apart(other, hero) - apart(one, hero));
  return refuges.some((refuge) => {
    setOff(game, actor, refuge, SHORT_ROUTE_BUDGET);
    return actor.route.length > 0;
  });
}

/** Keeps away from the hero. It never succeeds, and fails in a corner. */
export function flee(game: Game, actor: Actor, elapsed: number): Status {
  const hero = heroOf(game);
  if (elapsed === 0) actor.route = [];
  if (followRoute(game, actor, FLEEING_SPEED)) return 'running';
  if (apart(actor, hero) < OUT_OF_HARMS_WAY) return bolt(game, actor) ? 'running' : 'failed';
  face(actor, hero);
  return 'running';
}
