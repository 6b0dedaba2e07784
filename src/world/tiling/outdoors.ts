import { Random } from '../../core/random.ts';
import { Terrain } from '../terrain.ts';
import { blendGrounds } from './blend.ts';
import { type Country, forEachLandTile } from './country.ts';
import { shapeLand } from './landform.ts';
import type { Plot } from './layout.ts';
import { noiseOf } from './noise.ts';
import { carveRivers } from './rivers.ts';
import { crossroadsOf, Roads } from './roads.ts';
import { scatter } from './scatter.ts';
import { Flag } from './sheet.ts';
import { addSights, addSignpost } from './sights.ts';
import { type Marker, type Stamping, stamp, tilesMarked } from './stamp.ts';
import { plantThickets } from './thickets.ts';
import { settlePockets, wearAwayLedge } from './tidy.ts';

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
export function buildOutdoors(country: Country): Premises[] {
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
  for (const { plot, yard } of allPremises) {
    for (const other of plot.linked) {
      if (plot.index < other.index) roads.lay([plot, other], hubs[plot.index], hubs[other.index]);
    }
    const [gate] = tilesMarked(yard, 'gate');
    if (gate !== undefined) roads.lay([plot], gate + sheet.width, hubs[plot.index]);
  }
  settlePockets(country, roads, hubs);
  forEachLandTile(country, (tile) => {
    if (!(sheet.flags[tile] & Flag.taken)) wearAwayLedge(sheet, tile, Terrain.thicket);
  });

  for (const premises of allPremises) {
    const { plot, stamping } = premises;
    premises.sights = addSights(country, plot, stamping);
    if (!plot.centrepiece && plot.linked.length > 2) addSignpost(country, hubs[plot.index], stamping.random);
  }
  return allPremises;
}

function buildOn({ sheet }: Country, plot: Plot, stamping: Stamping): Premises {
  const { site } = plot;
  const [yard, centrepiece] = [plot.yard, plot.centrepiece].map((prefab) => {
    if (!prefab) return [];
    const x = site.left + Math.floor((site.width - prefab.width) / 2);
    const y = prefab === plot.yard ? site.top : site.top + site.height - prefab.height;
    return stamp(sheet, prefab, { x, y }, stamping);
  });
  return { plot, stamping, centrepiece, yard, sights: [] };
}

/** Adds ground styles, trees and scatter, all of which keep clear of the tiles that are kept by now. */
export function dressOutdoors(country: Country, groundOf: (style: string) => number): void {
  blendGrounds(country, groundOf);
  plantThickets(country);
  scatter(country);
}
