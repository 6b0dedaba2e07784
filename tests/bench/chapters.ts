import { playtest } from '../../src/play/playtest.ts';
import { allOf, seeds } from './measuring.ts';
import { taleGame } from './samples.ts';

const GAMES = 200;
const CHAPTERS = 3;
const BOTS = ['runner', 'saboteur', 'wanderer'];

/** Each seed takes the next bot. */
export function chapterFigures() {
  const failed = seeds(GAMES).filter((seed, index) => {
    const { outcome, chapters } = playtest(taleGame(seed), BOTS[index % BOTS.length], CHAPTERS);
    return outcome !== 'ended' || chapters !== CHAPTERS;
  });
  return [allOf('Games of three chapters that the bots finish', GAMES, failed)];
}
