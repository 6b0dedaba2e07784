import { shippedPack } from '../../src/pack/pack.ts';
import { advance } from '../../src/society/advance.ts';
import { foundSociety } from '../../src/society/found.ts';
import { findPatterns } from '../../src/society/patterns.ts';
import { why } from '../../src/society/questions.ts';
import { TICKS_PER_DAY } from '../../src/story/clock.ts';
import { percentile, seeds, timed } from './measuring.ts';

const content = shippedPack().society;
const percent = (share) => `${(share * 100).toFixed(1)}%`;

function lived(seed, size, days) {
  const society = foundSociety(content, { seed, size });
  advance(society, content, days * TICKS_PER_DAY);
  return society;
}

/** The mean cost of a run, founding included. Memory is the size of the save. */
function costOf(size, days, runs) {
  const cost = { ms: 0, cpuMs: 0, bytes: 0, decisions: 0 };
  for (const seed of seeds(runs)) {
    const before = process.cpuUsage();
    let society = null;
    cost.ms +=
      timed(() => {
        society = lived(seed, size, days);
      }) / runs;
    const { user, system } = process.cpuUsage(before);
    cost.cpuMs += (user + system) / 1000 / runs;
    cost.bytes += JSON.stringify(society).length / runs;
    cost.decisions += society.decisions / runs;
  }
  return cost;
}

function growth(name, small, large) {
  const [wall, cpu, memory] = ['ms', 'cpuMs', 'bytes'].map((key) => large[key] / small[key]);
  return {
    name,
    measured: `${cpu.toFixed(1)} times the CPU time (${wall.toFixed(1)} by the clock), ${memory.toFixed(1)} times the memory`,
    target: 'at most 12 times each',
    met: Math.max(wall, cpu, memory) <= 12,
  };
}

function speedFigures() {
  lived('warming up', 100, 365);
  // Each side does the same work in all, so that the small runs too pay for collecting their garbage.
  const [small, wide, long] = [costOf(100, 365, 30), costOf(1000, 365, 3), costOf(100, 3650, 3)];
  const [byCpu, byClock] = [wide.cpuMs, wide.ms].map((ms) => Math.round((wide.decisions / ms) * 1000));
  return [
    {
      name: 'Decisions a second, cast of 1,000',
      measured: `${byCpu} by CPU time, ${byClock} by the clock`,
      target: 'at least 100,000',
      met: Math.min(byCpu, byClock) >= 100_000,
    },
    growth('Ten times the cast (100 to 1,000, for a year)', small, wide),
    growth('Ten times the days (one year to ten, cast of 100)', small, long),
  ];
}

function yearFigures() {
  const finds = new Map([...content.patterns.keys()].map((pattern) => [pattern, 0]));
  const survivors = [];
  let [killings, caused, total] = [0, 0, 0];
  for (const seed of seeds(100)) {
    const society = lived(seed, 60, 365);
    survivors.push(society.people.filter(({ dead }) => !dead).length);
    for (const { id } of society.chronicle.filter(({ verb }) => verb === 'kill')) {
      killings++;
      if (why(society, content, id).length > 0) caused++;
    }
    for (const { pattern } of findPatterns(society, content)) {
      finds.set(pattern, finds.get(pattern) + 1);
      total++;
    }
  }
  return [
    {
      name: 'Survivors of a year, of 60, over 100 seeds',
      measured: `least ${Math.min(...survivors)}, median ${percentile(survivors, 0.5)}`,
      target: 'at least 30',
      met: Math.min(...survivors) >= 30,
    },
    {
      name: 'Killings with a cause that the killer knew',
      measured: `${caused} of ${killings}`,
      target: 'at least 90%',
      met: killings > 0 && caused >= 0.9 * killings,
    },
    {
      name: `Shares of the ${total} patterns found`,
      measured: [...finds].map(([pattern, count]) => `${pattern} ${percent(count / total)}`).join(', '),
      target: 'each occurs, and none is over 30%',
      met: [...finds.values()].every((count) => count > 0 && count <= 0.3 * total),
    },
  ];
}

export const societyFigures = () => [...speedFigures(), ...yearFigures()];
