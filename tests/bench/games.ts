import { growWorld, readStory, startGame } from '../../src/index.ts';
import { playtest } from '../../src/play/playtest.ts';
import { randomStory } from '../story/random-story.ts';
import { seeds } from './measuring.ts';
import { pack, stories } from './samples.ts';

const RANDOM_STORY_EVENTS = 14;

/** Each seed takes the next story, with a random one after the shipped ones, and the next preset after each round. */
export function finishedGames() {
  const { presets } = pack.player;
  const failed = seeds(500).filter((seed, index) => {
    const round = Math.floor(index / (stories.length + 1));
    const story = stories[index % (stories.length + 1)] ?? readStory(randomStory(seed, RANDOM_STORY_EVENTS));
    const player = presets[round % presets.length].name;
    const game = startGame(story, growWorld(story, { seed, player }), { player });
    return playtest(game, 'runner').outcome !== 'ended';
  });
  const measured = `${500 - failed.length} of 500${failed.length > 0 ? ` (not seeds ${failed.join(', ')})` : ''}`;
  return [{ name: 'Games that the runner finishes', measured, target: 'all', met: failed.length === 0 }];
}
