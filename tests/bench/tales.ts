import { readStory, writeTale } from '../../src/index.ts';
import { percentile, seeds, timed } from './measuring.ts';
import { pack } from './samples.ts';

/** Each seed takes the next preset. The time includes reading the tale back. */
export function taleFigures() {
  const { presets } = pack.player;
  const sequences = new Set();
  const times = seeds(1000).map((seed, index) =>
    timed(() => {
      const { plan } = readStory(writeTale({ seed, player: presets[index % presets.length].name }));
      sequences.add(plan.steps.map(({ verb }) => verb).join());
    }),
  );
  const p95 = percentile(times, 0.95);
  return [
    {
      name: 'Writing a tale, p95',
      measured: `${p95.toFixed(0)} ms`,
      target: 'at most 300 ms',
      met: p95 <= 300,
    },
    {
      name: 'Distinct verb sequences in 1,000 tales',
      measured: String(sequences.size),
      target: 'at least 800',
      met: sequences.size >= 800,
    },
  ];
}
