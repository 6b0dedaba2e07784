import { type Bounds, SIDES, tileAt } from '../../core/grid.ts';
import { magnitude, type Point } from '../../core/maths.ts';
import { Random } from '../../core/random.ts';
import { wordsOf } from '../../story/names.ts';
import type { Environment } from '../designer.ts';
import { eraOf, type Region, type WorldGraph } from '../graph.ts';
import { type Land, pickPrefab } from '../land.ts';
import type { Prefab } from '../prefab.ts';
import { type Noise, noiseOf } from './noise.ts';
import { boundsAround, grown, whole } from './sheet.ts';
import { withoutDoor } from './stamp.ts';

/** The tiles along one side of a cell of the layout grid. */
export const CELL = 40;
/** The furthest that warping carries a plot's land out of its square. */
export const MOST_WARP = 10;

/** How far a crossroads strays from the middle of its cell. */
const HUB_STRAY = 4;
/** Room for a road between a place and its yard. */
const YARD_GAP = 2;

/** A region and the room set aside for it. */
export interface Plot {
  index: number;
  region: Region;
  environment: Environment;
  linked: Plot[];
  /** Whether each of `SIDES` is linked. */
  openSides: boolean[];
  /** The sides that were open when it was made, if it has gained a link since. */
  firstSides?: boolean[];
  /** Its cell before warping. */
  square: Bounds;
  /** An island's place, or a dead end's landmark. */
  centrepiece: Prefab | null;
  /** Stands south of the centrepiece, when the place has a gate outdoors. */
  yard: Prefab | null;
  /** Land that is always open and its own: the prefabs', or a crossroads. */
  site: Bounds;
}

export interface Layout {
  plots: Plot[];
  /** In cells, with a ring of empty ones for the coast and the sea. */
  cells: Bounds;
  plotInCell(column: number, row: number): Plot | undefined;
  /** Added to a tile's position before its cell is looked up, so that no border is straight. */
  warp: { x: Noise; y: Noise };
}

/** The plots that it was linked to when it was made. Later links do not change what stands on it. */
export const firstLinksOf = ({ linked, region }: Plot): Plot[] =>
  linked.filter((other) => eraOf(other.region) <= eraOf(region));

export const squareOf = ({ x, y }: Point): Bounds => ({
  left: whole(x * CELL),
  top: whole(y * CELL),
  width: CELL,
  height: CELL,
});

/** How far a tile lies outside a rectangle of tiles. */
export function gapTo({ left, top, width, height }: Bounds, x: number, y: number): number {
  return magnitude(Math.max(left - x, 0, x - left - width + 1), Math.max(top - y, 0, y - top - height + 1));
}

function warpOf(seed: string, axis: string): Noise {
  const [broad, fine] = [noiseOf(seed, `warp ${axis}`, 75), noiseOf(seed, `ripple ${axis}`, 24)];
  return (x, y) => MOST_WARP * (0.8 * broad(x, y) + 0.2 * fine(x, y));
}

/** `gatesIn` says how many gates a region has. */
export function layOut(
  graph: WorldGraph,
  land: Land,
  seed: string,
  gatesIn: (region: Region) => number,
): Layout {
  const plots = graph.regions.map((region, index): Plot => {
    const environment = land.designer.environments[region.environment];
    const square = squareOf(region.cell);
    return {
      index,
      region,
      environment,
      linked: [],
      openSides: [],
      square,
      centrepiece: null,
      yard: null,
      site: square,
    };
  });
  const indexOf = new Map(plots.map((plot) => [plot.region.id, plot.index]));
  for (const link of graph.links) {
    const [one, other] = link.map((id) => plots[indexOf.get(id) as number]);
    one.linked.push(other);
    other.linked.push(one);
  }
  const warp = { x: warpOf(seed, 'x'), y: warpOf(seed, 'y') };
  for (const plot of plots) {
    const { x, y } = plot.region.cell;
    const sidesTo = (others: readonly Plot[]): boolean[] =>
      SIDES.map((side) =>
        others.some(({ region: { cell } }) => cell.x === x + side.x && cell.y === y + side.y),
      );
    plot.openSides = sidesTo(plot.linked);
    if (firstLinksOf(plot).length < plot.linked.length) plot.firstSides = sidesTo(firstLinksOf(plot));
    const random = new Random(seed, 'plot', plot.region.id);
    choosePrefabs(plot, land, gatesIn(plot.region), random);
    plot.site = siteOf(plot, warp, random);
  }

  const cells = grown(
    boundsAround(
      graph.regions.map(({ cell }) => ({ left: whole(cell.x), top: whole(cell.y), width: 1, height: 1 })),
    ),
    1,
  );
  const byCell = new Array<Plot | undefined>(cells.width * cells.height).fill(undefined);
  for (const plot of plots) byCell[tileAt(cells, plot.region.cell.x, plot.region.cell.y)] = plot;
  const plotInCell = (column: number, row: number): Plot | undefined => {
    const cell = tileAt(cells, column, row);
    return cell < 0 ? undefined : byCell[cell];
  };
  return { plots, cells, plotInCell, warp };
}

/** The prefabs for a place whose name ends in a kind of building, as a mill does and a mill pond does not. */
function namesakeOf({ place }: Region, { designer }: Land): string[] | undefined {
  const last = wordsOf(place ?? '').at(-1) ?? '';
  return designer.namesakes.find(({ words }) => words.includes(last))?.places;
}

function choosePrefabs(plot: Plot, land: Land, gates: number, random: Random): void {
  const { places, landmarks, interior, yard } = plot.environment;
  if (plot.region.kind === 'bridge') {
    if (firstLinksOf(plot).length === 1) plot.centrepiece = withoutDoor(pickPrefab(land, landmarks, random));
    return;
  }
  const named = interior ? undefined : namesakeOf(plot.region, land);
  const place = pickPrefab(land, named ?? places, random);
  plot.centrepiece = interior ? place : withoutDoor(place);
  if (interior || gates === 0) return;
  const withStairs = pickPrefab(land, [yard], random);
  plot.yard = gates > 1 ? withStairs : withoutDoor(withStairs);
}

function siteOf({ square, centrepiece, yard }: Plot, warp: Layout['warp'], random: Random): Bounds {
  const [x, y] = [square.left + CELL / 2, square.top + CELL / 2];
  if (centrepiece) {
    const width = Math.max(centrepiece.width, yard?.width ?? 0);
    const height = centrepiece.height + (yard ? YARD_GAP + yard.height : 0);
    return { left: x - Math.ceil(width / 2), top: y - Math.ceil(height / 2), width, height };
  }

  const left = Math.round(x - warp.x(x, y)) + random.whole(-HUB_STRAY, HUB_STRAY);
  const top = Math.round(y - warp.y(x, y)) + random.whole(-HUB_STRAY, HUB_STRAY);
  return { left, top, width: 2, height: 2 };
}
