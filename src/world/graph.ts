import type { Point } from '../core/maths.ts';

export interface Region {
  id: string;
  /** Story events happen on islands. Bridges are the land between and beside them. */
  kind: 'island' | 'bridge';
  environment: string;
  /** The story's place, for an island. */
  place: string | null;
  /** Its square of the layout grid, in signed coordinates. No two regions share one. */
  cell: Point;
  /** How many times the world had been grown before this region was added. Left out for none. */
  era?: number;
  /** How many gateways earlier stories had built here. They stay, and stand open unless locked anew. */
  gateways?: number;
}

export const eraOf = (region: Region): number => region.era ?? 0;

export interface Fitness {
  total: number;
  /** Each term's weighted share of the total. */
  terms: Record<string, number>;
}

/** Always in one piece. A link joins two regions whose cells share a side. */
export interface WorldGraph {
  regions: Region[];
  links: [string, string][];
  fitness: Fitness;
}

/** Evolution's best world so far. */
export interface Generation {
  /** From 0 to `last`. */
  number: number;
  last: number;
  best: WorldGraph;
}

/** How many links lie between one region and each of the others. */
export function linksFrom(graph: WorldGraph, start: number): number[] {
  const steps = new Map([[graph.regions[start].id, 0]]);
  for (const [id, count] of steps) {
    for (const beside of graph.links.filter((link) => link.includes(id)).flat())
      if (!steps.has(beside)) steps.set(beside, count + 1);
  }
  return graph.regions.map(({ id }) => steps.get(id) as number);
}
