import { z } from 'zod';
import type { Bounds } from '../core/grid.ts';
import { shareSchema } from '../player/model.ts';
import { Terrain, type TerrainName } from './terrain.ts';

export const terrainNameSchema = z.enum(Object.keys(Terrain) as TerrainName[]);

/** A road is laid from a `lane` to the stage. `north` and `south` are where passages meet a room. */
const markSchema = z.enum(['stage', 'door', 'gate', 'chest', 'local', 'lane', 'north', 'south']);

export type Mark = z.infer<typeof markSchema>;

const symbolSchema = z.strictObject({
  terrain: terrainNameSchema.optional(),
  /** A terrain that replaces the first in patches, for a ragged edge. */
  or: terrainNameSchema.optional(),
  /** One of these stands here. `trees` and `undergrowth` are those of the environment. */
  props: z.union([z.array(z.string()).min(1), z.enum(['trees', 'undergrowth'])]).optional(),
  chance: shareSchema.default(1),
  /** Whether the prop stands a little off the grid. */
  loose: z.boolean().default(false),
  /** Whether all of these props on one plan look alike. */
  matching: z.boolean().default(false),
  mark: markSchema.optional(),
  /** Which of the environment's people a `local` is. */
  trade: z.string().optional(),
  /** What the tile is to a set piece. */
  part: z.string().optional(),
});

export type PlanSymbol = z.infer<typeof symbolSchema>;

const legendSchema = z.record(z.string().length(1, 'A symbol is one character.'), symbolSchema);

const planSchema = z.strictObject({
  /** The terrain under a symbol that states none, unless its neighbours to left and right agree on one. */
  floor: terrainNameSchema.default('ground'),
  legend: legendSchema.default({}),
  plan: z.string(),
});

export type WrittenPlan = z.infer<typeof planSchema>;

export const sharedLegendSchema = z.strictObject({ format: z.literal(1), legend: legendSchema });

export const prefabFileSchema = z.strictObject({
  format: z.literal(1),
  legend: legendSchema.default({}),
  prefabs: z.record(z.string(), planSchema),
});

export interface PlanTile {
  terrain: number;
  or: number;
  mark?: Mark;
  trade?: string;
  part?: string;
}

/** A prop's footprint on a plan, and what may stand on it. */
export interface Piece extends Bounds {
  props: NonNullable<PlanSymbol['props']>;
  chance: number;
  loose: boolean;
  matching: boolean;
}

export interface Prefab {
  width: number;
  height: number;
  /** In reading order. Null leaves the tile to the land around. */
  tiles: (PlanTile | null)[];
  pieces: Piece[];
}

export function mirrored({ width, height, tiles, pieces }: Prefab): Prefab {
  return {
    width,
    height,
    tiles: tiles.map((_, index) => tiles[index + width - 1 - 2 * (index % width)]),
    pieces: pieces.map((piece) => ({ ...piece, left: width - piece.left - piece.width })),
  };
}

/** The index of the first tile with a mark, or -1. */
export const indexOfMark = (prefab: Prefab, mark: Mark): number =>
  prefab.tiles.findIndex((tile) => tile?.mark === mark);
