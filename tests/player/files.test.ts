import { describe, expect, it } from 'vitest';
import { DEFAULT_PRESET, loadPlayerContent, presetModel, readPlayerModel } from '../../src/pack/player.ts';
import { shippedFiles } from '../../src/pack/shipped.ts';

const read = (text) => readPlayerModel({ name: 'me.yaml', text });

const loadEdited = (path, from, to) =>
  loadPlayerContent({
    ...shippedFiles,
    [path]: { name: path, text: shippedFiles[path].text.replace(from, to) },
  });

describe('presets', () => {
  const content = loadPlayerContent(shippedFiles);

  it('default to the middle of everything', () => {
    const { preferences, styles } = presetModel(content, DEFAULT_PRESET);
    expect(Object.values({ ...preferences, ...styles })).toEqual(Array(9).fill(0.5));
  });

  it('are found by name, and by nothing else', () => {
    expect(presetModel(content, 'fighter').preferences.combat).toBeGreaterThan(0.9);
    expect(presetModel(content, 'constructor')).toBeUndefined();
  });

  it('must include the default', () => {
    expect(() => loadEdited('player/presets.yaml', 'balanced:', 'even:')).toThrow(
      /presets\.yaml:4:1: .*Add a preset called "balanced"/,
    );
  });
});

describe('a questionnaire file', () => {
  it('is refused at an answer that leans an unknown value', () => {
    expect(() => loadEdited('player/questionnaire.yaml', '{ travel: 1 }', '{ travle: 1 }')).toThrow(
      /questionnaire\.yaml:12:\d+: .*Did you mean "travel"\?/,
    );
  });
});

describe("a player's own file", () => {
  it('sets what it names and leaves the rest in the middle', () => {
    const { preferences, styles } = read('format: 1\npreferences:\n  combat: 0\nstyles:\n  tactician: 1\n');
    expect(preferences).toEqual({ travel: 0.5, exploration: 0.5, combat: 0, treasure: 0.5 });
    expect(styles).toMatchObject({ tactician: 1, fighter: 0.5 });
  });

  it('may be JSON', () => {
    expect(read('{"preferences": {"travel": 0.2}}')).toEqual(read('preferences:\n  travel: 0.2'));
  });

  it.each([
    ['preferences:\n  combat: 7', /^me\.yaml:2:3: .*from 0 to 1/],
    ['preferences:\n  combat: lots', /^me\.yaml:2:3: .*from 0 to 1/],
    ['styles:\n  fighter: 1\n  tactican: 1', /^me\.yaml:3:3: .*Did you mean "tactician"\?/],
    ['travel: 1', /^me\.yaml:1:1: .*preferences, styles/],
    ['format: 2', /^me\.yaml:1:1: format/],
    ['', /^me\.yaml:1:1: .*preferences, styles/],
  ])('is refused at the fault in %j', (text, message) => {
    expect(() => read(text)).toThrow(message);
  });
});
