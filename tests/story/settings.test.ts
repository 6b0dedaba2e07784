import { describe, expect, it } from 'vitest';
import { readStory } from '../../src/index.ts';

const withLine = (line) => readStory(`talk(Wren, Bram, village)\ntake(Wren, key, cave)\n${line}`);

describe('slips in the lines that steer repair', () => {
  it('names the colon that a given lacks', () => {
    expect(() => withLine('given has(Bram, key)')).toThrow('The colon is missing. Write "given:"');
  });

  it('does not take two understudies for one long name, unless it is quoted', () => {
    expect(() => withLine('understudy of Bram: Cass, Dora')).toThrow('A part has one understudy');
    expect(withLine('understudy of Bram: "Cass, the Younger"').understudies[0].character.name).toBe(
      'Cass, the Younger',
    );
  });

  it('warns that the hero has no understudy', () => {
    expect(withLine('understudy of Wren: Cass').warnings).toMatchObject([
      { line: 3, message: expect.stringContaining('never replaced') },
    ]);
  });
});
