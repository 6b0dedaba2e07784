import { hashText } from '../../core/hash.ts';
import type { Point } from '../../core/maths.ts';
import type { Activity } from '../../pack/routines.ts';
import type { Door } from '../../world/world.ts';
import { apart, face, localId, putAt } from '../actors.ts';
import { doorAt } from '../footing.ts';
import { findActor, type Game } from '../game.ts';
import { idle } from '../idling.ts';
import { waypointTo } from '../routes.ts';
import { type Actor, ticksIn } from '../state.ts';
import { followRoute, setOff } from '../walking.ts';
import { arrive, goesOutOfSight, hasArrived } from './keeping.ts';
import { activityOf, type Keeper, keepsRoutine } from './routine.ts';

/** Tiles a second. */
const SPEED = { walking: 2.6, running: 4.4 };
/** In tiles. Whoever has further to go than this is fleeing, or late. */
const LONG_WAY = 30;
const ROUTE_BUDGET = 20_000;
/** Someone with nothing to do potters about within this many tiles. */
const IDLING_RANGE = 4;

const doorOnTheWay = (game: Game, { area, x, y, home }: Keeper): Door | undefined =>
  area === home.area ? undefined : doorAt(game, area, x, y);

/** One tick of the way to where someone is wanted. With no way to go, they are simply there. */
function travel(game: Game, keeper: Keeper, activity: Activity | undefined): void {
  const isFar = keeper.area === keeper.home.area && apart(keeper, keeper.home) > LONG_WAY;
  const isHurried = activity?.during === 'siege' || isFar;
  const speed = isHurried ? SPEED.running : SPEED.walking;
  if (followRoute(game, keeper, speed)) return;
  setOff(game, keeper, waypointTo(game, keeper, keeper.home), ROUTE_BUDGET);
  if (followRoute(game, keeper, speed)) return;
  putAt(keeper, doorOnTheWay(game, keeper)?.to ?? keeper.home);
}

/** The one whom someone came to pass the time with, if they are there too. */
function companionOf(game: Game, { routine: { chore } }: Keeper): Actor | undefined {
  if (!chore || chore.companion === null) return undefined;
  const other = findActor(game, localId(chore.companion));
  if (!other || other.reaction || other.pose === 'down' || !hasArrived(other)) return undefined;
  return activityOf(game, other) === game.pack.routines.activities[chore.activity] ? other : undefined;
}

/** The far end of a walk to and fro is in front of its object, which is to the north. Facing out is facing south. */
function outlookOf(keeper: Keeper): Point {
  const { x, y, routine } = keeper;
  if (!routine.chore?.toward) return { x, y: y + 1 };
  return apart(keeper, routine.chore.spot) < 1 ? routine.chore.toward : { x, y: y - 1 };
}

function work(game: Game, keeper: Keeper, activity: Activity): void {
  const companion = companionOf(game, keeper);
  if (companion) {
    face(keeper, companion);
    return;
  }
  face(keeper, outlookOf(keeper));
  const beat = Math.floor((game.state.tick + hashText(keeper.id)) / ticksIn(activity.beat));
  keeper.pose = activity.poses[beat % activity.poses.length];
}

/** One tick for a local who is in view, at peace and in no scene. */
export function liveRoutine(game: Game, actor: Actor): void {
  if (!keepsRoutine(actor) || actor.routine.isHidden || game.state.tick < actor.routine.heldUntil) return;
  const activity = activityOf(game, actor);
  if (!activity && !actor.routine.errand && apart(actor, actor.home) < IDLING_RANGE) idle(game, actor);
  else if (actor.route.length > 0 || !hasArrived(actor)) travel(game, actor, activity);
  else if (goesOutOfSight(game, actor)) arrive(game, actor);
  else if (activity) work(game, actor, activity);
}
