import { describe, expect, test } from 'vitest';
import { paintFigure, paintIcon, paintPortrait } from '../../src/art/figures/index.ts';
import { trimmed } from '../../src/art/figures/reshape.ts';
import { rampOf } from '../../src/art/palette.ts';
import { Random } from '../../src/core/random.ts';
import { loadFigures } from '../../src/pack/figures.ts';
import { shippedFiles } from '../../src/pack/shipped.ts';
import { MOODS } from '../../src/story/behaviours.ts';
import { completeLook, HAIR_STYLES, HATS, OUTFITS, WEAPONS } from '../../src/story/look.ts';

const figures = loadFigures(shippedFiles);
const FACINGS = ['down', 'up', 'left', 'right'];
const POSES = ['standing', 'walking', 'winding-up', 'striking', 'hurt', 'gesturing', 'kneeling', 'down'];

const lookOf = (known) =>
  completeLook({ hairStyle: 'short', beard: false, ...known }, 'they', new Random('look'));
const distinct = (sprites) => new Set(sprites.map((sprite) => sprite.pixels.join())).size;
const column = (sprite, x) => Array.from({ length: sprite.height }, (_, y) => sprite.get(x, y));
const row = (sprite, y) => Array.from({ length: sprite.width }, (_, x) => sprite.get(x, y));
const everyFrame = (look) =>
  FACINGS.flatMap((facing) =>
    POSES.flatMap((pose) => [0, 1].map((frame) => paintFigure(figures, look, facing, pose, frame))),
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

  test.each(WEAPONS)(
    'with weapon %s and the tallest hat stands on the bottom edge and fits the frame',
    (weapon) => {
      const frames = everyFrame(lookOf({ weapon, hat: 'pointed' }));
      expect(new Set(frames.map(({ width, height }) => `${width}x${height}`)).size).toBe(1);
      for (const frame of frames) {
        expect(row(frame, frame.height - 1).some(Boolean)).toBe(true);
        expect([...row(frame, 0), ...column(frame, 0), ...column(frame, frame.width - 1)].some(Boolean)).toBe(
          false,
        );
      }
    },
  );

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

  test('moves, warns of a blow and strikes, in frames of one size', () => {
    const paint = (pose, frame = 0) => paintFigure(figures, look, 'right', pose, frame);
    expect(
      distinct([
        paint('walking'),
        paint('walking', 1),
        paint('winding-up'),
        paint('striking'),
        paint('down'),
      ]),
    ).toBe(5);
    expect(new Set(everyFrame(look).map(({ width, height }) => `${width}x${height}`)).size).toBe(1);
  });

  test('takes the colour of its look', () => {
    expect([...paintFigure(figures, look, 'left', 'standing', 0).pixels].map(rampOf)).toContain('bog');
  });
});

test.each(['human', ...figures.bodies.keys()])('a %s has a 48-pixel portrait for each mood', (body) => {
  const portraits = MOODS.map((mood) => paintPortrait(figures, lookOf({ body }), mood));
  expect(distinct(portraits)).toBe(MOODS.length);
  for (const portrait of portraits) expect([portrait.width, portrait.height]).toEqual([48, 48]);
});

test('icons differ, and each is 16 pixels square', () => {
  const icons = [...figures.icons.keys()].map((id) => paintIcon(figures, id));
  expect(distinct(icons)).toBe(figures.icons.size);
  for (const icon of icons) expect([icon.width, icon.height]).toEqual([16, 16]);
});
