import { describe, expect, it } from 'vitest';
import { inRuns, paintLabelledMap } from '../../src/art/map/labelled.ts';
import { colour } from '../../src/art/palette.ts';
import { paintText } from '../../src/cli/labels-font.ts';
import { OUTDOORS } from '../../src/world/world.ts';
import { grandTour } from '../art/grand-tour.ts';

const lettering = (text) => paintText(text, colour('ink', 0), 1);

describe('labels', () => {
  it('draw a letter pixel for pixel', () => {
    const letter = lettering('L');
    const row = (y) =>
      Array.from({ length: letter.width }, (_, x) => (letter.get(x, y) ? '#' : '.')).join('');
    expect([3, 4, 12, 13, 14].map(row)).toEqual(['........', '.#......', '.#......', '.######.', '........']);
  });

  it('have a glyph of its own for a letter of each script', () => {
    const glyphs = [...'éжλ王あ한שسकก\u{10fffd}'].map((letter) => lettering(letter).pixels.join());
    expect(new Set(glyphs).size).toBe(glyphs.length);
  });

  it('join runs of event numbers', () => {
    expect(inRuns([1, 2, 3, 7, 9, 10])).toBe('1-3, 7, 9-10');
  });

  it('put an island’s name just south of its stages, on a map of a manageable size', () => {
    const { world, story, pack } = grandTour('labels', []);
    const { region, centre } = world.stages[world.stageOfStep[0]];
    const plain = paintLabelledMap(world, story, pack, paintText);
    const renamed = paintLabelledMap(
      { ...world, regionNames: world.regionNames.with(region, '王の村') },
      story,
      pack,
      paintText,
    );
    const [area] = world.areas;
    const stages = world.stages.filter((stage) => stage.region === region && stage.centre.area === OUTDOORS);
    const southernmost = Math.max(...stages.map((stage) => stage.centre.y));
    const changed = plain.pixels.findIndex((paint, at) => paint !== renamed.pixels[at]);
    const scale = plain.width / area.width;
    expect(Math.max(plain.width, plain.height)).toBeLessThanOrEqual(4096);
    expect(changed).toBeGreaterThan(0);
    expect(Math.abs(area.top + changed / plain.width / scale - southernmost)).toBeLessThan(10);
    expect(Math.abs(area.left + (changed % plain.width) / scale - centre.x)).toBeLessThan(20);
  });
});
