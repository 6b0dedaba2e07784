import { EXCESSES } from '../fuzz/excesses.ts';
import { HEAP_MEGABYTES, withSandbox } from '../fuzz/sandbox.ts';

/** How many inputs of each kind are read, and one in how many of the accepted goes on to be played. */
const SHARES = {
  story: [3000, 100],
  task: [4000, 100],
  'player file': [2000, 200],
  'design pack': [800, 30],
  verbs: [100, 3],
  'designer file': [50, 2],
  'pack file': [360, 6],
  'art file': [80, 1],
  addition: [100, 6],
  'design link': [400, 50],
  'tale link': [400, 50],
  'damaged save': [200, 1],
  'edited save': [200, 1],
  'bug report': [500, 1],
};

const SLOWEST_REFUSAL_MS = 3000;

async function fuzz(run, kind, [count, playedEvery]) {
  const outcomes = { refused: 0, read: 0, used: 0 };
  const faults = [];
  for (let number = 1; number <= count; number++) {
    const isUsed = (outcomes.read + outcomes.used) % playedEvery === 0;
    const { outcome, fault } = await run({ kind, number, isUsed });
    if (fault) faults.push(`\n  inputNumbered('${kind}', ${number}): ${fault}`);
    else outcomes[outcome]++;
  }
  const { refused, read, used } = outcomes;
  return {
    name: `Crashes and hangs, ${kind}`,
    measured: `${faults.length} in ${count} inputs (${refused} refused, ${read + used} accepted, ${used} of them played)${faults.join('')}`,
    target: 'none',
    met: faults.length === 0,
  };
}

export const fuzzFigures = () =>
  withSandbox(async (run) => {
    const figures = [];
    for (const [kind, share] of Object.entries(SHARES)) figures.push(await fuzz(run, kind, share));
    return figures;
  });

export const limitFigures = () =>
  withSandbox(async (run) => {
    const answers = [];
    for (const [kind, excesses] of Object.entries(EXCESSES)) {
      for (const [excess, [message]] of Object.entries(excesses)) {
        const answer = await run({ kind, excess });
        answers.push({ ...answer, name: `${kind}, ${excess}`, isRight: message.test(answer.outcome) });
      }
    }
    const wrong = answers.filter(({ isRight }) => !isRight);
    const refused = answers.filter(({ isRight }) => isRight).sort((one, other) => other.ms - one.ms);
    const peak = Math.max(...refused.map(({ megabytes }) => megabytes));
    const causes = wrong.map(({ name, fault, outcome }) => `\n  ${name}: ${fault ?? outcome}`);
    const slowest = refused.slice(0, 3).map(({ name, ms }) => `${Math.round(ms)} ms (${name})`);
    return [
      {
        name: `Inputs past a limit that are refused, with ${HEAP_MEGABYTES} MB of heap`,
        measured: `${refused.length} of ${answers.length}, in at most ${Math.round(peak)} MB resident${causes.join('')}`,
        target: 'all',
        met: wrong.length === 0,
      },
      {
        name: 'Slowest refusals, in processor time',
        measured: `${slowest.join(', ')}; median ${Math.round(refused[refused.length >> 1].ms)} ms`,
        target: `${SLOWEST_REFUSAL_MS} ms`,
        met: refused[0].ms <= SLOWEST_REFUSAL_MS,
      },
    ];
  });
