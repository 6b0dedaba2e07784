import { Random } from '../../src/core/random.ts';
import { loadScenery } from '../../src/pack/scenery.ts';
import { shippedFiles } from '../../src/pack/shipped.ts';
import { Terrain } from '../../src/world/terrain.ts';

export const scenery = loadScenery(shippedFiles);

/** Blocks of random terrain and style that straddle the origin. */
export function patchwork(seed, terrains = Object.values(Terrain), blockSize = 3) {
  const side = 36;
  const grounds = [...scenery.grounds.keys()];
  const layer = (name, choices) =>
    Uint8Array.from({ length: side * side }, (_, tile) => {
      const block = [tile % side, tile / side].map((along) => Math.floor(along / blockSize));
      return new Random(seed, name, ...block).pick(choices);
    });
  const area = {
    left: -side / 2,
    top: -side / 2,
    width: side,
    height: side,
    region: null,
    terrain: layer('terrain', terrains),
    ground: layer('ground', [...grounds.keys()]),
    solid: new Uint8Array(side * side),
    props: [],
  };
  return { areas: [area], grounds };
}
