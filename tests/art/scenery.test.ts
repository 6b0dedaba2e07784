import { describe, expect, it } from 'vitest';
import { PIXELS_PER_TILE, rampOf, shadeOf } from '../../src/art/palette.ts';
import { paintChest, paintGate } from '../../src/art/scenery/fittings.ts';
import { paintProp } from '../../src/art/scenery/props.ts';
import { loadLand } from '../../src/pack/land.ts';
import { shippedFiles } from '../../src/pack/shipped.ts';
import { scenery } from './areas.ts';

const kinds = [...loadLand(shippedFiles).props];
const buildings = kinds.filter(([, { tags }]) => tags.includes('building'));

const painted = ({ pixels }) => [...pixels].filter(Boolean);
const brightness = (picture) =>
  painted(picture).reduce((total, paint) => total + shadeOf(paint), 0) / painted(picture).length;

/** The columns that a picture fills within a tile of its foot. */
function base(picture) {
  const rows = Array.from({ length: PIXELS_PER_TILE }, (_, up) => picture.height - 1 - up);
  const columns = [...Array(picture.width).keys()].filter((x) => rows.some((y) => picture.get(x, y)));
  return { width: columns.at(-1) + 1 - columns[0], middle: (columns.at(-1) + 1 + columns[0]) / 2 };
}

describe('props', () => {
  it('all have a picture in each variant, and the variants repeat', () => {
    for (const [kind] of kinds) {
      const { variants } = scenery.props.get(kind);
      for (let variant = 0; variant < variants; variant++) {
        expect(painted(paintProp(scenery, kind, variant)).length, kind).toBeGreaterThan(10);
      }
      expect(
        Buffer.compare(paintProp(scenery, kind, variants * 7).pixels, paintProp(scenery, kind, 0).pixels),
        kind,
      ).toBe(0);
    }
  });

  it.each(buildings)('%s fills its footprint, whole or ruined', (kind, { size: [wide] }) => {
    for (const condition of ['whole', 'ruined']) {
      const picture = paintProp(scenery, kind, 0, condition);
      expect(Math.abs(base(picture).width - wide * PIXELS_PER_TILE)).toBeLessThanOrEqual(8);
      expect(Math.abs(base(picture).middle - picture.width / 2)).toBeLessThanOrEqual(1);
    }
  });

  it.each(buildings)('%s is scorched by fire, and lower and darker in ruin', (kind) => {
    const [whole, burning, ruined] = ['whole', 'burning', 'ruined'].map((condition) =>
      paintProp(scenery, kind, 0, condition),
    );
    expect(brightness(burning)).toBeLessThan(brightness(whole));
    expect(brightness(ruined)).toBeLessThan(brightness(whole));
    expect(ruined.height).toBeLessThan(whole.height);
  });
});

describe('fittings', () => {
  it.each(['iron', 'timber'])('an %s gate shows a lock when shut, and a way through when open', (style) => {
    const [shut, open] = [true, false].map((isShut) => paintGate(style, 3, isShut));
    const passage = (gate) =>
      Array.from({ length: 32 }, (_, x) => gate.get(gate.width / 2 - 16 + x, gate.height - 8));
    expect(painted(shut).map(rampOf)).toContain('gold');
    expect(painted(open).map(rampOf)).not.toContain('gold');
    expect(passage(shut).some(Boolean)).toBe(true);
    expect(passage(open).some(Boolean)).toBe(false);
  });

  it('a chest lifts its lid', () => {
    expect(paintChest(true).height).toBeGreaterThan(paintChest(false).height);
  });
});
