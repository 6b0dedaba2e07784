// The other end of sandbox.ts. It answers each job with an outcome or a fault, and what the reading cost.
import { noteParsed, uncheckedData } from '../../src/core/yaml.ts';
import { shippedFiles } from '../../src/pack/shipped.ts';
import { EXCESSES } from './excesses.ts';
import { attempt, inputNumbered, refusalOf } from './targets.ts';

// As the product's build does.
for (const [path, file] of Object.entries(shippedFiles))
  if (path.endsWith('.yaml')) noteParsed(file, JSON.stringify(uncheckedData(file)));

function measured(work) {
  const before = process.cpuUsage();
  const outcome = work();
  const { user, system } = process.cpuUsage(before);
  return { outcome, ms: (user + system) / 1000, megabytes: process.resourceUsage().maxRSS / 1000 };
}

function answer({ kind, number, isUsed, excess }) {
  const input = excess ? EXCESSES[kind][excess][1]() : inputNumbered(kind, number);
  return measured(() => (excess ? refusalOf(kind, input) : attempt(kind, input, isUsed)));
}

process.on('message', (job) => {
  try {
    process.send(answer(job));
  } catch (error) {
    process.send({ fault: error.stack.split('\n', 3).join(' ').slice(0, 400) });
  }
});
