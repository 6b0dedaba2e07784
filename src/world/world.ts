import { type Bounds, tileAt } from '../core/grid.ts';
import type { Point } from '../core/maths.ts';
import type { Look, Pronouns } from '../story/look.ts';
import type { WorldGraph } from './graph.ts';
import type { SetPiece } from './setpieces/piece.ts';

/** The index of the area that holds the whole outdoor land. */
export const OUTDOORS = 0;

/** A position in tiles. The middle of a tile is at a half. */
export interface Spot extends Point {
  area: number;
}

/** A piece of scenery. Its position is the middle of its bottom edge, and may lie off the grid. */
export interface Prop extends Point {
  kind: string;
  /** Any whole number from 0. Painters vary the picture by it. */
  variant: number;
}

/** A map that is walked without passing a door: the outdoors, or one interior. */
export interface Area extends Bounds {
  /** For an interior, the index of the region that it lies in. */
  region: number | null;
  /** For the room of a house, where that house stands. */
  house?: Point;
  terrain: Uint8Array;
  /** Each tile's index in `World.grounds`. */
  ground: Uint8Array;
  /** 0 where one can walk. Gates count as open. */
  solid: Uint8Array;
  props: Prop[];
}

/** Stepping on the walkable tile `at` leads to `to`, which is never itself a door. Doors come in pairs. */
export interface Door {
  at: Spot;
  to: Spot;
}

/** Bars its tiles until `key` unlocks `place`. */
export interface Gate {
  place: string;
  key: string;
  area: number;
  /** One row of tiles. The way in is from the south. */
  tiles: Bounds;
  /** Where to stand to unlock it. */
  front: Spot;
}

/** Open ground on which events can be acted out. */
export interface Stage {
  region: number;
  /** How many of its place's gates it lies behind. */
  depth: number;
  centre: Spot;
  /** At least eight distinct walkable tiles to stand on, nearest to the centre first, on its side of every gate. */
  marks: Spot[];
}

/** Where one of the story's characters or items starts. */
export interface Placed {
  id: string;
  spot: Spot;
}

/** Someone who belongs to a place and has no part in the story. */
export interface Local {
  name: string;
  /** What they are, in a word or two: `baker`. */
  trade: string;
  pronouns: Pronouns;
  look: Look;
  lines: string[];
  spot: Spot;
}

export interface Spawn {
  /** From `assets/world/creatures.yaml`. */
  creature: string;
  spot: Spot;
}

/** A chest on a walkable tile. */
export interface Treasure {
  coins: number;
  spot: Spot;
}

/** The finished land. Play never changes it: what happens is kept in the game's state. */
export interface World {
  seed: string;
  graph: WorldGraph;
  /** What the player sees each of the graph's regions called. */
  regionNames: string[];
  /** Each outdoor tile's index in the graph's regions, or -1. */
  regionOf: Int16Array;
  /** The ground styles in use, from `assets/art/grounds.yaml`. */
  grounds: string[];
  areas: Area[];
  doors: Door[];
  /** In the order in which the story opens them. */
  gates: Gate[];
  /** At least one for each island, and one at the landmark that ends each side path. */
  stages: Stage[];
  /** For each step of the plan, in order, the index of the stage that it plays on. */
  stageOfStep: number[];
  start: Spot;
  /** Every character but the hero. */
  people: Placed[];
  /** Every item that lies somewhere at the start, hidden or not. */
  items: Placed[];
  locals: Local[];
  enemies: Spawn[];
  treasures: Treasure[];
  setPieces: SetPiece[];
}

/** The index in the graph's regions of the one that holds a spot, or -1 between regions. */
export function regionAt(
  { areas, regionOf }: Pick<World, 'areas' | 'regionOf'>,
  { area, x, y }: Spot,
): number {
  return areas[area].region ?? regionOf[tileAt(areas[area], x, y)] ?? -1;
}
