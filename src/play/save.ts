import { failAt } from '../core/diagnostics.ts';
import { fingerprint } from '../core/hash.ts';
import type { Pack } from '../pack/pack.ts';
import { restoreWorld, type StoredWorld, storeWorld } from '../world/stored.ts';
import type { World } from '../world/world.ts';
import type { Game } from './game.ts';

const FORMAT = 1;
const FILE_START = { file: 'save', line: 1, column: 1 };

interface Save {
  format: number;
  /** The fingerprint of `game` as JSON. */
  checksum: string;
  game: Pick<Game, 'story' | 'state'> & { world: StoredWorld };
}

// A world never changes, and packing its tiles is most of the work of saving.
const storedWorlds = new WeakMap<World, StoredWorld>();

/** A snapshot as JSON text. It holds the tiles, so that a later generator cannot change a saved world. */
export function writeSave({ story, world, state }: Game): string {
  const stored = storedWorlds.get(world) ?? storeWorld(world);
  storedWorlds.set(world, stored);
  const game = JSON.stringify({ story, world: stored, state });
  return `{"format":${FORMAT},"checksum":"${fingerprint(game)}","game":${game}}`;
}

function parse(text: string): Partial<Save> | null {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

export function readSave(text: string, pack: Pack): Game {
  const { format, checksum, game } = parse(text) ?? {};
  if (typeof format === 'number' && format > FORMAT) {
    failAt(FILE_START, 'This save is from a newer version of Plotlands. Update the game to open it.');
  }
  if (format !== FORMAT || !game || checksum !== fingerprint(JSON.stringify(game))) {
    failAt(FILE_START, 'This save is damaged, or is not a Plotlands save.');
  }
  return { pack, story: game.story, world: restoreWorld(game.world), state: game.state };
}
