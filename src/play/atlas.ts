import { distance, type Point } from '../core/maths.ts';
import { OUTDOORS, regionAt, type Spot, type World } from '../world/world.ts';
import { apart, spotOf } from './actors.ts';
import type { Atlas } from './atlas-state.ts';
import { isUnseen, restingPose } from './condition.ts';
import type { GameEvent } from './events.ts';
import { findActor, type Game, heroOf } from './game.ts';
import { waypointTo } from './routes.ts';
import { conditionOf } from './surroundings.ts';

/** All in tiles. */
const SQUARE = 6;
const ROUTE_STEP = 5;
const LEAP = 14;
const LANDMARK_IN_SIGHT = 12;
const IN_THE_PICTURE = 8;
const TICKS_BETWEEN_NOTES = 10;

export const blankAtlas = (): Atlas => ({ trodden: {}, revealed: [], found: [], route: [], tableaux: [] });

/** The next chapter keeps the map, and starts its own route and pictures. */
export const atlasHandedOn = (atlas: Atlas): Atlas => structuredClone({ ...atlas, route: [], tableaux: [] });

/** Anything indoors is at its building's door. */
export const onTheLand = (game: Game, spot: Spot): Spot =>
  spot.area === OUTDOORS ? spot : waypointTo(game, { area: OUTDOORS, x: 0, y: 0 }, spot);

/** The open-air stage of an island or a landmark. A plain stretch of road has none. */
export const heartOf = ({ stages }: World, region: number): Spot | undefined =>
  stages.find((stage) => stage.region === region && stage.centre.area === OUTDOORS)?.centre;

export const troddenPoints = ({ trodden }: Atlas): Point[] =>
  Object.keys(trodden).map((key) => {
    const [x, y] = key.split(' ').map(Number);
    return { x, y };
  });

/** Lifts the fog from every region that comes within `radius` tiles of a spot, and gives those that are new. */
export function revealAround(game: Game, spot: Spot, radius: number): number[] {
  const centre = onTheLand(game, spot);
  const { revealed } = game.state.atlas;
  const known = revealed.length;
  const reach = Math.floor(radius / 2) * 2;
  for (let down = -reach; down <= reach; down += 2) {
    for (let across = -reach; across <= reach; across += 2) {
      const near = { area: OUTDOORS, x: centre.x + across, y: centre.y + down };
      const region = distance(near, centre) <= radius ? regionAt(game.world, near) : -1;
      if (region >= 0 && !revealed.includes(region)) revealed.push(region);
    }
  }
  return revealed.slice(known);
}

function noteWhereabouts(game: Game): void {
  const { world, state } = game;
  const { trodden, revealed, found, route } = state.atlas;
  const here = onTheLand(game, heroOf(game));
  const middle = (along: number): number => Math.floor(along / SQUARE) * SQUARE + SQUARE / 2;
  trodden[`${middle(here.x)} ${middle(here.y)}`] = true;

  const point = { x: Math.floor(here.x), y: Math.floor(here.y) };
  const last = route.at(-1)?.at(-1);
  if (!last || distance(last, point) > LEAP) route.push([point]);
  else if (distance(last, point) >= ROUTE_STEP) route[route.length - 1].push(point);

  const { region } = state;
  const heart = found.includes(region) ? undefined : heartOf(world, region);
  if (!heart) return;
  if (world.graph.regions[region].kind !== 'island' && apart(here, heart) > LANDMARK_IN_SIGHT) return;
  found.push(region);
  if (!revealed.includes(region)) revealed.push(region);
}

function noteTableau(game: Game, entry: number, parties: readonly string[]): void {
  const actors = parties.flatMap((id) => (isUnseen(game, id) ? [] : (findActor(game, id) ?? [])));
  if (actors.length === 0) return;
  const people = [...new Set([...actors, heroOf(game)])]
    .filter((actor) => apart(actor, actors[0]) < IN_THE_PICTURE && !isUnseen(game, actor.id))
    .map((actor) => {
      const pose = restingPose(game, actor);
      return {
        id: actor.id,
        spot: spotOf(actor),
        pose: pose === 'down' || pose === 'kneeling' ? pose : ('standing' as const),
      };
    });
  const condition = conditionOf(game, regionAt(game.world, actors[0]));
  game.state.atlas.tableaux.push({ entry, condition, people });
}

/** Notes where the hero has got to, and how the deeds of this tick looked. */
export function keepAtlas(game: Game, events: readonly GameEvent[]): void {
  const { tick, atlas } = game.state;
  if (tick % TICKS_BETWEEN_NOTES === 0 || atlas.route.length === 0) noteWhereabouts(game);
  for (const event of events) {
    if (event.type === 'performed') noteTableau(game, event.entry.id, event.entry.args);
  }
}
