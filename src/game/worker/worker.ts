import { proxy, type Remote } from 'comlink';
import type { TaleOptions } from '../../director/tale/write.ts';
import type { Difficulty } from '../../mystery/content.ts';
import type { Pack } from '../../pack/pack.ts';
import type { Game } from '../../play/game.ts';
import type { Story, TaskSources } from '../../story/story.ts';
import type { Generation } from '../../world/graph.ts';
import type { World } from '../../world/world.ts';
import { usedPack } from '../design.ts';
import type { Seer } from '../play/lookout.ts';
import type { Order } from '../screen.ts';
import type { Reading } from '../setup/reading.ts';
import { randomSeed } from '../setup/seed.ts';
import type { DrawnMap, Jobs } from './jobs.ts';
import jobsUrl from './jobs.ts?worker&url';
import { Thread } from './thread.ts';

/** Several times what the largest story takes on a slow phone. */
const PATIENCE_MS = 180_000;

function startThread(until?: AbortSignal): Thread<Jobs> {
  const thread = new Thread<Jobs>(new Worker(jobsUrl, { type: 'module' }));
  until?.addEventListener('abort', () => thread.stop());
  return thread;
}

let shared: Thread<Jobs> | undefined;

function inWorker<Result>(job: (jobs: Remote<Jobs>) => Promise<Result>): Promise<Result> {
  if (!shared?.isAlive) shared = startThread();
  return shared.run(job, PATIENCE_MS);
}

export function growInWorker(order: Order, onGeneration: (generation: Generation) => void): Promise<World> {
  const { story, seed, player, locks, follows } = order;
  const growth = { seed, player, locks, earlier: follows?.world };
  return inWorker((jobs) => jobs.grow(usedPack.value.edits, story, growth, proxy(onGeneration)));
}

export async function startInWorker(order: Order, world: World): Promise<Game> {
  const { story, player, said, identity, difficulty, origin } = order;
  const pack = usedPack.value;
  const started = await inWorker((jobs) =>
    jobs.start(pack.edits, { story, world, player, said, identity, difficulty }),
  );
  return { ...started, pack, world, origin };
}

export async function manorInWorker(pack: Pack, seed: string, difficulty: Difficulty): Promise<Game> {
  return { ...(await inWorker((jobs) => jobs.manor(pack.edits, seed, difficulty))), pack };
}

export const warmUpWorker = (): Promise<void> => inWorker((jobs) => jobs.warmUp(usedPack.value.edits));

export const writeInWorker = (options: TaleOptions): Promise<Story> =>
  inWorker((jobs) => jobs.write(usedPack.value.edits, options));

/** It has a worker of its own until `signal` aborts, so that the map never waits for it. */
export function seerInWorker({ pack, story }: Game, signal: AbortSignal): Seer {
  const thread = startThread(signal);
  const directing = thread.run((jobs) => jobs.direct(pack.edits, story));
  return (situation, place) => directing.then(() => thread.run((jobs) => jobs.lookAhead(situation, place)));
}

let solver: Thread<Jobs> | undefined;

/** The search that is stopped never answers. */
export const stopSolving = (): void => solver?.stop();

/** A search can take minutes, so it has a worker of its own, and the next search stops it. */
export function solveInWorker(task: TaskSources, hero?: string): Promise<Reading> {
  stopSolving();
  const thread = startThread();
  solver = thread;
  return thread.run((jobs) => jobs.solve(usedPack.value.edits, task, hero)).finally(() => thread.stop());
}

const maps = new WeakMap<World, Promise<DrawnMap>>();

/** Each world is drawn once, unless the drawing fails. */
export function mapOf(world: World): Promise<DrawnMap> {
  const { areas, grounds } = world;
  const map = maps.get(world) ?? inWorker((jobs) => jobs.map(usedPack.peek().edits, { areas, grounds }));
  maps.set(world, map);
  map.catch(() => maps.delete(world));
  return map;
}

/** A different one each time. It has a worker of its own, which `signal` stops, so that a new game never waits for it. */
export function titleVillage(signal: AbortSignal): Promise<Omit<Game, 'pack'>> {
  const thread = startThread(signal);
  return thread.run((jobs) => jobs.village(randomSeed())).finally(() => thread.stop());
}
