import { forEachBeside, tileAt } from '../core/grid.ts';
import { footholdsOf } from './setpieces/piece.ts';
import { type Gate, OUTDOORS, type Spot, type World } from './world.ts';

const LEAST_MARKS = 8;

/** The first promise about the final tiles that a world breaks, in words. */
export function brokenGuarantee(world: World): string | undefined {
  return brokenBorder(world) ?? brokenWalk(world) ?? brokenGate(world);
}

/** Which spots can be walked to from the start. Stepping on a door always goes through it. */
export function reachFromStart(world: World, shut: readonly Gate[] = []): (spot: Spot) => boolean {
  const { areas } = world;
  const [UNSEEN, REACHED] = [0, 2];
  const tileOf = ({ area, x, y }: Spot): number => tileAt(areas[area], x, y);
  const states = areas.map((area) => area.solid.slice());
  for (const { area, tiles } of shut) {
    const first = tileAt(areas[area], tiles.left, tiles.top);
    states[area].fill(1, first, first + tiles.width);
  }
  const doors = areas.map(() => new Map<number, Spot>());
  for (const { at, to } of world.doors) doors[at.area].set(tileOf(at), to);

  const arrivals = [world.start];
  for (const arrival of arrivals) {
    const state = states[arrival.area];
    const frontier: number[] = [];
    const enter = (tile: number): void => {
      if (state[tile] !== UNSEEN) return;
      state[tile] = REACHED;
      const beyond = doors[arrival.area].get(tile);
      if (beyond) arrivals.push(beyond);
      else frontier.push(tile);
    };
    enter(tileOf(arrival));
    for (let tile = frontier.pop(); tile !== undefined; tile = frontier.pop()) {
      forEachBeside(areas[arrival.area], tile, enter);
    }
  }
  return (spot) => states[spot.area][tileOf(spot)] === REACHED;
}

/** Walkable tiles of two regions share a side if the regions are linked, and not even a corner if not. */
function brokenBorder({ graph, areas, regionOf }: World): string | undefined {
  const { solid, width } = areas[OUTDOORS];
  const indexOf = new Map(graph.regions.map(({ id }, index) => [id, index]));
  const pairOf = (one: number, other: number): number =>
    Math.min(one, other) * graph.regions.length + Math.max(one, other);
  const linked = graph.links.map(([one, other]) =>
    pairOf(indexOf.get(one) as number, indexOf.get(other) as number),
  );
  const allowed = new Set(linked);
  const joined = new Set<number>();
  const offsets = [1, width, width - 1, width + 1];
  for (let tile = solid.indexOf(0); tile >= 0; tile = solid.indexOf(0, tile + 1)) {
    const own = regionOf[tile];
    if (own < 0) return 'a walkable tile belongs to no region.';
    for (const offset of offsets) {
      const other = regionOf[tile + offset];
      if (other === own || other < 0 || solid[tile + offset]) continue;
      if (!allowed.has(pairOf(own, other)))
        return `${graph.regions[own].id} touches ${graph.regions[other].id} with no link.`;
      if (offset === 1 || offset === width) joined.add(pairOf(own, other));
    }
  }
  const unjoined = graph.links.find((_, index) => !joined.has(linked[index]));
  return unjoined && `${unjoined.join(' and ')} are linked but do not join.`;
}

function brokenWalk(world: World): string | undefined {
  if (world.stages.some(({ marks }) => marks.length < LEAST_MARKS)) return 'a stage has too few marks.';
  const spotsOf = (things: readonly { spot: Spot }[]): Spot[] => things.map(({ spot }) => spot);
  const isSolid = ({ area, x, y }: Spot): boolean =>
    world.areas[area].solid[tileAt(world.areas[area], x, y)] !== 0;
  const needed = {
    'a stage': world.stages.flatMap(({ centre, marks }) => [centre, ...marks]),
    'a door': world.doors.flatMap(({ at, to }) => [at, to]),
    'a gate': world.gates.map(({ front }) => front),
    'a person': spotsOf([...world.people, ...world.locals]),
    'an item': spotsOf(world.items),
    'an enemy': spotsOf(world.enemies),
    'a chest': spotsOf(world.treasures),
    'a set piece': world.setPieces.flatMap((piece) => footholdsOf(piece, isSolid)),
  };
  const isReached = reachFromStart(world);
  for (const [what, spots] of Object.entries(needed)) {
    const lost = spots.find((spot) => !isReached(spot));
    if (lost) return `${what} at ${lost.x}, ${lost.y} in area ${lost.area} cannot be walked to.`;
  }
  return undefined;
}

/** With every gate shut, just the stages that lie behind none can be reached. */
function brokenGate(world: World): string | undefined {
  if (world.gates.length === 0) return undefined;
  const isReached = reachFromStart(world, world.gates);
  const wrong = world.stages.find(({ depth, centre }) => isReached(centre) !== (depth === 0));
  return (
    wrong && `shut gates do not part the stages of ${world.graph.regions[wrong.region].id} as they should.`
  );
}
