import type { Environment } from '../designer.ts';
import { Terrain } from '../terrain.ts';
import { noiseOf, shareOf } from './noise.ts';

/** The terrain that would close an environment's land at a position: water, thicket or cliff. */
export type Borders = (environment: Environment, x: number, y: number) => number;

export function bordersOf(seed: string): Borders {
  const noise = noiseOf(seed, 'border', 60);
  return ({ borders: { water, thicket, cliff } }, x, y) => {
    const share = shareOf(noise(x, y)) * (water + thicket + cliff);
    if (share < water) return Terrain.water;
    return share < water + thicket ? Terrain.thicket : Terrain.cliff;
  };
}
