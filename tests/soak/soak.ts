// npm run soak [-- --games N --jobs N --ledger FILE]: see docs/measurements.md.
import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { isMainThread, parentPort, Worker } from 'node:worker_threads';
import { Command } from 'commander';
import { wholeNumber } from '../../src/cli/numbers.ts';
import { fingerprint } from '../../src/core/hash.ts';
import { sum } from '../../src/core/maths.ts';
import { TICKS_PER_SECOND } from '../../src/story/clock.ts';
import { GAMES_IN_A_ROUND, playSoakGame, termsOf } from './games.ts';
import { Ledger } from './ledger.ts';

const SCRIPT = new URL(import.meta.url);
/** A game takes about a second. One that takes this long is in a loop within a tick. */
const HUNG_AFTER_MS = 120_000;
const REPORT_EVERY_MS = 10_000;

/** A thread that plays one game at a time, and is replaced if it hangs or dies. */
class Player {
  worker;

  play(number) {
    // Play makes many short-lived objects, and a larger nursery collects them less often.
    this.worker ??= new Worker(SCRIPT, { resourceLimits: { maxYoungGenerationSizeMb: 192 } });
    const { worker } = this;
    return new Promise((resolve) => {
      const finish = (result) => {
        clearTimeout(watchdog);
        worker.off('message', finish).off('error', fail);
        resolve(result);
      };
      const fail = (fault) => {
        this.stop();
        finish({ number, ending: null, ticks: 0, fault: String(fault) });
      };
      const watchdog = setTimeout(fail, HUNG_AFTER_MS, 'Hung.');
      worker.on('message', finish).on('error', fail).postMessage(number);
    });
  }

  stop() {
    this.worker?.terminate();
    this.worker = undefined;
  }
}

function inRounds(numbers) {
  const rounds = [];
  for (const number of numbers) {
    const round = Math.floor((number - 1) / GAMES_IN_A_ROUND);
    rounds[round] = [...(rounds[round] ?? []), number];
  }
  return rounds.filter(Boolean);
}

function describe({ number, fault, savedAs }) {
  const { seed, source, player, bot, difficulty } = termsOf(number);
  return `Game ${number} (${bot}, ${source}, ${player}, ${difficulty}, seed "${seed}"): ${fault}${savedAs ? ` Import ${savedAs} in the game to see it.` : ''}`;
}

function summarise(results, build) {
  const faulty = results.filter(({ fault }) => fault);
  const hours = sum(results.map(({ ticks }) => ticks)) / TICKS_PER_SECOND / 3600;
  const endings = ['planned', 'alternative', 'fallback']
    .map((kind) => `${results.filter(({ ending }) => ending === kind).length} ${kind}`)
    .join(', ');
  const stale = results.filter((result) => result.build !== build).length;
  for (const result of faulty) console.log(describe(result));
  console.log(
    `${results.length - faulty.length} of ${results.length} games ended with no fault, in ${hours.toFixed(1)} hours of game time. Endings: ${endings}.`,
  );
  if (stale > 0)
    console.log(
      `${stale} of them were played by other code than this. Delete the ledger to play them again.`,
    );
  process.exitCode = faulty.length > 0 ? 1 : 0;
}

async function soak({ games, jobs, ledger: path }) {
  const build = fingerprint(readFileSync(SCRIPT, 'utf8'));
  const ledger = new Ledger(path);
  const numbers = Array.from({ length: games }, (_, index) => index + 1);
  const unplayed = ledger.unplayed(numbers);
  const rounds = inRounds(unplayed);
  const began = performance.now();
  let played = 0;

  console.error(`${unplayed.length} of ${games} games to play. Results are kept in ${path}.`);
  const reporter = setInterval(() => {
    const minutes = ((performance.now() - began) / 60_000 / played) * (unplayed.length - played);
    if (played > 0)
      console.error(`${games - unplayed.length + played} of ${games}; about ${Math.ceil(minutes)} min left`);
  }, REPORT_EVERY_MS);
  const work = async () => {
    const player = new Player();
    while (rounds.length > 0) {
      for (const number of rounds.shift()) {
        const { save, ...result } = await player.play(number);
        if (save) {
          result.savedAs = join(dirname(path), `soak-${number}.save.json`);
          writeFileSync(result.savedAs, save);
        }
        ledger.add({ ...result, build });
        played++;
        if (result.fault) console.error(describe(result));
      }
    }
    player.stop();
  };
  await Promise.all(Array.from({ length: jobs }, work));
  clearInterval(reporter);
  summarise(
    numbers.map((number) => ledger.results.get(number)),
    build,
  );
}

if (isMainThread) {
  await new Command('npm run soak --')
    .description(
      `Each bot in turn plays each world: of a tale, a random story or a shipped one. After every event, each objective must be
in reach, no item in two places, and the dead out of the story. A stopped run resumes, and plays its failed games again.
A failed game is saved beside the ledger, and makes the exit code 1.`,
    )
    .option('--games <N>', 'how many games', wholeNumber(1, 1_000_000), 10_000)
    .option('--jobs <N>', 'how many at once', wholeNumber(1, 1024), availableParallelism())
    .option('--ledger <file>', 'where results are kept, and a stopped run resumes from', 'out/soak.jsonl')
    .action(soak)
    .parseAsync();
} else {
  parentPort.on('message', (number) => parentPort.postMessage(playSoakGame(number)));
}
