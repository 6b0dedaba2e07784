import { growWorld, readStory, startGame, writeTale } from '../../src/index.ts';
import { BOTS, playtest } from '../../src/play/playtest.ts';
import { seeds } from './measuring.ts';

const GAMES = 200;
const CHAPTERS = 3;

/** Each seed takes the next bot. */
export function chapterFigures() {
  const bots = Object.keys(BOTS);
  const failed = seeds(GAMES).filter((seed, index) => {
    const story = readStory(writeTale({ seed }));
    const game = startGame(story, growWorld(story, { seed }));
    const { outcome, chapters } = playtest(game, bots[index % bots.length], CHAPTERS);
    return outcome !== 'ended' || chapters !== CHAPTERS;
  });
  const measured = `${GAMES - failed.length} of ${GAMES}${failed.length > 0 ? ` (not seeds ${failed.join(', ')})` : ''}`;
  return [
    {
      name: 'Games of three chapters that the bots finish',
      measured,
      target: 'all',
      met: failed.length === 0,
    },
  ];
}
