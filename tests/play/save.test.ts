import { describe, expect, it } from 'vitest';
import { readSave, step, writeSave } from '../../src/index.ts';
import { runner } from '../../src/play/bots/runner.ts';
import { hashWorld } from '../world/hash.ts';
import { newGame, shippedStory } from './games.ts';

describe('a save', () => {
  it('plays on exactly as the game that was never saved', () => {
    const game = newGame(shippedStory('salt-crown'), { combat: 1 });
    let saved = readSave(writeSave(game));
    const bot = runner();
    for (let turn = 1; !game.state.ending && turn < 50_000; turn++) {
      const command = bot(game);
      step(game, command);
      step(saved, command);
      if (turn % 211 === 0) saved = readSave(writeSave(saved));
    }
    expect(saved.state.ending).toBe('planned');
    expect(JSON.stringify(saved.state)).toBe(JSON.stringify(game.state));
    expect(hashWorld(saved.world)).toBe(hashWorld(game.world));
  });

  const text = writeSave(newGame('talk(Ana, Bo, village)'));

  it.each([
    ['cut off', text.slice(0, -40)],
    ['altered', text.replace('"coins":0', '"coins":9')],
    ['empty', ''],
    ['other JSON', '[1, 2]'],
    ['null', 'null'],
  ])('that is %s is refused as damaged', (_fault, damaged) => {
    expect(() => readSave(damaged)).toThrow(/damaged/);
  });

  it('from a newer version says so', () => {
    expect(() => readSave(text.replace('"format":1', '"format":2'))).toThrow(/newer version/);
  });
});
