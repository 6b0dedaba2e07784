import { describe, expect, it } from 'vitest';
import { fates } from '../../src/play/fates.ts';
import { hold, murder, newGame, playUntil } from './games.ts';

const SIEGE = `
talk(Wren, Maud, village)
besiege(Corvin, village)
defend(Wren, village)
rescue(Wren, Aldo, forest)`;

function fatesAtEnd(game) {
  playUntil(game);
  return Object.fromEntries(fates(game).map(({ id, text }) => [id, text]));
}

describe('what became of them', () => {
  it('follows from what each did, and names only the places that were touched', () => {
    const told = fatesAtEnd(newGame(SIEGE));
    expect(Object.keys(told)).toEqual(['wren', 'maud', 'corvin', 'aldo', 'village']);
    expect(told.wren).toContain('Aldo');
    expect(told.aldo).toContain('Wren');
    expect(told.village).toContain('still stands');
  });

  it('remembers a murder before any good deed', () => {
    const game = newGame(SIEGE);
    playUntil(game, () => game.state.done.includes(3));
    murder(game, 'maud');
    const told = fatesAtEnd(game);
    expect(told.wren).toMatch(/kill(ed|ing) Maud/);
    expect(told.maud).toMatch(/(by|hands of) Wren/);
  });

  it('tells of a place that the hero let fall', () => {
    const game = newGame(SIEGE);
    playUntil(game, () => game.state.deadlines.length > 0);
    // A defeat on the way puts the deadline back.
    while (game.state.deadlines.length > 0) hold(game, {}, 30);
    const told = fatesAtEnd(game);
    expect(told.village).toContain('Corvin left the village in ruins');
    expect(told.wren).toContain('had not saved the village');
  });
});
