import { growWorld, readStory, startGame, step } from '../../src/index.ts';
import { shippedFiles } from '../../src/pack/shipped.ts';
import { Body } from '../../src/play/bots/body.ts';
import { runner } from '../../src/play/bots/runner.ts';
import { castMember, isDead } from '../../src/play/game.ts';

export const shippedStory = (name) => shippedFiles[`stories/${name}.story`].text;

/** A small, quiet world unless the preferences say otherwise. */
export function newGame(text, { seed = '1', identity = undefined, ...preferences } = {}) {
  const story = readStory(text);
  const styles = { fighter: 0.5, 'method-actor': 0.5, storyteller: 0.5, tactician: 0.5, 'power-gamer': 0.5 };
  const player = {
    preferences: { travel: 0, exploration: 0, combat: 0, treasure: 0.5, ...preferences },
    styles,
  };
  return startGame(story, growWorld(story, { seed, player }), { player, identity });
}

/** Plays until something is so, and returns what was said and what happened on the way. */
export function playUntil(game, isOver = () => game.state.ending !== null, bot = runner()) {
  const heard = [];
  const events = [];
  for (let turn = 0; !isOver(); turn++) {
    if (turn > 100_000) throw new Error(`Stuck after steps ${game.state.done}`);
    const [speech] = game.state.speech;
    if (speech && heard.at(-1) !== speech) heard.push(speech);
    events.push(...step(game, bot(game)));
  }
  return { heard, events };
}

/** Repeats one command, moving any speech on. */
export function hold(game, command, ticks) {
  const end = game.state.tick + ticks;
  const player = () => (game.state.speech.length > 0 ? { interact: true } : command);
  return playUntil(game, () => game.state.tick >= end || game.state.ending !== null, player);
}

/** The middle of the stage that a step of the story was placed on. */
export const centreOfStep = ({ world }, id) => world.stages[world.stageOfStep[id - 1]].centre;

/** The hero hunts someone down, whatever the story wants. */
export function murder(game, id) {
  const body = new Body();
  const hunter = () => body.reflex(game) ?? body.fight(game, [castMember(game, id)]);
  return playUntil(game, () => isDead(game, id), hunter);
}

/** The same game with a state of its own, which spares a test the growing of a world. */
export const copyOf = (game) => ({ ...game, state: JSON.parse(JSON.stringify(game.state)) });
