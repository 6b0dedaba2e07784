import { growWorld, readStory, startGame } from '../../src/index.ts';
import { playtest } from '../../src/play/playtest.ts';
import { randomStory } from '../story/random-story.ts';
import { allOf, seeds } from './measuring.ts';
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
  return [allOf('Games that the runner finishes', 500, failed)];
}
