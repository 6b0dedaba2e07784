import { describe, expect, test } from 'vitest';
import { framesOf, paintFigure, paintIcon, paintPortrait } from '../../src/art/figures/index.ts';
import { paintedBounds, trimmed } from '../../src/art/figures/reshape.ts';
import { rampOf } from '../../src/art/palette.ts';
import { Random } from '../../src/core/random.ts';
import { loadFigures } from '../../src/pack/figures.ts';
import { shippedFiles } from '../../src/pack/shipped.ts';
import { MOODS } from '../../src/story/behaviours.ts';
import { completeLook, HAIR_STYLES, HATS, OUTFITS, WEAPONS } from '../../src/story/look.ts';

const figures = loadFigures(shippedFiles);
const FACINGS = ['down', 'up', 'left', 'right'];
const POSES = [
  'standing',
  'walking',
  'winding-up',
  'striking',
  'dodging',
  'hurt',
  'gesturing',
  'kneeling',
  'down',
];

const lookOf = (known) =>
  completeLook({ hairStyle: 'short', beard: false, ...known }, 'they', new Random('look'));
const distinct = (sprites) => new Set(sprites.map((sprite) => sprite.pixels.join())).size;
const column = (sprite, x) => Array.from({ length: sprite.height }, (_, y) => sprite.get(x, y));
const row = (sprite, y) => Array.from({ length: sprite.width }, (_, x) => sprite.get(x, y));
const reel = (look, facing, pose, stature) =>
  Array.from({ length: framesOf(figures, look, pose) }, (_, frame) =>
    paintFigure(figures, look, facing, pose, frame, stature),
  );

describe('a person', () => {
  const choices = {
    hairStyle: HAIR_STYLES,
    outfit: OUTFITS,
    hat: HATS,
    weapon: WEAPONS,
    beard: [true, false],
  };

  test.each(Object.entries(choices))('shows their %s', (part, values) => {
    const looks = values.map((value) => lookOf({ [part]: value }));
    for (const facing of ['down', 'right']) {
      expect(distinct(looks.map((look) => paintFigure(figures, look, facing, 'standing', 0)))).toBe(
        values.length,
      );
    }
    if (part === 'weapon') return;
    expect(distinct(looks.map((look) => paintPortrait(figures, look, 'calm')))).toBe(values.length);
  });

  test.each(WEAPONS)('with weapon %s attacks in seven pictures each way, none cut off', (weapon) => {
    const look = lookOf({ weapon, hat: 'pointed' });
    for (const facing of ['down', 'up', 'right']) {
      const frames = [...reel(look, facing, 'winding-up'), ...reel(look, facing, 'striking')];
      expect(distinct(frames)).toBe(7);
      for (const frame of [...frames, ...reel(look, facing, 'hurt')]) {
        expect([...row(frame, 0), ...column(frame, 0), ...column(frame, frame.width - 1)].some(Boolean)).toBe(
          false,
        );
      }
    }
  });

  test('stands on the bottom edge, and thrusts a spear below it', () => {
    const look = lookOf({ weapon: 'spear' });
    const standing = paintFigure(figures, look, 'down', 'standing', 0);
    expect(standing.overhang).toBe(0);
    expect(row(standing, standing.height - 1).some(Boolean)).toBe(true);
    expect(paintFigure(figures, look, 'down', 'striking', 1).overhang).toBeGreaterThan(8);
  });

  test('who is a boss is taller and broader', () => {
    const [plain, great] = [undefined, 'great'].map((stature) =>
      paintedBounds(paintFigure(figures, lookOf({}), 'down', 'standing', 0, stature)),
    );
    expect(great.height).toBe(plain.height + 4);
    expect(great.width).toBeGreaterThan(plain.width * 1.5);
  });

  test.each(FACINGS)(
    'facing %s has a different picture for every pose and for each foot forward',
    (facing) => {
      const paint = (pose, frame) => paintFigure(figures, lookOf({ weapon: 'sword' }), facing, pose, frame);
      expect(distinct([...POSES.map((pose) => paint(pose, 0)), paint('walking', 2)])).toBe(POSES.length + 1);
      expect(paint('walking', 4)).toEqual(paint('walking', 0));
    },
  );

  test('who is down lies along the ground', () => {
    const { width, height } = trimmed(paintFigure(figures, lookOf({}), 'down', 'down', 0));
    expect(width).toBeGreaterThan(height);
  });
});

describe.each([...figures.bodies.keys()])('a %s', (body) => {
  const look = lookOf({ body, colour: 'bog' });

  test('moves, warns of a blow, strikes, flinches and falls', () => {
    const paint = (pose, frame = 0) => paintFigure(figures, look, 'right', pose, frame);
    const poses = ['walking', 'winding-up', 'striking', 'hurt', 'down'];
    expect(distinct([...poses.map((pose) => paint(pose)), paint('walking', 1)])).toBe(6);
  });

  test('is larger as a boss', () => {
    const [plain, great] = [undefined, 'great'].map((stature) =>
      paintedBounds(paintFigure(figures, look, 'right', 'standing', 0, stature)),
    );
    expect(great.height).toBeGreaterThan(plain.height * 1.3);
  });

  test('takes the colour of its look', () => {
    expect([...paintFigure(figures, look, 'left', 'standing', 0).pixels].map(rampOf)).toContain('bog');
  });
});

test('a jointed beast has a front, a back and two sides, and a six-frame walk', () => {
  const wolf = lookOf({ body: 'wolf' });
  expect(distinct(FACINGS.map((facing) => paintFigure(figures, wolf, facing, 'standing', 0)))).toBe(4);
  expect(distinct(reel(wolf, 'right', 'walking'))).toBe(6);
});

test('a bat flies clear of the ground until it falls', () => {
  const overhangIn = (pose) => paintFigure(figures, lookOf({ body: 'bat' }), 'right', pose, 0).overhang;
  expect(overhangIn('standing')).toBeLessThan(-5);
  expect(overhangIn('down')).toBeGreaterThan(-2);
});

test.each(['dragon', 'troll', 'golem'])('a %s is three tiles tall', (body) => {
  const { height } = paintFigure(figures, lookOf({ body }), 'right', 'standing', 0);
  expect(height).toBeGreaterThanOrEqual(46);
});

test.each(['human', ...figures.bodies.keys()])('a %s has a 48-pixel portrait for each mood', (body) => {
  const portraits = MOODS.map((mood) => paintPortrait(figures, lookOf({ body }), mood));
  expect(distinct(portraits)).toBe(MOODS.length);
  for (const portrait of portraits) expect([portrait.width, portrait.height]).toEqual([48, 48]);
});

test.each(['human', 'wolf', 'slime', 'fairy'])('a %s talks and blinks in every mood', (body) => {
  for (const mood of MOODS) {
    const paint = (moment) => paintPortrait(figures, lookOf({ body }), mood, moment);
    expect(distinct([paint({}), paint({ mouthOpen: true })]), mood).toBe(2);
    // Glad eyes are shut already.
    if (mood !== 'glad') expect(distinct([paint({}), paint({ eyesShut: true })]), mood).toBe(2);
  }
});

test('a face outlasts a change of clothes', () => {
  const head = (known) => paintPortrait(figures, lookOf(known), 'calm').pixels.slice(0, 48 * 36);
  expect(head({ outfit: 'tunic', colour: 'red' })).toEqual(head({ outfit: 'coat', colour: 'blue' }));
});

test('icons differ, and each is 16 pixels square', () => {
  const icons = [...figures.icons.keys()].map((id) => paintIcon(figures, id));
  expect(distinct(icons)).toBe(figures.icons.size);
  for (const icon of icons) expect([icon.width, icon.height]).toEqual([16, 16]);
});
