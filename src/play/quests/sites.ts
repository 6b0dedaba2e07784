import { magnitude } from '../../core/maths.ts';
import type { Random } from '../../core/random.ts';
import { regionAt, type Spot } from '../../world/world.ts';
import { apart } from '../actors.ts';
import { doorAt, isOpenGround } from '../footing.ts';
import type { Game } from '../game.ts';
import { routeTo, spotBeside } from '../routes.ts';
import { gatesBarring } from '../stages.ts';
import { conditionOf } from '../surroundings.ts';

/** In tiles: far enough to be a trip, and near enough to be a side trip. */
const SHORTEST_TRIP = 18;
export const LONGEST_TRIP = 90;
const NEAREST_SITES = 3;
/** No two quests play closer together than this. */
const ELBOW_ROOM = 6;
const TRIES = 24;
const SHORT_WAY = 300;

export function isUsable(game: Game, spot: Spot): boolean {
  const region = regionAt(game.world, spot);
  return region >= 0 && conditionOf(game, region) === 'whole' && gatesBarring(game, spot).length === 0;
}

export const isUnclaimed = ({ state }: Game, spot: Spot): boolean =>
  state.quests.every(({ phase, site }) => phase === 'over' || apart(site, spot) > ELBOW_ROOM);

/** Open ground in another region, and off the plot's stages. */
export function siteAwayFrom(game: Game, from: Spot, random: Random): Spot | undefined {
  const { world } = game;
  const sites = [...world.treasures, ...world.locals, ...world.enemies]
    .map(({ spot }) => spot)
    .filter((spot) => apart(from, spot) > SHORTEST_TRIP && apart(from, spot) < LONGEST_TRIP)
    .filter((spot) => regionAt(world, spot) !== regionAt(world, from))
    .filter((spot) => world.stages.every(({ centre }) => apart(centre, spot) > ELBOW_ROOM))
    .filter((spot) => isUsable(game, spot) && isUnclaimed(game, spot))
    .sort((one, other) => apart(from, one) - apart(from, other))
    .slice(0, NEAREST_SITES);
  return sites.length > 0 ? spotBeside(game, random.pick(sites), from) : undefined;
}

export function halfWay(game: Game, from: Spot, to: Spot): Spot {
  const route = from.area === to.area ? routeTo(game, from, to) : null;
  return { ...to, ...route?.[Math.floor(route.length / 2)] };
}

/** Ground about `range` tiles off and a short walk away, or the nearest to that which there is. */
export function spotAround(game: Game, anchor: Spot, range: number, random: Random): Spot {
  for (let attempt = 0; attempt < TRIES; attempt++) {
    const [across, down] = [random.between(-1, 1), random.between(-1, 1)];
    const scale = (range * (1 - attempt / TRIES / 2)) / (magnitude(across, down) || 1);
    const x = Math.floor(anchor.x + across * scale) + 0.5;
    const y = Math.floor(anchor.y + down * scale) + 0.5;
    const isOpen = isOpenGround(game, anchor.area, x, y) && !doorAt(game, anchor.area, x, y);
    if (isOpen && routeTo(game, anchor, { x, y }, SHORT_WAY)) return { area: anchor.area, x, y };
  }
  return spotBeside(game, anchor, anchor);
}
