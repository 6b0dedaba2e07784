import type { Makings, Visitor } from '../work/commission.ts';
import { pool } from '../work/crew.ts';
import type { Running } from '../work/task.ts';
import type { Sample } from '../work/worlds.ts';

const MOST_KEPT = 1000;

/** Worlds that were grown from the latest makings, so that an edit costs only the players whom it changes. */
let kept = { makings: '', samples: new Map<string, Sample>() };

/** A finished world for each visitor. */
export async function sampleAll(
  makings: Makings,
  visitors: readonly Visitor[],
  { until, report }: Running<never>,
): Promise<Sample[]> {
  const name = JSON.stringify(makings);
  if (kept.makings !== name || kept.samples.size > MOST_KEPT) kept = { makings: name, samples: new Map() };
  const { samples } = kept;
  const missing = new Map(visitors.map((visitor) => [JSON.stringify(visitor), visitor]));
  for (const key of samples.keys()) missing.delete(key);
  let grown = 0;
  await Promise.all(
    [...missing].map(async ([key, visitor]) => {
      samples.set(key, await pool.run(until, (jobs) => jobs.sampleWorld({ ...makings, ...visitor })));
      report(++grown / missing.size);
    }),
  );
  return visitors.map((visitor) => samples.get(JSON.stringify(visitor)) as Sample);
}
