import { describe, expect, it } from 'vitest';
import { journal, objectives, step } from '../../src/index.ts';
import { heroHasControl } from '../../src/play/surroundings.ts';
import { word } from '../../src/story/wording.ts';
import { hold, murder, newGame, playUntil } from './games.ts';

const GOSSIP = `
talk(Wren, Queen Isaude, village)
talk(Wren, Tam, forest)
  Tam says: How is the queen's cough?
talk(Wren, Bram, forest)
  Bram says: Fine weather.
  narrator: Far away, Isaude puts the kettle on.
  narrator: It begins to rain.`;

const textsOf = ({ heard }) => heard.map(({ text }) => text);

describe('the lines that an author wrote', () => {
  it('are all spoken while they are true, even of the dead', () => {
    const game = newGame('kill(Wren, Corvin, village)\ntalk(Wren, Tam, village)\n Tam says: Poor Corvin.');
    expect(textsOf(playUntil(game))).toContain('Poor Corvin.');
  });

  it('are left out once they speak of the murdered as living', () => {
    const game = newGame(GOSSIP);
    playUntil(game, () => game.state.done.includes(1) && !game.state.scene);
    murder(game, 'queen-isaude');
    const heard = textsOf(playUntil(game));
    expect(heard.join(' ')).not.toMatch(/cough|kettle/);
    expect(heard).toEqual(expect.arrayContaining(['Fine weather.', 'It begins to rain.']));
  });

  it('address a hero without an article', () => {
    const hero = { name: 'the woodcutter', phrase: 'the woodcutter' };
    expect(word('Run, {hero}. {Hero}! Ask {hero}.', { hero })).toBe(
      'Run, woodcutter. Woodcutter! Ask the woodcutter.',
    );
  });
});

describe('what the hero leaves undone', () => {
  it('is noted as refused, and is not asked for again in other words', () => {
    const game = newGame('drop(Bram, key, village)\ntake(Wren, key, village)\nhero: Wren');
    playUntil(game, () => game.state.done.includes(1) && !game.state.scene && heroHasControl(game));
    step(game, { refuse: objectives(game)[0].step });
    expect(game.state.turns[0].text).toMatch(/^Wren (will not|was to) take the key/);
    expect(game.state.plot.steps.map(({ verb, args }) => `${verb} ${args[0]}`)).not.toContain('search wren');
  });

  it('is noted as too late when a deadline passes', () => {
    const game = newGame('talk(Wren, Maud, forest)\nbesiege(Corvin, village)\ndefend(Wren, village)');
    playUntil(game, () => game.state.deadlines.length > 0);
    hold(game, {}, game.state.deadlines[0].tick - game.state.tick + 1);
    expect(journal(game).join(' ')).toContain(
      'Wren was to defend the village, and the time for it has run out.',
    );
  });
});
