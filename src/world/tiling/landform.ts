import { type Bounds, SIDES } from '../../core/grid.ts';
import { leastBy, magnitude } from '../../core/maths.ts';
import type { Environment } from '../designer.ts';
import { Terrain } from '../terrain.ts';
import { type Borders, bordersOf } from './borders.ts';
import { type Country, type District, forEachLandTile } from './country.ts';
import { CELL, gapTo, type Plot } from './layout.ts';
import { levelFor, type Noise, noiseOf, Sampled } from './noise.ts';
import { Flag, forEachTile, setTerrain } from './sheet.ts';

const HALF = CELL / 2;
const [EAST, SOUTH, WEST, NORTH] = SIDES.keys();
/** The radius to which a region's closed corners are rounded. */
const ROUNDING = 13;
/** How far a border reaches into a region: its mean, and how much it swells and frays. */
const THICKNESS = { mean: 5.2, swell: 2.6, fray: 0.8 };
/** A site keeps a ring of open land wide enough for a road, and owns a little more to hold its border. */
const SITE_RING = 3;
const SITE_CLAIM = 4.3;
/** Ponds, copses and outcrops dwindle over this many tiles towards a prefab. */
const SITE_CALM = 4;

/** Each region raises the land round a rounded square, by 1 at its edge and nothing at `reach`. */
const RISE = { straight: 6, radius: 10, reach: 30 };
const SEA_LEVEL = { mean: 0.58, swell: 0.2, fray: 0.03 };
/** Heights above the sea. Only an environment with a beach opens on it: other waters have a wooded rim. */
const HEIGHT = { deep: -0.1, beach: 0.08, rim: 0.26 };

interface Noises {
  thickness: Noise;
  fray: Noise;
  patch: Noise;
  copse: Noise;
  coast: Noise;
  border: Borders;
}

/** Gives every tile its owner and its natural terrain: open land, borders, wilderness, beach and sea. */
export function shapeLand(country: Country): void {
  const { seed } = country;
  const noises: Noises = {
    thickness: noiseOf(seed, 'thickness', 27),
    fray: noiseOf(seed, 'fray', 9),
    patch: noiseOf(seed, 'patch', 21),
    copse: noiseOf(seed, 'copse', 15),
    coast: noiseOf(seed, 'coast', 48),
    border: bordersOf(seed),
  };
  for (const district of country.districts) shapeDistrict(country, noises, district);
  closeSeams(country);
}

function shapeDistrict(country: Country, noises: Noises, { square, plot: resident, near }: District): void {
  const { sheet, owner, likeness, warp, plotInCell } = country;
  const [warpX, warpY] = [new Sampled(square, warp.x), new Sampled(square, warp.y)];
  const swell = new Sampled(square, noises.thickness);
  const heights = new Sampled(square, (x, y, sample) => {
    const warpedX = x + warpX.samples[sample];
    const warpedY = y + warpY.samples[sample];
    let height = -SEA_LEVEL.mean - SEA_LEVEL.swell * noises.coast(x, y);
    for (const plot of near) {
      const gap = Math.min(gapToCore(plot, warpedX, warpedY), gapTo(plot.site, x, y) - SITE_RING);
      height += Math.max(0, 1 - gap / RISE.reach);
    }
    return height;
  });

  forEachTile(sheet, square, (tile, x, y) => {
    const broadHeight = heights.at(x, y);
    if (broadHeight < HEIGHT.deep) return;
    const warpedX = x + warpX.at(x, y);
    const warpedY = y + warpY.at(x, y);
    const isClaimed = resident && gapTo(resident.site, x, y) < SITE_CLAIM;
    const plot = isClaimed ? resident : plotInCell(Math.floor(warpedX / CELL), Math.floor(warpedY / CELL));
    const fray = noises.fray(x, y);
    const thickness = THICKNESS.mean + THICKNESS.swell * swell.at(x, y) + THICKNESS.fray * fray;
    const room = plot
      ? Math.max(
          clearanceIn(plot.square, plot.openSides, warpedX, warpedY) - thickness,
          SITE_RING + 1 + fray - gapTo(plot.site, x, y),
        )
      : Number.NEGATIVE_INFINITY;
    const height = broadHeight + SEA_LEVEL.fray * fray;
    if (height < HEIGHT.beach && room < -SITE_RING) {
      // The outer beach is only to be looked at, so it stays solid.
      if (height > 0 && hasOuterBeach(plot ?? nearestOf(near, warpedX, warpedY)))
        sheet.terrain[tile] = Terrain.shore;
      return;
    }
    const { index, environment } = plot ?? nearestOf(near, warpedX, warpedY);
    likeness[tile] = index;
    if (plot) owner[tile] = index;
    if (
      plot?.firstSides &&
      room > 0 &&
      clearanceIn(plot.square, plot.firstSides, warpedX, warpedY) <= thickness
    )
      sheet.flags[tile] |= Flag.breached;
    if (plot && room > 0) setTerrain(sheet, tile, openTerrain(plot, noises, room, x, y));
    else
      setTerrain(
        sheet,
        tile,
        closedTerrain(environment, noises.border(environment, x + fray, y - fray), height),
      );
  });
}

/** A shore environment's beach is within it, where it can be walked on. */
const hasOuterBeach = (plot: Plot): boolean => plot.environment.beach === 0;

/** How far a warped position lies inside its plot's closed sides. Corners are always closed. */
function clearanceIn(square: Bounds, openSides: readonly boolean[], x: number, y: number): number {
  const across = x - square.left - HALF;
  const down = y - square.top - HALF;
  const toSideX = HALF - Math.abs(across);
  const toSideY = HALF - Math.abs(down);
  const wallX = openSides[across > 0 ? EAST : WEST] ? CELL : toSideX;
  const wallY = openSides[down > 0 ? SOUTH : NORTH] ? CELL : toSideY;
  const isInCorner = wallX < ROUNDING && wallY < ROUNDING;
  const toWall = isInCorner
    ? ROUNDING - magnitude(ROUNDING - wallX, ROUNDING - wallY)
    : Math.min(wallX, wallY);
  return Math.min(toWall, magnitude(toSideX, toSideY) - 1);
}

function gapToCore({ square }: Plot, x: number, y: number): number {
  const across = Math.max(Math.abs(x - square.left - HALF) - RISE.straight, 0);
  const down = Math.max(Math.abs(y - square.top - HALF) - RISE.straight, 0);
  return magnitude(across, down) - RISE.radius;
}

const nearestOf = (plots: readonly Plot[], x: number, y: number): Plot =>
  leastBy(plots, (plot) => gapToCore(plot, x, y)) as Plot;

function closedTerrain({ beach }: Environment, border: number, height: number): number {
  return border === Terrain.water && beach === 0 && height < HEIGHT.rim ? Terrain.thicket : border;
}

/** About how much a patch's noise falls in one tile. */
const PATCH_SLOPE = 0.06;

function openTerrain(
  { environment, site, centrepiece }: Plot,
  noises: Noises,
  room: number,
  x: number,
  y: number,
): number {
  const { patches, beach } = environment;
  if (room < beach && noises.border(environment, x, y) === Terrain.water) return Terrain.shore;
  const pastRing = gapTo(site, x, y) - SITE_RING;
  if (pastRing < 0) return Terrain.ground;
  const calm = Math.max(0, 1 - pastRing / (centrepiece ? SITE_CALM : 1)) / 2;
  const patch = noises.patch(x, y);
  const aboveWater = levelFor(patches.water) + calm - patch;
  if (aboveWater < 0) return Terrain.water;
  if (patches.water > 0 && aboveWater < beach * PATCH_SLOPE) return Terrain.shore;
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
    for (let side = 0; side < around.length; side++) {
      const other = owner[tile + around[side]];
      if (other === own || (other >= 0 && plots[own].linked.includes(plots[other]))) continue;
      sheet.flags[tile] |= Flag.seam;
      if (!sheet.solid[tile]) setTerrain(sheet, tile, Terrain.thicket);
      return;
    }
  });
}
