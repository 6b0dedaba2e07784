import { fingerprint } from '../../src/core/hash.ts';
import type { World } from '../../src/world/world.ts';

/** Changes if anything about a world does: its graph, any tile, or where anything stands. */
export function hashWorld(world: World): string {
  const spellOut = (_key: string, value: unknown): unknown =>
    value instanceof Uint8Array || value instanceof Int16Array ? value.join() : value;
  return fingerprint(JSON.stringify(world, spellOut));
}
