import { type Bounds, tileAt } from '../../core/grid.ts';
import { leastBy } from '../../core/maths.ts';
import type { Random } from '../../core/random.ts';
import { pickPrefab } from '../land.ts';
import type { Prefab } from '../prefab.ts';
import { Terrain } from '../terrain.ts';
import type { Country } from './country.ts';
import { keepWay } from './enclose.ts';
import type { Plot } from './layout.ts';
import { sealsNothing } from './scatter.ts';
import {
  addProp,
  columnOf,
  Flag,
  grown,
  hasFlag,
  hidesKept,
  mark,
  rowOf,
  someTile,
  standing,
  walkFrom,
} from './sheet.ts';
import { type Marker, type Stamping, stamp, withoutDoor } from './stamp.ts';

const SIGHTS_PER_BRIDGE = 4;
const TRIES = 80;
/** Sights keep this far apart, so that each screen has its own. */
const SPACING = 5;
const NEAR_ROAD = 4;
/** The rows north of a sight that its trees and roofs may hide. */
const SIGHT_HEIGHT = 2;

/** Sets small prefabs by the wayside, wherever there is room. */
export function addSights(country: Country, plot: Plot, hub: number, stamping: Stamping): Marker[] {
  const { sheet } = country;
  const { random } = stamping;
  const names = random.shuffled(plot.environment.sights);
  const markers: Marker[] = [];
  let wanted = plot.centrepiece ? 1 : SIGHTS_PER_BRIDGE;
  for (const name of names) {
    const prefab = withoutDoor(pickPrefab(country.land, [name], random));
    const room = findRoom(country, plot, prefab, random);

    if (!room || !keepWay(sheet, tileAt(sheet, room.left - 1, room.top - 1), hub)) continue;
    mark(sheet, room, sheet.flags, Flag.planned);
    markers.push(...stamp(sheet, prefab, room.left, room.top, stamping));
    if (--wanted === 0) break;
  }
  return markers;
}

/** Bare ground with a walkable ring round it, so that the sight cannot block a way. */
function findRoom(
  { sheet, owner }: Country,
  plot: Plot,
  { width, height }: Prefab,
  random: Random,
): Bounds | undefined {
  const isUsed = (tile: number): boolean =>
    sheet.flags[tile] !== 0 || sheet.terrain[tile] !== Terrain.ground || owner[tile] !== plot.index;
  const isClosed = (tile: number): boolean =>
    sheet.solid[tile] === 1 || (sheet.flags[tile] & Flag.breached) !== 0;
  const rooms: Bounds[] = [];
  for (let attempt = 0; attempt < TRIES; attempt++) {
    const left = plot.square.left + random.below(plot.square.width - width);
    const top = plot.square.top + random.below(plot.square.height - height);
    const room = { left, top, width, height };
    if (someTile(sheet, room, isUsed) || someTile(sheet, grown(room, 1), isClosed)) continue;
    const behind = { left: left - 1, top: top - SIGHT_HEIGHT, width: width + 2, height: SIGHT_HEIGHT };
    if (hasFlag(sheet, behind, Flag.kept)) continue;
    if (!hasFlag(sheet, grown(room, SPACING), Flag.planned)) rooms.push(room);
  }
  const isByRoad = (room: Bounds): boolean =>
    someTile(sheet, grown(room, NEAR_ROAD), (tile) => sheet.terrain[tile] === Terrain.road);
  return leastBy(rooms, (room) => (isByRoad(room) ? 0 : 1));
}

export function addSignpost({ sheet, land }: Country, fork: number, random: Random): void {
  for (const tile of walkFrom(sheet, fork, (beside) => !sheet.solid[beside], NEAR_ROAD).keys()) {
    const post = standing(land.props, land.designer.signpost, columnOf(sheet, tile), rowOf(sheet, tile));
    if (sheet.flags[tile] !== 0 || hidesKept(sheet, post) || !sealsNothing(sheet, post.footprint)) continue;
    addProp(sheet, post, random, true);
    return;
  }
}
