import { proxy, type Remote, wrap } from 'comlink';
import type { TaleOptions } from '../../director/tale/write.ts';
import type { Game } from '../../play/game.ts';
import type { Story, TaskSources } from '../../story/story.ts';
import type { Generation } from '../../world/graph.ts';
import type { World } from '../../world/world.ts';
import type { Seer } from '../play/lookout.ts';
import type { Order } from '../screen.ts';
import type { Reading } from '../setup/draft.ts';
import { randomSeed } from '../setup/seed.ts';
import type { Pixels } from '../widgets/picture.tsx';
import type { DrawnMap, Jobs } from './jobs.ts';

interface RunningWorker {
  worker: Worker;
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
      if (running?.worker === worker) running = null;
      reject(new Error(event.message || 'Part of the game did not load. Check your connection.'));
    });
  });
  return { worker, jobs: wrap<Jobs>(worker), death };
}

function inWorker<Result>(job: (jobs: Remote<Jobs>) => Promise<Result>): Promise<Result> {
  running ??= startWorker();
  return Promise.race([job(running.jobs), running.death]);
}

export const growInWorker = (
  { story, seed, player, follows }: Order,
  onGeneration: (generation: Generation) => void,
): Promise<World> =>
  inWorker((jobs) => jobs.grow(story, { seed, player, earlier: follows?.world }, proxy(onGeneration)));

export const writeInWorker = (options: TaleOptions): Promise<Story> =>
  inWorker((jobs) => jobs.write(options));

/** It has a worker of its own until `signal` aborts, so that the map never waits for it. */
export function seerInWorker(story: Story, signal: AbortSignal): Seer {
  const { worker, jobs, death } = startWorker();
  signal.addEventListener('abort', () => worker.terminate());
  const directing = jobs.direct(story);
  return (situation, place) => Promise.race([directing.then(() => jobs.lookAhead(situation, place)), death]);
}

let solver: Worker | undefined;

/** The search that is stopped never answers. */
export const stopSolving = (): void => solver?.terminate();

/** A search can take minutes, so it has a worker of its own, and the next search stops it. */
export function solveInWorker(task: TaskSources, hero?: string): Promise<Reading> {
  stopSolving();
  const { worker, jobs, death } = startWorker();
  solver = worker;
  return Promise.race([jobs.solve(task, hero), death]).finally(() => worker.terminate());
}

const maps = new WeakMap<World, Promise<DrawnMap>>();

/** Each world is drawn once, unless the drawing fails. */
export function mapOf(world: World): Promise<DrawnMap> {
  const map = maps.get(world) ?? inWorker((jobs) => jobs.map({ areas: world.areas, grounds: world.grounds }));
  maps.set(world, map);
  map.catch(() => maps.delete(world));
  return map;
}

const titleSeed = randomSeed();
let vista: Promise<Pixels> | undefined;

/** A different village on each visit. */
export function titleVista(): Promise<Pixels> {
  vista ??= inWorker((jobs) => jobs.vista(titleSeed));
  return vista;
}

/** It has a worker of its own, which `signal` stops, so that a new game never waits for it. */
export function titleVillage(signal: AbortSignal): Promise<Omit<Game, 'pack'>> {
  const { worker, jobs, death } = startWorker();
  signal.addEventListener('abort', () => worker.terminate());
  return Promise.race([jobs.village(titleSeed), death]).finally(() => worker.terminate());
}
