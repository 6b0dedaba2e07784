import { DIFFICULTIES } from '../../src/mystery/content.ts';
import { reachable, solve } from '../../src/mystery/solver.ts';
import { playtest } from '../../src/play/playtest.ts';
import { contradictionsOf, LAZY_GUESSES, seriesOf } from '../mystery/series.ts';
import { allOf, percentile, seeds } from './measuring.ts';
import { pack, taleGame } from './samples.ts';

const SERIES = { count: 21, cases: 50 };
const GAMES = 100;

function isSolvable({ file }) {
  const { truth, clues, ...brief } = file;
  const { answer } = solve(pack.mystery, brief, reachable(brief, clues));
  return answer?.culprit === truth.culprit && answer.motive === truth.motive;
}

function lazyFigure(difficulty, episodes) {
  const chance = 100 / episodes[0].file.suspects.length;
  const rates = Object.entries(LAZY_GUESSES).map(([name, guess]) => [
    name,
    (100 * episodes.filter((episode) => guess(episode) === episode.file.truth.culprit).length) /
      episodes.length,
  ]);
  return {
    name: `Lazy guesses at ${episodes.length} ${difficulty} cases`,
    measured: rates.map(([name, rate]) => `${name} ${rate.toFixed(0)}%`).join(', '),
    target: `at most ${(chance + 10).toFixed(0)}%`,
    met: rates.every(([, rate]) => rate <= chance + 10),
  };
}

export function mysteryFigures() {
  const series = seeds(SERIES.count).map((seed, index) =>
    seriesOf(seed, SERIES.cases, DIFFICULTIES[index % DIFFICULTIES.length]),
  );
  const episodes = series.flat();
  const contradictions = series.flatMap(contradictionsOf);
  // The first of a series includes growing the house.
  const p95 = percentile(
    series.flatMap((each) => each.slice(1).map(({ ms }) => ms)),
    0.95,
  );
  return [
    allOf(
      'Cases with exactly one answer',
      episodes.length,
      episodes.filter((each) => !isSolvable(each)).map(({ file }) => file.name),
    ),
    ...DIFFICULTIES.map((difficulty) =>
      lazyFigure(
        difficulty,
        episodes.filter(({ file }) => file.difficulty === difficulty),
      ),
    ),
    {
      name: `Contradictions in ${SERIES.count} series of ${SERIES.cases}`,
      measured: [contradictions.length, ...contradictions.slice(0, 3)].join('; '),
      target: 'none',
      met: contradictions.length === 0,
    },
    {
      name: 'Making a case, 95th percentile',
      measured: `${p95.toFixed(0)} ms`,
      target: 'at most 100 ms',
      met: p95 <= 100,
    },
  ];
}

export function detectiveFigures() {
  const games = seeds(GAMES).map((seed) => playtest(taleGame(seed), 'detective'));
  const failed = games
    .filter(({ outcome, casesSolved }) => outcome !== 'ended' || casesSolved === 0)
    .map(({ seed }) => seed);
  const solved = games.reduce((total, { casesSolved }) => total + casesSolved, 0);
  return [allOf(`Games that the detective ends with a case solved (${solved} cases)`, GAMES, failed)];
}
