import { describe, expect, test } from 'vitest';
import { centreOf, flood } from '../../src/core/grid.ts';
import { distance } from '../../src/core/maths.ts';
import { brokenGuarantee, reachFromStart } from '../../src/world/guarantees.ts';
import { obstaclesOf } from '../../src/world/setpieces/raise.ts';
import { isPassable, Terrain } from '../../src/world/terrain.ts';
import { isWay } from '../../src/world/tiling/stamp.ts';
import { build, crossGraph, ENVIRONMENTS, land, randomGraph, storyOf, tileOf } from './worlds.ts';

const ONE_EVENT = storyOf('talk(Wren, Maud, village)');
const TOUR = storyOf('talk(Wren, Maud, village)', 'talk(Wren, Tam, forest)', 'talk(Wren, Ivo, palace)');
const worlds = ['a', 'b', 'c', 'd'].map((seed) => build(TOUR, randomGraph(TOUR, 12, seed), seed));

const tilesWhere = (area, isWanted) => [...area.solid.keys()].filter(isWanted);

describe('any graph', () => {
  test('is laid out with every guarantee kept', () => {
    expect(worlds.map(brokenGuarantee)).toEqual(worlds.map(() => undefined));
  });

  test('has no walkable outdoor tile that cannot be walked to', () => {
    for (const world of worlds) {
      const [outdoors] = world.areas;
      const isReached = reachFromStart(world);
      const lost = (tile) => !outdoors.solid[tile] && !isReached({ area: 0, ...centreOf(outdoors, tile) });
      expect(tilesWhere(outdoors, lost)).toEqual([]);
    }
  });

  test('has no unseen walls: open ground beside a walker is blocked only by a prop or a fixture', () => {
    for (const {
      setPieces,
      areas: [outdoors],
    } of worlds) {
      const { solid, terrain, width } = outdoors;
      const underProps = new Set();
      for (const { kind, x, y } of outdoors.props) {
        const [wide, deep] = land.props.get(kind).size;
        const corner =
          (Math.ceil(y) - deep - outdoors.top) * width + Math.round(x - wide / 2) - outdoors.left;
        for (let index = 0; index < wide * deep; index++)
          underProps.add(corner + (index % wide) + Math.floor(index / wide) * width);
      }
      for (const { x, y } of setPieces.flatMap((piece) =>
        obstaclesOf(piece, land.setPieces.kinds[piece.kind]),
      ))
        underProps.add((Math.floor(y) - outdoors.top) * width + Math.floor(x) - outdoors.left);
      const isUnseenWall = (tile) =>
        solid[tile] &&
        isPassable(terrain[tile]) &&
        !underProps.has(tile) &&
        [1, -1, width, -width].some((step) => solid[tile + step] === 0);
      expect(tilesWhere(outdoors, isUnseenWall)).toEqual([]);
    }
  });

  test('keeps walkers 16 tiles from the edge, which is all sea', () => {
    for (const {
      areas: [outdoors],
    } of worlds) {
      const { width, height, solid, terrain } = outdoors;
      const inset = (tile) =>
        Math.min(
          tile % width,
          width - 1 - (tile % width),
          Math.floor(tile / width),
          height - 1 - Math.floor(tile / width),
        );
      expect(tilesWhere(outdoors, (tile) => !solid[tile] && inset(tile) < 16)).toEqual([]);
      expect(tilesWhere(outdoors, (tile) => inset(tile) === 0 && terrain[tile] !== Terrain.water)).toEqual(
        [],
      );
    }
  });

  test('can be crossed into every region by road', () => {
    const world = build(ONE_EVENT, crossGraph(ONE_EVENT, 'village'));
    const [outdoors] = world.areas;
    const isRoad = (tile) => !outdoors.solid[tile] && isWay(outdoors.terrain[tile]);
    const steps = flood(outdoors, [tileOf(world, world.start)], isRoad);
    const entered = new Set(
      tilesWhere(outdoors, (tile) => steps[tile] >= 0).map((tile) => world.regionOf[tile]),
    );
    expect(entered.size).toBe(world.graph.regions.length);
  });

  test('gives one world for one seed, and another for another', () => {
    const [world] = worlds;
    const written = (each) =>
      JSON.stringify(each, (_key, value) => (ArrayBuffer.isView(value) ? value.join('') : value));
    expect(written(build(TOUR, world.graph, world.seed))).toBe(written(world));
    expect(build(TOUR, world.graph, 'other').areas[0].solid.join('')).not.toBe(world.areas[0].solid.join(''));
  });

  test('names every region differently', () => {
    for (const { regionNames } of worlds) expect(new Set(regionNames).size).toBe(regionNames.length);
  });
});

test.each(ENVIRONMENTS)(
  'a %s island takes links on every side, and each dead end has a stage',
  (environment) => {
    const world = build(ONE_EVENT, crossGraph(ONE_EVENT, environment));
    const outdoorStages = world.stages.filter((stage) => stage.centre.area === 0);
    expect(outdoorStages.map((stage) => stage.region)).toEqual([0, 1, 2, 3, 4]);
    expect(world.areas.filter(({ house }) => !house).length).toBe(
      land.designer.environments[environment].interior ? 2 : 1,
    );
  },
);

test('a story of one event needs only its island', () => {
  const world = build(ONE_EVENT, crossGraph(ONE_EVENT, 'village', []));
  expect(world.people.map(({ id }) => id)).toEqual(['maud']);
  expect(world.enemies).toEqual([]);
});

describe('the guarantees notice', () => {
  const [sound] = worlds;

  test('a link that is missing from the graph', () => {
    const graph = { ...sound.graph, links: sound.graph.links.slice(1) };
    expect(brokenGuarantee({ ...sound, graph })).toMatch(/touches .* with no link/);
  });

  test('a link that is missing from the tiles', () => {
    const world = build(ONE_EVENT, crossGraph(ONE_EVENT, 'forest'));
    world.graph.links.push(['1,0', '-1,0']);
    expect(brokenGuarantee(world)).toMatch(/linked but do not join/);
  });

  test('a chest that is sealed in', () => {
    const world = structuredClone(sound);
    const { spot } = world.treasures.find(
      ({ spot }) => spot.area === 0 && world.stages.every(({ centre }) => distance(centre, spot) > 8),
    );
    const { solid, width } = world.areas[0];
    for (const step of [1, -1, width, -width]) solid[tileOf(world, spot) + step] = 1;
    expect(brokenGuarantee(world)).toMatch(/a chest .* cannot be walked to/);
  });
});
