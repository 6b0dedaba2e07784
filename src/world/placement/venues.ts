import type { Bounds } from '../../core/grid.ts';
import { Random } from '../../core/random.ts';
import { buildInterior } from '../tiling/interior.ts';
import type { Plot } from '../tiling/layout.ts';
import type { Premises } from '../tiling/outdoors.ts';
import { columnOf, rowOf, type Sheet, spotOf } from '../tiling/sheet.ts';
import { type Marker, tilesMarked } from '../tiling/stamp.ts';
import type { Door, Spot, Stage } from '../world.ts';
import { doorsBetween, openHouses } from './houses.ts';
import { makeStage } from './stages.ts';
import type { Works } from './works.ts';

/** A gate before the story gives it a key. */
interface Gateway {
  area: number;
  tiles: Bounds;
  front: Spot;
}

/** All that a region offers the story. */
export interface Venue {
  plot: Plot;
  /** Only a bridge that is passed through has none. */
  outdoorStage: Stage | null;
  /** The stage behind each number of gates, from none. */
  stages: Stage[];
  gateways: Gateway[];
  doors: Door[];
  /** Where its prefabs would have people. */
  posts: { spot: Spot; trade?: string }[];
  /** Chests that reward a gate or a side path. */
  hoards: Spot[];
  /** Other good places for a chest. */
  caches: Spot[];
}

/** Turns a plot's marks into stages, gates and doors, and builds its interiors. */
export function openVenue(works: Works, premises: Premises, gates: number): Venue {
  const venue = openPlace(works, premises, gates);
  const { doors, caches } = openHouses(works, premises);
  venue.doors.push(...doors);
  venue.caches.push(...caches);
  return venue;
}

function openPlace(works: Works, premises: Premises, gates: number): Venue {
  const { sheet, land } = works.country;
  const { plot, centrepiece, yard, sights } = premises;
  const venue: Venue = {
    plot,
    outdoorStage: null,
    stages: [],
    gateways: [],
    doors: [],
    posts: [],
    hoards: [],
    caches: [],
  };
  const isIsland = plot.region.kind === 'island';
  noteMarks(venue, sheet, sights, venue.caches);
  noteMarks(venue, sheet, centrepiece, isIsland ? venue.caches : venue.hoards);
  if (!plot.centrepiece) return venue;

  venue.outdoorStage = makeStage(sheet, tilesMarked(centrepiece, 'stage')[0], plot.index, 0);
  const { interior } = plot.environment;
  if (isIsland && interior) {
    addInterior(works, venue, premises, { name: interior, door: tilesMarked(centrepiece, 'door')[0], gates });
    return venue;
  }
  venue.stages.push(venue.outdoorStage);
  if (gates === 0) return venue;

  const bars = tilesMarked(yard, 'gate');
  const tiles = { left: columnOf(sheet, bars[0]), top: rowOf(sheet, bars[0]), width: bars.length, height: 1 };
  venue.gateways.push(gatewayAt(sheet, tiles));
  addRoom(venue, sheet, yard);
  if (gates > 1)
    addInterior(works, venue, premises, {
      name: land.designer.vault,
      door: tilesMarked(yard, 'door')[0],
      gates: gates - 1,
    });
  return venue;
}

function addInterior(
  works: Works,
  venue: Venue,
  { plot, stamping }: Premises,
  { name, door, gates }: { name: string; door: number; gates: number },
): void {
  const { sheet: outdoors, land, seed } = works.country;
  const style = land.designer.interiors[name];
  const order = { style, area: works.sheets.length, region: plot.index, chambers: gates };
  const [plans, random] = ['rooms', 'furniture'].map((stream) => new Random(seed, stream, plot.region.id));
  const { sheet, rooms, exit, gates: bars } = buildInterior(land, order, plans, { ...stamping, random });
  sheet.ground.fill(works.groundOf(style.ground));
  works.sheets.push(sheet);
  venue.doors.push(...doorsBetween(outdoors, door, sheet, exit));
  venue.gateways.push(...bars.map((tiles) => gatewayAt(sheet, tiles)));
  // Under a yard, the hall only leads on: the yard itself is the stage at that depth.
  for (const room of rooms.slice(venue.stages.length > 0 ? 1 : 0)) addRoom(venue, sheet, room);
}

function addRoom(venue: Venue, sheet: Sheet, markers: Marker[]): void {
  const depth = venue.stages.length;
  venue.stages.push(makeStage(sheet, tilesMarked(markers, 'stage')[0], venue.plot.index, depth));
  noteMarks(venue, sheet, markers, depth > 0 ? venue.hoards : venue.caches);
}

function noteMarks(venue: Venue, sheet: Sheet, markers: Marker[], chests: Spot[]): void {
  for (const { mark, tile, trade } of markers) {
    if (mark === 'local') venue.posts.push({ spot: spotOf(sheet, tile), trade });
    if (mark === 'chest') chests.push(spotOf(sheet, tile));
  }
}

function gatewayAt({ index: area }: Sheet, tiles: Bounds): Gateway {
  return {
    area,
    tiles,
    front: { area, x: tiles.left + Math.floor(tiles.width / 2) + 0.5, y: tiles.top + 1.5 },
  };
}
