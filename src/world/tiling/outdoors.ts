import { Random } from '../../core/random.ts';
import { eraOf } from '../graph.ts';
import { Terrain } from '../terrain.ts';
import { plantAvenues } from './avenues.ts';
import { blendGrounds } from './blend.ts';
import { type Country, forEachLandTile } from './country.ts';
import { closeIn, keepWay } from './enclose.ts';
import { shapeLand } from './landform.ts';
import { firstLinksOf, type Plot } from './layout.ts';
import { noiseOf } from './noise.ts';
import { carveRivers } from './rivers.ts';
import { crossroadsOf, Roads } from './roads.ts';
import { scatter } from './scatter.ts';
import { Flag } from './sheet.ts';
import { addSights, addSignpost } from './sights.ts';
import { type Marker, type Stamping, stamp, tilesMarked } from './stamp.ts';
import { plantThickets } from './thickets.ts';
import { fillPockets, joinPockets, wearAwayLedge } from './tidy.ts';

/** The marks of what was built on a plot. */
export interface Premises {
  plot: Plot;
  stamping: Stamping;
  centrepiece: Marker[];
  yard: Marker[];
  sights: Marker[];
}

const RAGGEDNESS = 6;

/** Shapes the land, builds on it and lays its roads. It is bare until `dressOutdoors`. */
export function buildOutdoors(
  country: Country,
  addSetPieces: (premises: Premises, hub: number) => void,
): Premises[] {
  const { seed, sheet, land, plots } = country;
  shapeLand(country);
  carveRivers(country);
  const ragged = noiseOf(seed, 'ragged', RAGGEDNESS);
  const allPremises = plots.map((plot) => {
    const random = new Random(seed, 'prefabs', plot.region.id);
    return buildOn(country, plot, { props: land.props, environment: plot.environment, random, ragged });
  });

  const hubs = allPremises.map(
    ({ plot, centrepiece }) => tilesMarked(centrepiece, 'stage')[0] ?? crossroadsOf(country, plot),
  );
  const roads = new Roads(country);
  // Older land is finished first, so that a new road goes round what stood there.
  for (const era of new Set(plots.map(({ region }) => eraOf(region)))) {
    const ofEra = allPremises.filter(({ plot }) => eraOf(plot.region) === era);
    for (const premises of ofEra) layRoads(roads, premises, hubs, sheet.width);
    joinPockets(country, roads, hubs, era);
    for (const premises of ofEra) furnishWayside(country, premises, hubs[premises.plot.index]);
    for (const premises of ofEra) addSetPieces(premises, hubs[premises.plot.index]);
  }
  closeIn(country);
  fillPockets(country, hubs);
  forEachLandTile(country, (tile) => {
    if (!(sheet.flags[tile] & Flag.taken)) wearAwayLedge(sheet, tile, Terrain.thicket);
  });
  return allPremises;
}

function layRoads(
  roads: Roads,
  { plot, centrepiece, yard }: Premises,
  hubs: readonly number[],
  rowLength: number,
): void {
  const hub = hubs[plot.index];
  for (const other of plot.linked) {
    // A road to older land is laid from its new end, once the old roads are down.
    const age = eraOf(plot.region) - eraOf(other.region);
    if (age > 0 || (age === 0 && plot.index < other.index)) roads.lay([plot, other], hub, hubs[other.index]);
  }
  const [gate] = tilesMarked(yard, 'gate');
  if (gate !== undefined) roads.lay([plot, plot], gate + rowLength, hub);
  for (const lane of tilesMarked(centrepiece, 'lane')) roads.layIfItFits(plot, lane, hub, Terrain.road);
}

function furnishWayside(country: Country, premises: Premises, hub: number): void {
  const { plot, stamping, centrepiece } = premises;
  if (!plot.centrepiece && firstLinksOf(plot).length > 2) addSignpost(country, hub, stamping.random);
  premises.sights = addSights(country, plot, hub, stamping);
  for (const { tile } of centrepiece) keepWay(country.sheet, tile, hub);
}

function buildOn({ sheet }: Country, plot: Plot, stamping: Stamping): Premises {
  const { site } = plot;
  const [yard, centrepiece] = [plot.yard, plot.centrepiece].map((prefab) => {
    if (!prefab) return [];
    const x = site.left + Math.floor((site.width - prefab.width) / 2);
    const y = prefab === plot.centrepiece ? site.top : site.top + site.height - prefab.height;
    return stamp(sheet, prefab, x, y, stamping);
  });
  return { plot, stamping, centrepiece, yard, sights: [] };
}

/** Adds ground styles, avenues, trees and scatter, all of which keep clear of the tiles that are kept by now. */
export function dressOutdoors(country: Country, groundOf: (style: string) => number): void {
  blendGrounds(country, groundOf);
  plantAvenues(country);
  plantThickets(country);
  scatter(country);
}
