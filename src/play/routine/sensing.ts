import { type Bounds, centreOf, flood, tileAt } from '../../core/grid.ts';
import { distance, type Point } from '../../core/maths.ts';
import { footprintOf, kindOf } from '../../world/props.ts';
import { OUTDOORS, type Prop, regionAt, type Spot, type World } from '../../world/world.ts';
import type { Game } from '../game.ts';

/** The tag of whatever can be lived in. */
export const HOUSE = 'house';
const BED = 'bed';

/** In tiles from where someone was placed, each way. */
const SENSING_RANGE = 24;
/** In steps. A longer walk would take most of an hour. */
const LONGEST_WALK = 34;
/** The marks of a stage that nearly every scene uses. */
const BUSIEST_MARKS = 3;

/** A tagged object. */
export interface Fixture {
  tags: readonly string[];
  middle: Point;
  /** Where to stand to use it, best first. */
  stands: Spot[];
  /** Where to go in by. */
  doorstep: Spot;
  /** The fixtures of its room, if it is a house that has one. */
  contents: Fixture[];
}

/** A fixture as one person knows it, with only the stands that they can walk to. */
export interface Sensed {
  fixture: Fixture;
  steps: number;
  stands: Spot[];
  canEnter: boolean;
}

export const keyOf = ({ area, x, y }: Spot): string => `${area} ${Math.floor(x)} ${Math.floor(y)}`;

function contentsOf(game: Game, { x, y }: Prop): Fixture[] {
  const area = game.world.areas.findIndex(({ house }) => house?.x === x && house.y === y);
  return game.world.areas[area]?.props.map((prop) => fixtureOf(game, area, prop)) ?? [];
}

function fixtureOf(game: Game, area: number, prop: Prop): Fixture {
  const kind = kindOf(game.pack.land.props, prop.kind);
  const { width, height } = footprintOf(kind);
  const [left, front] = [Math.round(prop.x - width / 2), Math.ceil(prop.y)];
  const tile = (x: number, y: number): Spot => ({ area, x: x + 0.5, y: y + 0.5 });
  const middle = { x: left + width / 2, y: front - height / 2 };
  const doorstep = tile(left + Math.floor(width / 2), front);
  const before = Array.from({ length: width }, (_, across) => tile(left + across, front)).sort(
    (one, other) => distance(one, doorstep) - distance(other, doorstep),
  );
  // Someone beside a small thing is seen to use it. Beside a building, they would be lost under its eaves.
  const beside = [tile(left - 1, front - 1), tile(left + width, front - 1)];
  const stands = kind.tags.includes('building') ? before : [...beside, ...before];
  const contents = kind.tags.includes(HOUSE) ? contentsOf(game, prop) : [];
  return { tags: kind.tags, middle, stands, doorstep, contents };
}

/** Where to be to use something in a room: in it if it is a bed, and otherwise before it. */
export const placeAt = ({ tags, middle, doorstep }: Fixture): Spot =>
  tags.includes(BED) ? { ...doorstep, ...middle } : doorstep;

/** By region, the fixtures of an area. Indoors, the way out counts as the way home. */
export function fixturesIn(game: Game, area: number): Map<number, Fixture[]> {
  const { world, pack } = game;
  const fixtures = new Map<number, Fixture[]>();
  for (const { spot } of world.locals) fixtures.set(regionAt(world, spot), []);
  for (const prop of world.areas[area].props) {
    if (!pack.land.props.get(prop.kind)?.tags.length) continue;
    const region = regionAt(world, { area, x: prop.x, y: Math.ceil(prop.y) - 1 });
    fixtures.get(region)?.push(fixtureOf(game, area, prop));
  }
  for (const { at } of world.doors) {
    if (at.area === area && area !== OUTDOORS)
      fixtures
        .get(regionAt(world, at))
        ?.push({ tags: [HOUSE], middle: at, stands: [], doorstep: at, contents: [] });
  }
  return fixtures;
}

/** Tiles that daily life leaves to the story and the player. */
export function keptClear({ stages, doors, treasures, items, gates }: World): Set<string> {
  const spots = [
    ...stages.flatMap(({ marks }) => marks.slice(0, BUSIEST_MARKS)),
    // Whoever stood here would be hidden behind the scene's host.
    ...stages.map(({ marks: [first] }) => ({ ...first, y: first.y - 1 })),
    ...doors.flatMap(({ at, to }) => [at, to]),
    ...[...treasures, ...items].map(({ spot }) => spot),
    ...gates.map(({ front }) => front),
  ];
  return new Set(spots.map(keyOf));
}

/** Says how many steps a spot is from a post, or -1. Nobody's day leads through a gate, open or shut. */
function stepsFrom({ areas, gates }: World, post: Spot): (spot: Point) => number {
  const tiles = areas[post.area];
  const side = SENSING_RANGE * 2 + 1;
  const range: Bounds = {
    left: Math.floor(post.x) - SENSING_RANGE,
    top: Math.floor(post.y) - SENSING_RANGE,
    width: side,
    height: side,
  };
  const barred = new Set(
    gates
      .filter(({ area }) => area === post.area)
      .flatMap(({ tiles: { left, top, width } }) =>
        Array.from({ length: width }, (_, across) => tileAt(range, left + across, top)),
      ),
  );
  const steps = flood(range, [tileAt(range, post.x, post.y)], (tile) => {
    const { x, y } = centreOf(range, tile);
    return tiles.solid[tileAt(tiles, x, y)] === 0 && !barred.has(tile);
  });
  return ({ x, y }) => {
    const walk = steps[tileAt(range, x, y)] ?? -1;
    return walk > LONGEST_WALK ? -1 : walk;
  };
}

/** The fixtures within a walk of a post, nearest first. */
export function sense(world: World, post: Spot, fixtures: Fixture[], kept: ReadonlySet<string>): Sensed[] {
  const stepsTo = stepsFrom(world, post);
  return fixtures
    .flatMap((fixture) => {
      const stands = fixture.stands.filter((stand) => stepsTo(stand) >= 0 && !kept.has(keyOf(stand)));
      const canEnter = stepsTo(fixture.doorstep) >= 0;
      if (stands.length === 0 && !canEnter) return [];
      return { fixture, steps: stepsTo(stands[0] ?? fixture.doorstep), stands, canEnter };
    })
    .sort((one, other) => one.steps - other.steps);
}
