import { growWorld, readStory } from '../../src/index.ts';
import { percentile, seeds, timed } from './measuring.ts';
import { saltCrownText, saltCrownTimes } from './samples.ts';

const grow = (text, seed) => growWorld(readStory(text), { seed });

function bytesInUse() {
  // Twice, since buffers are freed a collection after their owners.
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** The mean time to grow a world, and the mean memory that one holds. */
function cost(text) {
  const worlds = [];
  const before = bytesInUse();
  const time = timed(() => worlds.push(...seeds(20).map((seed) => grow(text, seed))));
  return { time: time / worlds.length, memory: (bytesInUse() - before) / worlds.length / 1e6 };
}

export function speedFigures() {
  const p95 = percentile(
    seeds(100).map((seed) => timed(() => grow(saltCrownText, seed))),
    0.95,
  );
  const [once, tenfold] = [1, 10].map((times) => cost(saltCrownTimes(times)));
  const growth = (key, unit) => ({
    name: `Ten times the story: ${key}`,
    measured: `${(tenfold[key] / once[key]).toFixed(1)} times (${once[key].toFixed(1)} to ${tenfold[key].toFixed(1)} ${unit})`,
    target: 'at most 15 times',
    met: tenfold[key] <= 15 * once[key],
  });
  return [
    {
      name: 'The Salt Crown to a finished world, p95',
      measured: `${p95.toFixed(0)} ms`,
      target: 'at most 500 ms',
      met: p95 <= 500,
    },
    growth('time', 'ms'),
    growth('memory', 'MB'),
  ];
}
