import { describe, expect, it } from 'vitest';
import { compose } from '../../src/art/sound/composer.ts';
import { SAMPLE_RATE, synthesise } from '../../src/art/sound/synth.ts';
import { liltOf, voiceOf } from '../../src/art/sound/voice.ts';
import { soundOf, themeOf } from '../../src/game/sound/cues.ts';
import { shippedPack } from '../../src/pack/pack.ts';
import { shippedFiles } from '../../src/pack/shipped.ts';
import { loadSoundtrack } from '../../src/pack/sound.ts';
import { makeEnemy } from '../../src/play/actors.ts';
import { heroOf, randomFor } from '../../src/play/game.ts';
import { newGame } from '../play/games.ts';

const { soundtrack, land } = shippedPack();
const peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);

/** The lag at which a stretch of sound best matches itself gives its pitch. */
function hertzOf(samples) {
  const stretch = samples.subarray(4000, 6000);
  const match = (lag) =>
    stretch.reduce((total, sample, index) => total + sample * samples[4000 + index + lag], 0);
  const lags = Array.from({ length: 40 }, (_, index) => 30 + index);
  return SAMPLE_RATE / lags.sort((one, other) => match(other) - match(one))[0];
}

describe('the synthesiser', () => {
  it('makes every sound audible, and ends it without a click', () => {
    for (const [name, tones] of Object.entries({ ...soundtrack.sounds, ...soundtrack.instruments })) {
      const samples = synthesise(tones);
      expect(peakOf(samples), name).toBeGreaterThan(0.01);
      expect(peakOf(samples.subarray(-20)), name).toBeLessThan(0.01);
    }
  });

  it.each(['flute', 'reed', 'horn', 'lute', 'harp', 'bell', 'strings', 'bass'])(
    'tunes the %s to A',
    (name) => {
      expect(hertzOf(synthesise(soundtrack.instruments[name]))).toBeCloseTo(441, 0);
    },
  );
});

describe('the composer', () => {
  const leadOf = (theme, seed, verse) =>
    compose(soundtrack, theme, seed, verse).notes.filter(({ volume }) => volume === 1);

  it('has a theme for every environment', () => {
    expect(Object.keys(soundtrack.themes)).toEqual(
      expect.arrayContaining(Object.keys(land.designer.environments)),
    );
  });

  it.each(Object.keys(soundtrack.themes))(
    'keeps %s in its mode, singable, and ending on the key note',
    (theme) => {
      for (const seed of ['a', 'b', 'c', 'd']) {
        const pitches = leadOf(theme, seed, 0).map(({ pitch }) => pitch);
        const intervals = pitches.map((pitch) => (pitch - pitches.at(-1) + 48) % 12);
        expect(soundtrack.modes[soundtrack.themes[theme].mode]).toEqual(expect.arrayContaining(intervals));
        expect(Math.max(...pitches) - Math.min(...pitches)).toBeLessThanOrEqual(26);
      }
    },
  );

  it('gives each seed its own tune, whose opening comes round again with a new middle', () => {
    const [first, second] = [leadOf('village', 'a', 0), leadOf('village', 'a', 1)];
    expect(leadOf('village', 'a', 0)).toEqual(first);
    expect(leadOf('village', 'b', 0)).not.toEqual(first);
    expect(second.slice(0, 10)).toEqual(first.slice(0, 10));
    expect(second).not.toEqual(first);
  });
});

describe('what is heard', () => {
  it('is the first cue that fits an event', () => {
    const hit = { type: 'hit', by: 'wolf', damage: 1 };
    expect(soundOf(soundtrack, { ...hit, actor: 'ada' }, 'ada')).toBe('ouch');
    expect(soundOf(soundtrack, { ...hit, actor: 'bram', heavy: true }, 'ada')).toBe('crunch');
    expect(soundOf(soundtrack, { type: 'entered', region: 1, firstTime: false }, 'ada')).toBeUndefined();
  });

  it('is the land’s tune until a foe gives chase', () => {
    const game = newGame('talk(Ada, Bram, village)');
    expect(themeOf(game, 'title')).toBe('village');
    const wolf = { ...makeEnemy(game.pack, 'foe#1', 'wolf', heroOf(game), randomFor(game)), roused: true };
    game.state.actors.push(wolf);
    expect(themeOf(game, 'village')).toBe('danger');
    wolf.stature = 'great';
    expect(themeOf(game, 'danger')).toBe('boss');
  });

  it('is a voice of one’s own, which sinks when sad and is silent between words', () => {
    const [ada, bram] = [voiceOf('Ada', 'she', { body: 'human' }), voiceOf('Bram', 'he', { body: 'human' })];
    expect(ada.pitch).toBeGreaterThan(bram.pitch);
    expect(voiceOf('Cass', 'she', { body: 'human' })).not.toEqual(ada);
    expect(liltOf('a', 'sad')).toBeLessThan(liltOf('a', 'calm'));
    expect(liltOf(' ', 'calm')).toBeNull();
  });
});

it.each([
  ['art/sounds.yaml', 'play: twang', 'play: twong', 'no sound "twong"'],
  ['art/music.yaml', 'mode: hijaz', 'mode: hijas', 'no mode "hijas"'],
])('refuses an unknown name in %s, at its line', (file, right, wrong, message) => {
  const { name, text } = shippedFiles[file];
  const line = text.slice(0, text.indexOf(right)).split('\n').length;
  const files = { ...shippedFiles, [file]: { name, text: text.replace(right, wrong) } };
  expect(() => loadSoundtrack(files)).toThrow(new RegExp(`${name}:${line}:.*${message}`));
});
