import { playtest } from '../../src/play/playtest.ts';
import { TICKS_PER_SECOND } from '../../src/story/clock.ts';
import { allOf, percentile, seeds } from './measuring.ts';
import { Pace } from './pace.ts';
import { Listener, shareHeardTwice } from './repetition.ts';
import { taleGame } from './samples.ts';

const GAMES = 200;

const gamesOf = (bot) => seeds(GAMES).map((seed) => playtest(taleGame(seed), bot));

function inEvery(games, name, holds) {
  const failed = games.filter((game) => !holds(game)).map(({ seed }) => seed);
  return allOf(name, games.length, failed);
}

const hasEnded = ({ outcome }) => outcome === 'ended';

export function fighterFigures() {
  const games = gamesOf('fighter');
  return [
    inEvery(games, 'Games that the fighter finishes', hasEnded),
    inEvery(games, 'Its learned style is fighter', ({ style }) => style === 'fighter'),
  ];
}

export function pacifistFigures() {
  const games = gamesOf('pacifist');
  const told = games.filter(({ ending }) => ending !== 'fallback').length;
  return [
    inEvery(games, `Games that the pacifist finishes (${told} with an author's outcome)`, hasEnded),
    inEvery(games, 'It kills no person', ({ personsKilled }) => personsKilled === 0),
    inEvery(games, 'Its learned style is not fighter', ({ style }) => style !== 'fighter'),
  ];
}

function completed(seed) {
  const watchers = [new Pace(), new Listener()];
  const record = playtest(taleGame(seed), 'completionist', 1, (game, events) => {
    for (const watcher of watchers) watcher.hear(game, events);
  });
  const [{ gaps }, { lines }] = watchers;
  return { ...record, gaps, twice: shareHeardTwice(lines), minutes: record.ticks / TICKS_PER_SECOND / 60 };
}

export function completionistFigures() {
  const games = seeds(GAMES).map(completed);
  const at = (share, measure) =>
    percentile(
      games.flatMap((game) => game[measure]),
      share,
    );
  const percent = (share) => `${(share * 100).toFixed(1)}%`;
  return [
    inEvery(games, 'Games that the completionist finishes', hasEnded),
    {
      name: 'Median minutes of a chapter',
      measured: `${at(0.5, 'minutes').toFixed(1)} (5th to 95th percentile ${at(0.05, 'minutes').toFixed(1)} to ${at(0.95, 'minutes').toFixed(1)})`,
      target: '20 to 40',
      met: at(0.5, 'minutes') >= 20 && at(0.5, 'minutes') <= 40,
    },
    {
      name: 'Seconds between things to do, 95th percentile',
      measured: at(0.95, 'gaps').toFixed(1),
      target: 'at most 30',
      met: at(0.95, 'gaps') <= 30,
    },
    {
      name: 'Spoken lines heard twice in a chapter, 95th percentile',
      measured: `${percent(at(0.95, 'twice'))} (median ${percent(at(0.5, 'twice'))}, most ${percent(at(1, 'twice'))})`,
      target: 'at most 10%',
      met: at(0.95, 'twice') <= 0.1,
    },
  ];
}
