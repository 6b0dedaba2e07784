import { SIDES } from '../../core/grid.ts';
import { clamp, distance, leastBy, lerp, magnitude, type Point } from '../../core/maths.ts';
import { Random } from '../../core/random.ts';
import { eraOf } from '../graph.ts';
import { Terrain } from '../terrain.ts';
import type { Country } from './country.ts';
import { CELL, gapTo, type Plot } from './layout.ts';
import { type Noise, noiseOf } from './noise.ts';
import { forEachTile, grown, setTerrain } from './sheet.ts';

const SPRING_RADIUS = 4;
const RIVER_RADIUS = 1.9;
const MEANDER = 7.5;
const BENDS_PER_CELL = 6;
/** The middle of a river keeps this far from a prefab, and its water the second figure. */
const BERTH = 6;
const DRY_RING = 3;

/** Runs rivers from springs to the sea. They go from corner to corner of the cells, and so miss the places. */
export function carveRivers(country: Country): void {
  const { seed, plots } = country;
  const drift = { x: noiseOf(seed, 'meander x', 30), y: noiseOf(seed, 'meander y', 30) };
  const swell = noiseOf(seed, 'swell', 17);
  const watered = new Set<string>();
  for (const { region, environment } of plots) {
    const random = new Random(seed, 'river', region.id);
    if (!random.chance(environment.springs)) continue;
    const spring = { x: region.cell.x + random.below(2), y: region.cell.y + random.below(2) };
    const then = asItWas(country, eraOf(region));
    const whole = courseFrom(then, spring, watered, random);
    const older = asItWas(country, eraOf(region) - 1);
    const trespass = whole.findIndex(
      ({ x, y }) => plotsAround(older, { x: x / CELL, y: y / CELL }).length > 0,
    );
    const corners = trespass < 0 ? whole : whole.slice(0, trespass);
    if (corners.length < 2) continue;
    const course = rounded(rounded(meandering(country, rounded(corners), drift)));
    flow(country, course[0], SPRING_RADIUS);
    for (const point of filledIn(course, 1))
      flow(country, point, RIVER_RADIUS + 0.5 * swell(point.x, point.y));
  }
}

/** The country of some era. A river keeps the course that it took then, and keeps out of older land. */
function asItWas(country: Country, era: number): Country {
  const plotInCell = (column: number, row: number): Plot | undefined => {
    const plot = country.plotInCell(column, row);
    return plot && eraOf(plot.region) <= era ? plot : undefined;
  };
  return { ...country, plotInCell };
}

const plotsAround = ({ plotInCell }: Country, { x, y }: Point): Plot[] =>
  [plotInCell(x - 1, y - 1), plotInCell(x, y - 1), plotInCell(x - 1, y), plotInCell(x, y)].flatMap(
    (plot) => plot ?? [],
  );

/** The corners that a river passes, in tiles, until it meets the sea or another river. */
function courseFrom(country: Country, spring: Point, watered: Set<string>, random: Random): Point[] {
  // It sets off inland, so that it has some country to cross.
  const inland = (side: Point): number =>
    plotsAround(country, { x: spring.x + side.x, y: spring.y + side.y }).length + Math.abs(side.y) * 0.5;
  const ahead = leastBy(random.shuffled(SIDES), (side) => -inland(side)) as Point;
  const corners: Point[] = [];
  for (let corner = spring; ; ) {
    corners.push({ x: corner.x * CELL, y: corner.y * CELL });
    const key = `${corner.x} ${corner.y}`;
    if (watered.has(key) || plotsAround(country, corner).length === 0) return corners;
    watered.add(key);
    const veer = random.whole(-1, 1);
    const slanted = { x: corner.x + ahead.x + veer * ahead.y, y: corner.y + ahead.y + veer * ahead.x };
    const crossed = country.plotInCell(Math.min(corner.x, slanted.x), Math.min(corner.y, slanted.y));
    corner = crossed?.centrepiece ? { x: corner.x + ahead.x, y: corner.y + ahead.y } : slanted;
  }
}

const between = (from: Point, to: Point, share: number): Point => ({
  x: lerp(from.x, to.x, share),
  y: lerp(from.y, to.y, share),
});

/** Cuts every corner of a line. */
function rounded(line: Point[]): Point[] {
  const cut = line
    .slice(1)
    .flatMap((to, index) => [between(line[index], to, 0.25), between(line[index], to, 0.75)]);
  return [line[0], ...cut, line[line.length - 1]];
}

function filledIn(line: Point[], spacing: number): Point[] {
  return line.slice(1).flatMap((to, index) => {
    const count = Math.ceil(distance(line[index], to) / spacing);
    return Array.from({ length: count }, (_, step) => between(line[index], to, (step + 1) / count));
  });
}

const builtPlotAt = ({ plotInCell }: Country, x: number, y: number): Plot | undefined => {
  const plot = plotInCell(Math.floor(x / CELL), Math.floor(y / CELL));
  return plot?.centrepiece ? plot : undefined;
};

function meandering(country: Country, line: Point[], drift: { x: Noise; y: Noise }): Point[] {
  return [line[0], ...filledIn(line, CELL / BENDS_PER_CELL)].map((point) => {
    const x = point.x + MEANDER * drift.x(point.x, point.y);
    const y = point.y + MEANDER * drift.y(point.x, point.y);
    const plot = builtPlotAt(country, x, y);
    if (!plot || gapTo(plot.site, x, y) >= BERTH) return { x, y };
    const { left, top, width, height } = grown(plot.site, BERTH);
    const [inX, inY] = [clamp(x, left, left + width), clamp(y, top, top + height)];
    const exits = [
      { x: left, y: inY },
      { x: left + width, y: inY },
      { x: inX, y: top },
      { x: inX, y: top + height },
    ];
    return leastBy(exits, (exit) => distance(exit, point)) as Point;
  });
}

function flow(country: Country, centre: Point, radius: number): void {
  const middle = { left: Math.floor(centre.x), top: Math.floor(centre.y), width: 1, height: 1 };
  forEachTile(country.sheet, grown(middle, Math.ceil(radius)), (tile, x, y) => {
    if (magnitude(x + 0.5 - centre.x, y + 0.5 - centre.y) > radius) return;
    const plot = builtPlotAt(country, x, y);
    if (!plot || gapTo(plot.site, x, y) >= DRY_RING) setTerrain(country.sheet, tile, Terrain.water);
  });
}
