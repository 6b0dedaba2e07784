import { Inflate, strToU8 } from 'fflate';
import { z } from 'zod';
import { failAt, InputError } from '../core/diagnostics.ts';
import { fingerprint, fingerprintAfter } from '../core/hash.ts';
import { inflateUpTo } from '../core/inflate.ts';
import { sum } from '../core/maths.ts';
import { remembered } from '../core/remembered.ts';
import type { PackFiles } from '../pack/files.ts';
import { packWith } from '../pack/pack.ts';
import { restoreWorld, type StoredWorld, storeWorld } from '../world/stored.ts';
import { OUTDOORS, type World } from '../world/world.ts';
import type { Game } from './game.ts';

const FORMAT = 1;
export const MOST_SAVE_MEGABYTES = 30;
/** Above the largest land that a design's locks can span. */
const MOST_TILES = 30_000_000;
const FILE_START = { file: 'save', line: 1, column: 1 };

const refuseDamaged = (): never => failAt(FILE_START, 'This save is damaged, or is not a Plotlands save.');

interface Save {
  format: number;
  /** The fingerprint of `game` as JSON. */
  checksum: string;
  game: Pick<Game, 'story' | 'state' | 'origin'> & { world: StoredWorld; edits: PackFiles };
}

interface Opening {
  text: string;
  checksumWith(rest: string): string;
}

// A world never changes, and is most of a save. So it comes first, and is written and summed once.
const openingFor = remembered((world: World): Opening => {
  const text = `{"world":${JSON.stringify(storeWorld(world))},`;
  return { text, checksumWith: fingerprintAfter(text) };
});

/** A snapshot as JSON text. It holds the tiles, so that a later generator cannot change a saved world. */
export function writeSave({ pack, story, world, state, origin }: Game): string {
  const opening = openingFor(world);
  const rest = JSON.stringify({ story, state, edits: pack.edits, origin }).slice(1);
  return `{"format":${FORMAT},"checksum":"${opening.checksumWith(rest)}","game":${opening.text}${rest}}`;
}

function parse(text: string): Partial<Save> | null {
  try {
    return JSON.parse(text.trim());
  } catch {
    return null;
  }
}

const isNewer = (format: unknown): boolean => typeof format === 'number' && format > FORMAT;

export const isFromNewerVersion = (text: string): boolean => isNewer(parse(text)?.format);

const side = z.int().positive();

/** As much as opening a save relies on. The checksum vouches for the rest. */
const outlineSchema = z.object({
  story: z.object({}),
  state: z.object({}),
  world: z.object({ areas: z.array(z.object({ width: side, height: side })).min(1) }),
  edits: z.record(z.string(), z.object({ name: z.string(), text: z.string() })),
});

const tilesIn = ({ width, height }: { width: number; height: number }): number => width * height;

const unpacksTo = (bytes: number, layer: string): boolean =>
  inflateUpTo(bytes, new Inflate(), strToU8(atob(layer), true)) === bytes;

const layersFit = ({ areas, regionOf }: StoredWorld): boolean =>
  unpacksTo(2 * tilesIn(areas[OUTDOORS]), regionOf) &&
  areas.every((area) =>
    [area.terrain, area.ground, area.solid].every((layer) => unpacksTo(tilesIn(area), layer)),
  );

/** Work on a save that is not what it seems may throw anything. */
export function unlessDamaged<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) throw error;
    return refuseDamaged();
  }
}

/** Opens the text that `writeSave` gave, with the design that it was begun with. A damaged save throws an `InputError`. */
export function readSave(text: string): Game {
  if (text.length > MOST_SAVE_MEGABYTES * 1_000_000)
    failAt(FILE_START, `This save is over the limit of ${MOST_SAVE_MEGABYTES} MB.`);
  const { format, checksum, game } = parse(text) ?? {};
  if (isNewer(format)) {
    failAt(FILE_START, 'This save is from a newer version of Plotlands. Update the game to open it.');
  }
  return unlessDamaged(() => {
    if (format !== FORMAT || !game || checksum !== fingerprint(JSON.stringify(game))) return refuseDamaged();
    outlineSchema.parse(game);
    const { edits, story, world, state, origin } = game;
    if (sum(world.areas.map(tilesIn)) > MOST_TILES)
      failAt(FILE_START, `This save is over the limit of ${MOST_TILES} tiles.`);
    if (!layersFit(world)) return refuseDamaged();
    return { pack: packWith(edits), story, world: restoreWorld(world), state, origin };
  });
}
