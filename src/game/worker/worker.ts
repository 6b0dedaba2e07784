import { proxy, type Remote, wrap } from 'comlink';
import type { Generation } from '../../world/graph.ts';
import type { World } from '../../world/world.ts';
import type { Order } from '../screen.ts';
import { randomSeed } from '../setup/seed.ts';
import type { Pixels } from '../widgets/picture.tsx';
import type { Jobs } from './jobs.ts';

interface RunningWorker {
  jobs: Remote<Jobs>;
  /** Comlink never answers for a worker that failed to load or died, so every job races this. */
  death: Promise<never>;
}

let running: RunningWorker | null = null;

function startWorker(): RunningWorker {
  const worker = new Worker(new URL('./jobs.ts', import.meta.url), { type: 'module' });
  const death = new Promise<never>((_, reject) => {
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      worker.terminate();
      running = null;
      reject(new Error(event.message || 'Part of the game did not load. Check your connection.'));
    });
  });
  return { jobs: wrap<Jobs>(worker), death };
}

function inWorker<Result>(job: (jobs: Remote<Jobs>) => Promise<Result>): Promise<Result> {
  running ??= startWorker();
  return Promise.race([job(running.jobs), running.death]);
}

export const growInWorker = (order: Order, onGeneration: (generation: Generation) => void): Promise<World> =>
  inWorker((jobs) => jobs.grow(order, proxy(onGeneration)));

const maps = new WeakMap<World, Pixels>();

export async function mapOf(world: World): Promise<Pixels> {
  const map = maps.get(world) ?? (await inWorker((jobs) => jobs.map(world)));
  maps.set(world, map);
  return map;
}

let vista: Promise<Pixels> | undefined;

/** A different village on each visit. */
export function titleVista(): Promise<Pixels> {
  vista ??= inWorker((jobs) => jobs.vista(randomSeed()));
  return vista;
}
