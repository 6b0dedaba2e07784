import { SIDES } from '../../core/grid.ts';
import { clamp, magnitude } from '../../core/maths.ts';
import type { Environment } from '../designer.ts';
import { Terrain } from '../terrain.ts';
import { type Country, type District, forEachLandTile } from './country.ts';
import { CELL, gapTo, type Plot } from './layout.ts';
import { levelFor, type Noise, noiseOf } from './noise.ts';
import { Flag, forEachTile, setTerrain } from './sheet.ts';

const HALF = CELL / 2;
const [EAST, SOUTH, WEST, NORTH] = SIDES.keys();
/** The radius to which a region's closed corners are rounded. */
const ROUNDING = 13;
/** A site keeps a ring of open land wide enough for a road, and owns a little more to hold its border. */
const SITE_RING = 3;
const SITE_CLAIM = 4.3;
/** How far from a region its pull on the coastline fades to nothing. */
const COAST_REACH = 30;
/** Land rises out of the sea where the regions' pulls add up to about this. */
const SEA_LEVEL = 0.58;
const BEACH_RISE = 0.08;

type Noises = Record<'thickness' | 'fray' | 'border' | 'patch' | 'copse' | 'coast', Noise>;

/** Gives every tile its owner and its natural terrain: open land, borders, wilderness, beach and sea. */
export function shapeLand(country: Country): void {
  const { seed, sheet, districts } = country;
  const noises: Noises = {
    thickness: noiseOf(seed, 'thickness', 27),
    fray: noiseOf(seed, 'fray', 9),
    border: noiseOf(seed, 'border', 60),
    patch: noiseOf(seed, 'patch', 21),
    copse: noiseOf(seed, 'copse', 15),
    coast: noiseOf(seed, 'coast', 48),
  };
  for (const district of districts) {
    forEachTile(sheet, district.square, (tile, x, y) => shapeTile(country, noises, district, tile, x, y));
  }
  closeSeams(country);
}

function shapeTile(
  country: Country,
  noises: Noises,
  district: District,
  tile: number,
  x: number,
  y: number,
): void {
  const { sheet } = country;
  const shift = country.warp(x, y);
  const [warpedX, warpedY] = [x + shift.x, y + shift.y];
  const isClaimed = district.plot && gapTo(district.plot.site, x, y) < SITE_CLAIM;
  const plot = isClaimed
    ? district.plot
    : country.plotInCell(Math.floor(warpedX / CELL), Math.floor(warpedY / CELL));
  const fray = noises.fray(x, y);

  let room = Number.NEGATIVE_INFINITY;
  if (plot) {
    const siteGap = gapTo(plot.site, x, y);
    const thickness = 5.2 + 2.6 * noises.thickness(x, y) + 0.8 * fray;
    room = Math.max(clearanceIn(plot, warpedX, warpedY) - thickness, SITE_RING + 1.2 * (fray + 1) - siteGap);
    country.owner[tile] = country.likeness[tile] = plot.index;
    if (room > 0) {
      setTerrain(sheet, tile, openTerrain(plot.environment, noises, room, siteGap, x, y));
      return;
    }
  }

  let [nearest, nearestGap, height] = [district.near[0], Number.POSITIVE_INFINITY, 0];
  for (const near of district.near) {
    const gap = Math.min(gapToCore(near, warpedX, warpedY), gapTo(near.site, x, y) - SITE_RING);
    height += Math.max(0, 1 - gap / COAST_REACH);
    if (gap < nearestGap) [nearest, nearestGap] = [near, gap];
  }
  nearest = plot ?? nearest;
  country.likeness[tile] = nearest.index;
  if (height === 0) return;
  height -= SEA_LEVEL + 0.2 * noises.coast(x, y) + 0.03 * fray;
  const border = borderTerrain(nearest.environment, noises.border(x, y) + 0.08 * fray);
  if (height >= BEACH_RISE || room > -SITE_RING) {
    setTerrain(sheet, tile, border);
    return;
  }
  // The outer beach is only to be looked at, so it stays solid.
  country.owner[tile] = -1;
  if (height > 0 && border !== Terrain.water) sheet.terrain[tile] = Terrain.shore;
}

/** How far a warped position lies inside its plot's closed sides. Corners are always closed. */
function clearanceIn({ square, openSides }: Plot, x: number, y: number): number {
  const [across, down] = [x - square.left - HALF, y - square.top - HALF];
  const [toSideX, toSideY] = [HALF - Math.abs(across), HALF - Math.abs(down)];
  const wallX = openSides[across > 0 ? EAST : WEST] ? CELL : toSideX;
  const wallY = openSides[down > 0 ? SOUTH : NORTH] ? CELL : toSideY;
  const isInCorner = wallX < ROUNDING && wallY < ROUNDING;
  const toWall = isInCorner
    ? ROUNDING - magnitude(ROUNDING - wallX, ROUNDING - wallY)
    : Math.min(wallX, wallY);
  return Math.min(toWall, magnitude(toSideX, toSideY) - 1);
}

/** The distance from a warped position to a rounded square a little inside a plot's cell. */
function gapToCore({ square }: Plot, x: number, y: number): number {
  const [straight, radius] = [6, 10];
  const across = Math.max(Math.abs(x - square.left - HALF) - straight, 0);
  const down = Math.max(Math.abs(y - square.top - HALF) - straight, 0);
  return magnitude(across, down) - radius;
}

function borderTerrain({ borders: { water, thicket, cliff } }: Environment, noise: number): number {
  const share = clamp(0.5 + 0.62 * noise, 0, 0.999) * (water + thicket + cliff);
  if (share < water) return Terrain.water;
  return share < water + thicket ? Terrain.thicket : Terrain.cliff;
}

function openTerrain(
  environment: Environment,
  noises: Noises,
  room: number,
  siteGap: number,
  x: number,
  y: number,
): number {
  const { patches, beach } = environment;
  if (room < beach && borderTerrain(environment, noises.border(x, y)) === Terrain.water) return Terrain.shore;
  if (siteGap < SITE_RING) return Terrain.ground;
  // Patches dwindle towards a site, rather than stop in a straight line.
  const calm = Math.max(0, 1 - (siteGap - SITE_RING) / 4) * 0.6;
  const patch = noises.patch(x, y);
  const aboveWater = levelFor(patches.water) + calm - patch;
  if (aboveWater < 0) return Terrain.water;
  if (patches.water > 0 && aboveWater < beach * 0.06) return Terrain.shore;
  if (-patch > levelFor(patches.cliff) + calm) return Terrain.cliff;
  return noises.copse(x, y) > levelFor(patches.thicket) + calm ? Terrain.thicket : Terrain.ground;
}

/** Closes every tile that touches, even by a corner, land that its region is not linked to. */
function closeSeams(country: Country): void {
  const { sheet, owner, plots } = country;
  const { width } = sheet;
  const around = [1, width + 1, width, width - 1, -1, -width - 1, -width, -width + 1];
  forEachLandTile(country, (tile) => {
    const own = owner[tile];
    if (own < 0) return;
    for (const offset of around) {
      const other = owner[tile + offset];
      if (other === own || (other >= 0 && plots[own].linked.includes(plots[other]))) continue;
      sheet.flags[tile] |= Flag.seam;
      if (!sheet.solid[tile]) setTerrain(sheet, tile, Terrain.thicket);
      return;
    }
  });
}
