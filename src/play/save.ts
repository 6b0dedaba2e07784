import { failAt } from '../core/diagnostics.ts';
import { fingerprint, fingerprintAfter } from '../core/hash.ts';
import type { PackFiles } from '../pack/files.ts';
import { packWith } from '../pack/pack.ts';
import { restoreWorld, type StoredWorld, storeWorld } from '../world/stored.ts';
import type { World } from '../world/world.ts';
import type { Game } from './game.ts';

const FORMAT = 1;
export const MOST_SAVE_MEGABYTES = 30;
const FILE_START = { file: 'save', line: 1, column: 1 };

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
const openings = new WeakMap<World, Opening>();

function openingFor(world: World): Opening {
  const text = `{"world":${JSON.stringify(storeWorld(world))},`;
  return { text, checksumWith: fingerprintAfter(text) };
}

/** A snapshot as JSON text. It holds the tiles, so that a later generator cannot change a saved world. */
export function writeSave({ pack, story, world, state, origin }: Game): string {
  const opening = openings.get(world) ?? openingFor(world);
  openings.set(world, opening);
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

/** Opens the text that `writeSave` gave, with the design that it was begun with. A damaged save throws an `InputError`. */
export function readSave(text: string): Game {
  const { format, checksum, game } = parse(text) ?? {};
  if (isNewer(format)) {
    failAt(FILE_START, 'This save is from a newer version of Plotlands. Update the game to open it.');
  }
  if (format !== FORMAT || !game || checksum !== fingerprint(JSON.stringify(game))) {
    failAt(FILE_START, 'This save is damaged, or is not a Plotlands save.');
  }
  return {
    pack: packWith(game.edits),
    story: game.story,
    world: restoreWorld(game.world),
    state: game.state,
    origin: game.origin,
  };
}
