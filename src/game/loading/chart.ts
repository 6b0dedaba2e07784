import { clamp, lerp, type Point } from '../../core/maths.ts';
import type { Region, WorldGraph } from '../../world/graph.ts';

export const CHART_WIDTH = 260;
export const CHART_HEIGHT = 200;

/** In the chart's pixels. */
const LARGEST_CELL = 64;
/** Cells of open sea around the land. */
const MARGIN = 0.7;
/** How long a change takes to get about two thirds of the way. */
const EASING_MS = 110;
const SUNK = 0.05;

/** A region as it is drawn. The position and radius are in the chart's pixels. */
export interface Isle extends Point {
  region: Region;
  radius: number;
}

/** Islands glide with their places; bridges rise and sink where they stand. */
const keyOf = (region: Region): string => (region.place === null ? `#${region.id}` : region.place);

/** A picture of a graph that flows from one generation to the next. */
export class Chart {
  private readonly byKey = new Map<string, Isle>();
  links: [Isle, Isle][] = [];

  get isles(): Isle[] {
    return [...this.byKey.values()];
  }

  /** Moves everything some way toward where `graph` has it. */
  flowToward(graph: WorldGraph, elapsedMs: number): void {
    const share = 1 - Math.exp(-elapsedMs / EASING_MS);
    const { cellSize, place } = frame(graph);
    const present = new Map<string, Isle>();
    for (const region of graph.regions) {
      const target = place(region.cell);
      const isle = this.byKey.get(keyOf(region)) ?? { ...target, region, radius: 0 };
      isle.region = region;
      isle.x = lerp(isle.x, target.x, share);
      isle.y = lerp(isle.y, target.y, share);
      isle.radius = lerp(isle.radius, cellSize * (region.kind === 'island' ? 0.5 : 0.42), share);
      this.byKey.set(keyOf(region), isle);
      present.set(region.id, isle);
    }
    for (const [key, isle] of this.byKey) {
      if (present.get(isle.region.id) === isle) continue;
      isle.radius = lerp(isle.radius, 0, share);
      if (isle.radius < cellSize * SUNK) this.byKey.delete(key);
    }
    this.links = graph.links.map(([one, other]) => [present.get(one) as Isle, present.get(other) as Isle]);
  }
}

/** Fits a graph's cells to the chart. */
function frame({ regions }: WorldGraph): { cellSize: number; place: (cell: Point) => Point } {
  const span = (axis: 'x' | 'y'): { middle: number; cells: number } => {
    const values = regions.map(({ cell }) => cell[axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return { middle: (least + most) / 2, cells: most - least + 1 + MARGIN };
  };
  const across = span('x');
  const down = span('y');
  const cellSize = clamp(Math.min(CHART_WIDTH / across.cells, CHART_HEIGHT / down.cells), 1, LARGEST_CELL);
  return {
    cellSize,
    place: ({ x, y }) => ({
      x: CHART_WIDTH / 2 + (x - across.middle) * cellSize,
      y: CHART_HEIGHT / 2 + (y - down.middle) * cellSize,
    }),
  };
}
