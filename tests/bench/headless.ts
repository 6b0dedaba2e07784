import { sum } from '../../src/core/maths.ts';
import { BOTS, playtest } from '../../src/play/playtest.ts';
import { TICKS_PER_SECOND } from '../../src/story/clock.ts';
import { seeds, timed } from './measuring.ts';
import { taleGame } from './samples.ts';

const BOT_NAMES = Object.keys(BOTS);
const GAMES_EACH = 20;

function played(seed, index) {
  const [game, bot] = [taleGame(seed), BOT_NAMES[index % BOT_NAMES.length]];
  const ms = timed(() => playtest(game, bot));
  return { bot, ms, gameMs: (game.state.tick * 1000) / TICKS_PER_SECOND };
}

const speedOf = (games) =>
  Math.round(sum(games.map(({ gameMs }) => gameMs)) / sum(games.map(({ ms }) => ms)));

/** Every game counts, from the first, and so does the bot's own thinking. */
export function headlessFigures() {
  const games = seeds(GAMES_EACH * BOT_NAMES.length).map(played);
  const byBot = BOT_NAMES.map((name) => `${name} ${speedOf(games.filter(({ bot }) => bot === name))}`);
  return [
    {
      name: 'Headless play, times real time',
      measured: `${speedOf(games)} (${byBot.join(', ')})`,
      target: 'at least 1,000',
      met: speedOf(games) >= 1000,
    },
  ];
}
