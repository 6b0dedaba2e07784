import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import type { Area, World } from './world.ts';

type Layer = 'terrain' | 'ground' | 'solid';

/** A world as plain JSON, with each layer of tiles deflated and in base 64. */
export interface StoredWorld extends Omit<World, 'areas' | 'regionOf'> {
  areas: (Omit<Area, Layer> & Record<Layer, string>)[];
  /** Two bytes a tile, low byte first. */
  regionOf: string;
}

function pack({ buffer, byteOffset, byteLength }: Uint8Array | Int16Array): string {
  return btoa(strFromU8(deflateSync(new Uint8Array(buffer, byteOffset, byteLength), { level: 3 }), true));
}

const unpack = (text: string): Uint8Array => inflateSync(strToU8(atob(text), true)).slice();

export function storeWorld(world: World): StoredWorld {
  return {
    ...world,
    regionOf: pack(world.regionOf),
    areas: world.areas.map((area) => ({
      ...area,
      terrain: pack(area.terrain),
      ground: pack(area.ground),
      solid: pack(area.solid),
    })),
  };
}

export function restoreWorld(stored: StoredWorld): World {
  return {
    ...stored,
    regionOf: new Int16Array(unpack(stored.regionOf).buffer),
    areas: stored.areas.map((area) => ({
      ...area,
      terrain: unpack(area.terrain),
      ground: unpack(area.ground),
      solid: unpack(area.solid),
    })),
  };
}
