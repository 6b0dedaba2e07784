import { describe, expect, it } from 'vitest';
import { fates } from '../../src/play/fates.ts';
import { perform } from '../../src/play/perform.ts';
import { societyOf } from '../../src/play/social/society.ts';
import { record } from '../../src/society/record.ts';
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

  it('takes nothing from the days before the tale', () => {
    const game = newGame('talk(Wren, Maud, village)');
    for (const [verb, ...args] of [
      ['heal', 'local#0', 'maud', 'village'],
      ['seize', 'maud', 'village'],
    ])
      record(societyOf(game), game.pack.society, { verb, args }, {}, []);
    const told = fatesAtEnd(game);
    expect(told.maud).not.toContain('got well');
    expect(told.village).toBeUndefined();
  });

  it('remembers the hero for the villain and not for a henchman, and leaves a usurper no crown', () => {
    const game = newGame(
      'hero: Wren\nvillain: Corvin\nsubdue(Wren, Bo, village)\nsubdue(Wren, Corvin, village)',
    );
    game.state.facts['crowned corvin'] = true;
    for (const [verb, foe] of [
      ['trap', 'bo'],
      ['subdue', 'corvin'],
    ])
      perform(game, { verb, args: ['wren', foe, 'village'] }, { step: null, bearing: 'harmless' }, []);
    const told = Object.fromEntries(fates(game).map(({ id, text }) => [id, text]));
    expect(told.wren).toBe('Wren beat Corvin and stopped there, and was prouder of the stopping.');
    expect(told.corvin).toMatch(/^Corvin was beaten/);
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
