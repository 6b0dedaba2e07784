import { centreOf, flood, tileAt } from '../core/grid.ts';
import { OUTDOORS, type Spot } from '../world/world.ts';
import { apart, putAt, spotOf } from './actors.ts';
import { heartOf, onTheLand } from './atlas.ts';
import type { Journey } from './atlas-state.ts';
import { isFollowing } from './cast.ts';
import { isFree } from './condition.ts';
import type { GameEvent } from './events.ts';
import { isOpenGround } from './footing.ts';
import { type Game, heroOf } from './game.ts';
import { workOn } from './quests/tasks.ts';
import { spotBeside } from './routes.ts';
import { keepRoutines } from './routine/keeping.ts';
import { runSociety } from './social/living.ts';
import { gatesBarring } from './stages.ts';
import { ticksIn } from './state.ts';
import { heroHasControl, isInView } from './surroundings.ts';
import { HERO_SPEED } from './walking.ts';

export type Hindrance = 'captive' | 'fight' | 'scene' | 'escort' | 'gate' | 'unvisited' | 'here';

/** A walker cuts the corners that a count of tiles goes round. */
const CORNERS_CUT = 0.85;
/** In tiles. */
const ALREADY_THERE = 15;
const ROOM_TO_ARRIVE = 4;
/** The clock is moved on a stretch at a time, so that no frame has a whole journey to work out. */
const TICKS_A_STRETCH = ticksIn(2);

const isBeset = (game: Game): boolean =>
  Boolean(game.state.scene?.foes.length) ||
  game.state.actors.some(
    (actor) => actor.hostile && actor.roused && actor.health > 0 && isInView(game, actor),
  );

const isEscorting = (game: Game): boolean =>
  game.state.company.length > 0 ||
  game.state.quests.some((quest) => quest.phase === 'working' && workOn(game, quest).step.task === 'lead');

/** What keeps the hero from setting out for anywhere. */
export function hindranceToTravel(game: Game): Hindrance | null {
  if (!isFree(game, game.story.hero)) return 'captive';
  if (isBeset(game)) return 'fight';
  if (game.state.scene || !heroHasControl(game)) return 'scene';
  if (isEscorting(game)) return 'escort';
  return gatesBarring(game, heroOf(game)).length > 0 ? 'gate' : null;
}

/** The mark at a region's heart that is clearest of people, so that the hero lands on nobody. */
function landingIn({ world, state }: Game, heart: Spot): Spot {
  const marks = world.stages.find(({ centre }) => centre === heart)?.marks ?? [];
  const isClear = (mark: Spot, room: number): boolean =>
    state.actors.every((actor) => apart(actor, mark) > room);
  const landing =
    marks.findLast((mark) => isClear(mark, ROOM_TO_ARRIVE)) ?? marks.findLast((mark) => isClear(mark, 1));
  return spotOf(landing ?? heart);
}

/** The journey to a region as it would be if begun now, or why there can be none. */
export function planJourney(game: Game, region: number): Journey | Hindrance {
  const { world, state } = game;
  const heart = heartOf(world, region);
  if (!heart || !state.atlas.found.includes(region)) return 'unvisited';
  const hindrance = hindranceToTravel(game);
  if (hindrance) return hindrance;
  if (apart(heroOf(game), heart) < ALREADY_THERE) return 'here';

  const land = world.areas[OUTDOORS];
  const from = onTheLand(game, heroOf(game));
  const to = landingIn(game, heart);
  const canEnter = (tile: number): boolean => {
    if (land.solid[tile] !== 0) return false;
    const { x, y } = centreOf(land, tile);
    return isOpenGround(game, OUTDOORS, x, y);
  };
  const tiles = flood(land, [tileAt(land, from.x, from.y)], canEnter)[tileAt(land, to.x, to.y)];
  if (tiles < 0) return 'gate';
  return { region, to, arrives: state.tick + ticksIn((tiles * CORNERS_CUT) / HERO_SPEED) };
}

/** The steps whose deadlines would pass on the way. */
export const missedOnTheWay = ({ state }: Game, { arrives }: Journey): number[] =>
  state.deadlines.filter(({ tick }) => tick <= arrives).map(({ step }) => step);

export function setOut(game: Game, region: number): void {
  const journey = planJourney(game, region);
  if (typeof journey !== 'string') game.state.journey = journey;
}

function arrive(game: Game, { region, to }: Journey, events: GameEvent[]): void {
  const { state } = game;
  const hero = heroOf(game);
  const companions = state.actors.filter((actor) => actor.role === 'cast' && isFollowing(game, actor));
  putAt(hero, to);
  for (const companion of companions) putAt(companion, spotBeside(game, hero, companion, companions));
  keepRoutines(game, { atOnce: true });
  state.journey = null;
  events.push({ type: 'travelled', region });
}

/** One stretch of a journey. The society lives through it, and the plot catches up on arrival. */
export function journeyOn(game: Game, journey: Journey, events: GameEvent[]): void {
  const { state } = game;
  const until = Math.min(journey.arrives, state.tick + TICKS_A_STRETCH);
  const behind: GameEvent[] = [];
  while (state.tick < until) {
    state.tick++;
    runSociety(game, behind);
  }
  events.push(...behind.filter(({ type }) => type !== 'bark' && type !== 'emote'));
  if (state.tick >= journey.arrives) arrive(game, journey, events);
}
