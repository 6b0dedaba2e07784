import { describe, expect, it } from 'vitest';
import { Random } from '../../src/core/random.ts';
import { step } from '../../src/index.ts';
import { makeEnemy, putAt } from '../../src/play/actors.ts';
import { runner } from '../../src/play/bots/runner.ts';
import { isRunningOff } from '../../src/play/combat/victory.ts';
import { castMember, heroOf } from '../../src/play/game.ts';
import { ask } from '../../src/play/replies.ts';
import { spotBeside } from '../../src/play/routes.ts';
import { learn } from '../../src/player/learning.ts';
import { PLAY_STYLES } from '../../src/story/styles.ts';
import { hold, newGame, playUntil } from './games.ts';
import { beside } from './quarrels.ts';

function asked(story) {
  const game = newGame(story);
  const { heard } = playUntil(game, () => game.state.speech[0]?.choices);
  return { game, heard, question: game.state.speech[0] };
}

function taught(player, weights, rate) {
  const copy = structuredClone(player);
  learn(copy, weights, rate);
  return copy;
}

describe('a reply', () => {
  it.each([
    [{ reply: 1 }, 1],
    [{ reply: 2, interact: true }, 2],
  ])('given by %j is choice %i, which moves the player’s styles and is answered', (command, index) => {
    const { game, question } = asked('kill(Ana, Bo, meadow)');
    const { styles, answer } = question.choices[index];
    const expected = taught(game.state.player, styles, game.pack.director.learning.reply);
    expect(expected).not.toEqual(game.state.player);
    step(game, command);
    expect(game.state.player).toEqual(expected);
    expect(game.state.speech).toEqual([{ ...answer, speaker: 'bo' }]);
  });

  it('that is hurried past is answered as choice 0, but shows no style', () => {
    const { game, question } = asked('kill(Ana, Bo, meadow)');
    const before = structuredClone(game.state.player);
    step(game, { interact: true });
    expect(game.state.player).toEqual(before);
    expect(game.state.speech).toEqual([{ ...question.choices[0].answer, speaker: 'bo' }]);
  });

  it.each([-1, 4, 0.5, Number.NaN, 'length'])('that is not on offer (%s) does nothing', (reply) => {
    const { game } = asked('kill(Ana, Bo, meadow)');
    const before = structuredClone(game.state);
    step(game, { reply });
    expect(game.state).toEqual(before);
  });

  it('is offered after an author’s lines', () => {
    const { heard, question } = asked('tell(Bo, Ana, the way, meadow)\n  Bo says: Go north.\nhero: Ana');
    expect(heard.at(-1).text).toBe('Go north.');
    expect(question.speaker).toBe('bo');
  });

  /** Every question that Bo would put on a topic, in turn. */
  function questionsOn(game, topic) {
    game.state.speech = [];
    game.state.asked = [];
    for (const _ of game.pack.topics[topic].questions) {
      game.state.tick += 10_000;
      ask(game, castMember(game, 'bo'), topic);
    }
    return game.state.speech.map(({ text }) => text);
  }

  it('opens each of four chapters with another question, and most seeds too', () => {
    const { game } = asked('kill(Ana, Bo, meadow)');
    const firsts = [0, 1, 2, 3].map((length) => {
      const later = { ...game, state: { ...game.state, chapters: Array(length) } };
      return questionsOn(later, 'parting')[0];
    });
    expect(new Set(firsts).size).toBe(4);
    const bySeed = Array.from(
      { length: 20 },
      (_, seed) => questionsOn({ ...game, world: { ...game.world, seed: String(seed) } }, 'parting')[0],
    );
    expect(new Set(bySeed).size).toBeGreaterThan(7);
  });

  it('is to a challenge that suits the foe', () => {
    const { game } = asked('kill(Ana, Bo, meadow)');
    const villain = questionsOn(game, 'challenge');
    expect(villain).toContain('Have you anything to say, before we begin?');
    game.story = { ...game.story, villain: 'another' };
    const hireling = questionsOn(game, 'challenge');
    game.state.facts['betrayed ana bo'] = true;
    const turncoat = questionsOn(game, 'challenge');
    const sorts = [villain, hireling, turncoat];
    for (const questions of sorts) expect(questions.length).toBeGreaterThanOrEqual(5);
    expect(new Set(sorts.flat()).size).toBe(sorts.flat().length);
  });

  it('is not offered in a scene between others', () => {
    const game = newGame('hero: Ana\nkill(Cy, Di, desert)\ntalk(Cy, Bo, desert)\ntake(Ana, key, meadow)');
    expect(playUntil(game).heard.filter(({ choices }) => choices)).toEqual([]);
  });

  it('is offered in small talk, but not every time, and never to the same question twice', () => {
    const { game } = beside('talk(Ana, Cy, meadow)\ntalk(Ana, Bo, coast)', 'bo');
    const chat = () => hold(game, { interact: true }, 3).heard.filter(({ choices }) => choices);
    const questions = [];
    for (let visit = 0; visit < 6; visit++) {
      questions.push(...chat().map(({ text }) => text));
      expect(chat()).toEqual([]);
      game.state.tick += 61 * 30;
    }
    expect(questions.length).toBeGreaterThan(2);
    expect(new Set(questions).size).toBe(questions.length);
  });
});

describe('the player model learns', () => {
  it('from beating a wild enemy', () => {
    const game = newGame('talk(Ana, Bo, meadow)');
    const hero = heroOf(game);
    const expected = taught(game.state.player, { fighter: 1 }, game.pack.director.learning.encounter);
    const wolf = makeEnemy(game.pack, 'enemy#test', 'wolf', spotBeside(game, hero, hero), new Random('foe'));
    wolf.roused = true;
    game.state.actors.push(wolf);
    playUntil(game, () => wolf.health === 0);
    expect(game.state.player).toEqual(expected);
  });

  it('from opening a chest', () => {
    const game = newGame('talk(Ana, Bo, meadow)\ntalk(Ana, Cy, ruins)', { treasure: 1 });
    const expected = taught(game.state.player, { 'power-gamer': 1 }, game.pack.director.learning.encounter);
    putAt(heroOf(game), game.world.treasures[0].spot);
    hold(game, { interact: true }, 5);
    expect(game.state.player).toEqual(expected);
  });
});

describe('an encounter', () => {
  it.each([
    ['defend', 'fighter', ['2 raider', '3 raider'], 5],
    ['defend', 'storyteller', ['1 warlord'], 1],
    ['defend', 'tactician', ['1 raider', '1 raider', '1 raider'], 3],
    ['defend', 'method-actor', ['3 raider'], 2],
    ['defend', 'power-gamer', ['3 bandit'], 3],
    ['besiege', 'fighter', ['2 guard', '2 guard'], 4],
    ['besiege', 'storyteller', ['1 captain'], 1],
    ['destroy', 'tactician', ['1 guard', '1 guard'], 2],
    ['destroy', 'method-actor', ['3 guard'], 2],
  ])('to %s a place gives a %s %j, and is won', (verb, style, expected, fights) => {
    const game = newGame(`${verb}(Ana, village)`);
    const { state } = game;
    state.player.styles = Object.fromEntries(PLAY_STYLES.map((each) => [each, each === style ? 0.9 : 0.2]));
    const waves = [];
    const bot = runner();
    for (let turn = 0; !state.ending && turn < 20_000; turn++) {
      const mustered = step(game, bot(game)).filter(
        ({ emote, actor }) => emote === 'anger' && actor.startsWith('wave#'),
      );
      if (mustered.length > 0) waves.push(`${mustered.length} ${state.actors.at(-1).creature}`);
    }
    expect(waves).toEqual(expected);
    expect(state).toMatchObject({ ending: 'planned', tally: { fights, defeats: 0 } });
    // The tale may end while the last to yield are still running off.
    expect(state.actors.filter((actor) => actor.id.startsWith('wave#') && !isRunningOff(actor))).toEqual([]);
  });
});
