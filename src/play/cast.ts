import { isTrue } from '../story/facts.ts';
import type { Spot } from '../world/world.ts';
import { apart, face, putAt, spotOf } from './actors.ts';
import { isFree, restingPose } from './condition.ts';
import { type Game, heroOf, isDead, peopleIn, stepWithId } from './game.ts';
import { nextStepOf, travellerOf } from './plot.ts';
import { spotBeside, waypointTo } from './routes.ts';
import { gatesBarring, outerStageOf, stageOf } from './stages.ts';
import type { Actor } from './state.ts';
import { isInView } from './surroundings.ts';
import { followRoute, HERO_SPEED, setOff } from './walking.ts';
import { showdownWith } from './ways/foes.ts';
import { hasNoticed } from './ways/wits.ts';

const WALKING_SPEED = 4.2;
const FOLLOWING_GAP = 2.2;
const NOTICES_HERO = 3.5;
const TICKS_BETWEEN_ROUTES = 10;
const NEARBY_ROUTE_BUDGET = 1500;

/** Allies walk with the hero until a scene of their own calls them away. */
function follows(game: Game, actor: Actor): boolean {
  const { company, facts, ready } = game.state;
  if (company.includes(actor.id)) return true;
  if (!isTrue(facts, 'allied', actor.id, game.story.hero)) return false;
  const isCalled = ready.some((id) => peopleIn(stepWithId(game, id)).includes(actor.id));
  return !isCalled && isFree(game, actor.id) && isFree(game, game.story.hero);
}

export const isFollowing = (game: Game, actor: Actor): boolean =>
  actor.stage === null && follows(game, actor);

/** Gives a character a mark of their own on a stage. */
function post(game: Game, actor: Actor, stage: number): void {
  if (actor.stage === stage) return;
  const { marks } = game.world.stages[stage];
  const others = game.state.actors.filter((other) => other.stage === stage);
  const isClear = (mark: Spot): boolean => others.every((other) => apart(other.home, mark) > 1.5);
  actor.stage = stage;
  actor.home = spotOf(marks.find(isClear) ?? marks[others.length % marks.length]);
}

/** The stage at which a character waits, or null to stay put. One whom the hero must fetch waits where the hero last was. */
function stageToWaitAt(game: Game, actor: Actor): number | null {
  const next = nextStepOf(game, actor.id);
  if (!next) return null;
  const isFetched = travellerOf(game, next) === actor.id;
  if (isFetched && actor.stage === null && game.state.tick === 0)
    return stageOf(game, next.after.length > 0 ? stepWithId(game, next.after[0]) : next);
  const stage = isFetched ? null : stageOf(game, next);
  if (stage !== null || !game.state.ready.includes(next.id)) return stage;
  const [gate] = gatesBarring(game, actor.home);
  return gate ? outerStageOf(game, gate.place) : null;
}

/** After the plot has moved, sends each character to where it needs them next. */
export function reviewCast(game: Game, { atOnce } = { atOnce: false }): void {
  for (const actor of game.state.actors) {
    if (actor.role !== 'cast') continue;
    const stage = stageToWaitAt(game, actor);
    const stageBefore = actor.stage;
    if (follows(game, actor)) actor.stage = null;
    else if (stage !== null) post(game, actor, stage);
    else if (actor.stage === null) actor.home = spotOf(actor);

    if (atOnce) putAt(actor, actor.home);
    else if (actor.stage !== stageBefore && actor.stage !== null) leaveForHome(game, actor);
    actor.pose = restingPose(game, actor);
  }
}

function leaveForHome(game: Game, actor: Actor): void {
  const walksOff = isInView(game, actor) && !isDead(game, actor.id);
  if (walksOff) setOff(game, actor, waypointTo(game, actor, actor.home));
}

/** After a distraction, someone takes up their walk from wherever they now are. */
export function resumeWalk(game: Game, actor: Actor): void {
  actor.route = [];
  if (!isFollowing(game, actor)) leaveForHome(game, actor);
}

function followHero(game: Game, actor: Actor): void {
  const hero = heroOf(game);
  if (!isInView(game, actor)) putAt(actor, spotBeside(game, hero, actor));
  if (apart(actor, hero) < FOLLOWING_GAP) actor.route = [];
  else if (game.state.tick % TICKS_BETWEEN_ROUTES === 0) setOff(game, actor, hero, NEARBY_ROUTE_BUDGET);
  followRoute(game, actor, HERO_SPEED);
}

/** A character is seen to walk off. Out of view, through a door or with no way to go, they are simply there. */
function goHome(game: Game, actor: Actor): void {
  const isSeen = isInView(game, actor) || isInView(game, actor.home);
  if (isSeen && followRoute(game, actor, WALKING_SPEED)) return;
  const liesInView = isDead(game, actor.id) && isInView(game, actor);
  if (!liesInView) putAt(actor, actor.home);
}

/** One tick for a story character who is in no scene and no fight. */
export function mindCastMember(game: Game, actor: Actor): void {
  if (isFollowing(game, actor)) followHero(game, actor);
  else if (apart(actor, actor.home) > 1) goHome(game, actor);
  else if (!followRoute(game, actor, WALKING_SPEED) && actor.pose !== 'down') {
    const isNear = apart(actor, heroOf(game)) < NOTICES_HERO;
    if (isNear && (hasNoticed(actor) || !showdownWith(game, actor))) face(actor, heroOf(game));
  }
}
