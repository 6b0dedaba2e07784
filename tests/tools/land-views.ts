import { paintScene } from '../../src/art/map/scene.ts';
import { PIXELS_PER_TILE } from '../../src/art/palette.ts';
import { centreOf } from '../../src/core/grid.ts';
import { distance, leastBy } from '../../src/core/maths.ts';
import { shippedPack } from '../../src/pack/pack.ts';
import { squareOf } from '../../src/world/tiling/layout.ts';
import { isWay } from '../../src/world/tiling/stamp.ts';
import { OUTDOORS } from '../../src/world/world.ts';
import { build, crossGraph, land, storyOf } from '../world/worlds.ts';

export const VIEW = { width: 480, height: 270 };

/** What the player would see from a spot, in daylight. `down` is how far down the view the spot is. */
function viewFrom(world, { area, x, y }, down = 0.5, size = VIEW) {
  const left = Math.round(x * PIXELS_PER_TILE - size.width / 2);
  const top = Math.round(y * PIXELS_PER_TILE - size.height * down);
  return paintScene(world, area, shippedPack(), { left, top, ...size });
}

/** An island, a bridge and a dead end in a row, all of one environment. */
function strip(environment, seed, place = 'here') {
  const story = storyOf(`environment of ${place}: ${environment}`, `talk(pilgrim, guide, ${place})`);
  const graph = crossGraph(story, environment, [
    { x: 1, y: 0 },
    { x: 2, y: 0 },
  ]);
  graph.links[1][0] = graph.regions[1].id;
  return build(story, graph, `${seed} ${environment}`);
}

function roadThrough({ areas: [outdoors], graph }, region) {
  const { left, top, width, height } = squareOf(graph.regions[region].cell);
  const roads = [...outdoors.terrain.keys()].filter((tile) => isWay(outdoors.terrain[tile]));
  const middle = { x: left + width / 2, y: top + height / 2 };
  const spots = roads.map((tile) => ({ area: OUTDOORS, ...centreOf(outdoors, tile) }));
  return leastBy(spots, (spot) => distance(spot, middle));
}

/** An environment's island and bridge, then its interior or else its landmark. */
export function viewsOf(environment, seed) {
  const world = strip(environment, seed);
  const [island, third] = world.stages.map(({ centre }) => centre);
  const front = third.area === OUTDOORS ? island : world.doors[0].at;
  return [viewFrom(world, front, 0.65), viewFrom(world, roadThrough(world, 1)), viewFrom(world, third, 0.65)];
}

/** The places that are named for a building, and every room that turns up in them or in a village. */
export function homesOf(seed) {
  const places = ['village', 'town', ...land.designer.namesakes.map(({ words }) => words[0])];
  const worlds = places.map((place) => strip('village', `${seed} ${place}`, place));
  const rooms = new Map();
  for (const world of worlds) {
    for (const [area, { house, left, top, width, height, props }] of world.areas.entries()) {
      const plan = `${width} ${height} ${props.filter(({ kind }) => !['cat', 'crate', 'barrel'].includes(kind)).length}`;
      const middle = { area, x: left + width / 2, y: top + height / 2 - 1 };
      if (house && !rooms.has(plan))
        rooms.set(plan, viewFrom(world, middle, 0.5, { width: 359, height: 210 }));
    }
  }
  return {
    fronts: worlds.map((world) => viewFrom(world, world.stages[0].centre, 0.6)),
    rooms: [...rooms.values()],
  };
}
