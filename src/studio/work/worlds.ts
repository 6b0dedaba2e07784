import { generationsOf } from '../../world/evolution/evolve.ts';
import { type Exhibit, searchGallery } from '../../world/evolution/gallery.ts';
import type { WorldGraph } from '../../world/graph.ts';
import { briefFor } from '../../world/grow.ts';
import { type Measures, measureWorld } from '../../world/measures.ts';
import { type Commission, undertake, worldFor } from './commission.ts';

/** How long the worker goes without hearing from the page. */
const SLICE_MS = 15;

let isWanted = true;

export function giveUp(): void {
  isWanted = false;
}

/** Takes some steps, pausing now and then in case the page has called the job off. */
async function stepThrough<Step>(steps: Iterable<Step>, take: (step: Step) => void): Promise<void> {
  isWanted = true;
  let pausedAt = performance.now();
  for (const step of steps) {
    take(step);
    if (performance.now() - pausedAt < SLICE_MS) continue;
    // A timer would wait 4 ms each time.
    const { port1, port2 } = new MessageChannel();
    await new Promise((resume) => {
      port1.onmessage = resume;
      port2.postMessage(null);
    });
    port1.close();
    if (!isWanted) throw new Error('The job was called off.');
    pausedAt = performance.now();
  }
}

export interface Lineage {
  /** Each place's name, by its id. */
  places: Map<string, string>;
  /** The best graph of each generation. */
  graphs: WorldGraph[];
}

export async function evolveLineage(commission: Commission): Promise<Lineage> {
  const { pack, story, growth } = undertake(commission);
  const graphs: WorldGraph[] = [];
  await stepThrough(generationsOf(briefFor(story, pack, growth), growth.seed), ({ best }) =>
    graphs.push(best),
  );
  return { places: new Map(story.places.map(({ id, name }) => [id, name])), graphs };
}

export async function fillGallery(
  commission: Commission,
  report: (done: number, exhibits: Exhibit[]) => void,
): Promise<Exhibit[]> {
  const { pack, story, growth } = undertake(commission);
  let found: Exhibit[] = [];
  await stepThrough(searchGallery(briefFor(story, pack, growth), growth.seed), ({ done, exhibits }) => {
    found = exhibits;
    report(done, exhibits);
  });
  return found;
}

export interface Sample {
  graph: WorldGraph;
  measures: Measures;
}

export function sampleWorld(commission: Commission): Sample {
  const { world, story } = worldFor(commission);
  return { graph: world.graph, measures: measureWorld(world, story) };
}
