import { growWorld, readStory, startGame, writeSave, writeTale } from '../../src/index.ts';
import { setDifficulty } from '../../src/play/combat/bout.ts';
import { BOTS, playtest } from '../../src/play/playtest.ts';
import { pack, stories } from '../bench/samples.ts';
import { randomStory } from '../story/random-story.ts';
import { invariantsOf } from './invariants.ts';

const BOT_NAMES = Object.keys(BOTS);
const PRESETS = pack.player.presets.map(({ name }) => name);
const DIFFICULTIES = Object.keys(pack.combat.difficulties);
const SOURCES = ['tale', 'random', 'tale', 'random', 'shipped'];
const RANDOM_EVENTS = { least: 3, most: 24 };

/** Each bot plays each world, so a round of games grows its world once. */
export const GAMES_IN_A_ROUND = BOT_NAMES.length;

const inTurn = (choices, turn) => choices[turn % choices.length];

/** What a game's number, from 1, stands for. */
export function termsOf(number) {
  const round = Math.floor((number - 1) / GAMES_IN_A_ROUND);
  const lap = Math.floor(round / SOURCES.length);
  return {
    seed: `soak ${round}`,
    source: inTurn(SOURCES, round),
    lap,
    player: inTurn(PRESETS, lap + Math.floor(lap / PRESETS.length)),
    bot: inTurn(BOT_NAMES, number - 1),
    difficulty: inTurn(DIFFICULTIES, number),
  };
}

function storyFor({ seed, source, lap, player }) {
  if (source === 'shipped') return inTurn(stories, lap);
  if (source === 'tale') return readStory(writeTale({ seed, player }));
  const { least, most } = RANDOM_EVENTS;
  return readStory(randomStory(seed, least + (lap % (most - least + 1))));
}

let grown = null;

function soakGame(number) {
  const terms = termsOf(number);
  const { seed, player, difficulty } = terms;
  if (grown?.world.seed !== seed) {
    const story = storyFor(terms);
    grown = { story, world: growWorld(story, { seed, player }) };
  }
  const game = startGame(grown.story, grown.world, { player });
  setDifficulty(game, difficulty);
  return game;
}

function stallOf({ story, state: { plot, ready } }) {
  const waiting = plot.steps
    .filter(({ id }) => ready.includes(id))
    .map(({ verb, args }) => `${verb}(${args.join(', ')})`);
  return `Stuck in "${story.title}" at ${waiting.join(' and ') || 'no step'}.`;
}

/** Plays a game to its end. If it crashes, sticks or breaks an invariant, the result has the `fault` and a `save` of that moment. */
export function playSoakGame(number) {
  try {
    const game = soakGame(number);
    const { outcome, ending, ticks, fault } = playtest(game, termsOf(number).bot, 1, invariantsOf(game));
    if (outcome === 'ended') return { number, ending, ticks };
    return { number, ending, ticks, fault: fault ?? stallOf(game), save: writeSave(game) };
  } catch (error) {
    return { number, ending: null, ticks: 0, fault: `Before play: ${error}` };
  }
}
