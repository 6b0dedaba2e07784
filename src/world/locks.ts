import { z } from 'zod';
import type { Story } from '../story/story.ts';
import type { DesignerModel } from './designer.ts';
import type { Region, WorldGraph } from './graph.ts';

const FARTHEST_CELL = 60;
const MOST_LOCKED = 600;

const coordinate = z.int().min(-FARTHEST_CELL).max(FARTHEST_CELL);

const lockSchema = z.strictObject({
  x: coordinate,
  y: coordinate,
  environment: z.string(),
  /** For an island, the id of its place in the story. */
  place: z.string().optional(),
  /** Whether it is linked to the locked region on that side. */
  east: z.boolean().optional(),
  south: z.boolean().optional(),
});

export const locksSchema = z.strictObject({
  /** The regions are the whole world, and none is added. */
  whole: z.boolean().default(false),
  regions: z
    .array(lockSchema)
    .max(MOST_LOCKED)
    .superRefine((regions, context) => {
      for (const [index, { x, y, place }] of regions.entries()) {
        const isTwin = (other: Lock): boolean =>
          (other.x === x && other.y === y) || (place !== undefined && other.place === place);
        if (regions.findIndex(isTwin) < index)
          context.addIssue({ code: 'custom', path: [index], message: 'This cell or place is locked twice.' });
      }
    }),
});

/** A region that a designer wants in every world, just where it is. */
export type Lock = z.infer<typeof lockSchema>;
export type Locks = z.infer<typeof locksSchema>;

/** Regions and links that need not be in one piece. */
export type Patches = Pick<WorldGraph, 'regions' | 'links'>;

export const NO_LOCKS: Locks = { whole: false, regions: [] };

export const regionIdAt = (x: number, y: number): string => `${x},${y}`;

/** Locks some regions of a graph, with the links among them. */
export function locksOn({ regions, links }: Patches, isLocked: (region: Region) => boolean): Lock[] {
  const locked = regions.filter(isLocked);
  const isLinked = (id: string, other: string): boolean =>
    locked.some((region) => region.id === other) &&
    links.some((link) => link.includes(id) && link.includes(other));
  return locked.map(({ id, cell: { x, y }, environment, place }) => ({
    x,
    y,
    environment,
    ...(place !== null && { place }),
    ...(isLinked(id, regionIdAt(x + 1, y)) && { east: true }),
    ...(isLinked(id, regionIdAt(x, y + 1)) && { south: true }),
  }));
}

/** The locked land as a story can use it. An island that the story has lost becomes a bridge. */
export function lockedLand(locks: Locks, story: Story, { environments }: DesignerModel): Patches {
  const regions = locks.regions.map(({ x, y, environment, place: id }): Region => {
    const place = story.places.find((each) => each.id === id);
    const known = Object.hasOwn(environments, environment) ? environment : Object.keys(environments)[0];
    return {
      id: regionIdAt(x, y),
      kind: place ? 'island' : 'bridge',
      environment: place?.environment ?? known,
      place: place?.id ?? null,
      cell: { x, y },
    };
  });
  const ids = new Set(regions.map(({ id }) => id));
  const links = locks.regions.flatMap(({ x, y, east, south }) =>
    [east && regionIdAt(x + 1, y), south && regionIdAt(x, y + 1)].flatMap((other): Patches['links'] =>
      other && ids.has(other) ? [[regionIdAt(x, y), other]] : [],
    ),
  );
  return { regions, links };
}
