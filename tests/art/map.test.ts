import { describe, expect, it } from 'vitest';
import { paintMap } from '../../src/art/map/map.ts';
import { paintScene } from '../../src/art/map/scene.ts';
import { CLEAR, rampOf } from '../../src/art/palette.ts';
import { paintProp } from '../../src/art/scenery/props.ts';
import { Terrain } from '../../src/world/terrain.ts';
import { patchwork, scenery } from './areas.ts';

describe('the map', () => {
  it.each([1, 2, 3, 4, 8, 16])(
    'at %i pixels to a tile shows a palace where it stands, in the sea',
    (scale) => {
      const world = patchwork('map', [Terrain.water]);
      world.grounds.fill('coast');
      world.areas[0].props.push({ kind: 'palace', variant: 0, x: -8.5, y: 10 });
      const map = paintMap(world, { scenery }, scale);
      const rampAt = (x, y) => rampOf(map.get((x + 18) * scale, (y + 18) * scale));
      expect([map.width, map.height]).toEqual([36 * scale, 36 * scale]);
      expect(map.pixels.includes(CLEAR)).toBe(false);
      expect(rampAt(-14.5, 8.5)).toBe('cream');
      expect(rampAt(8.5, 8.5)).toBe('water');
    },
  );
});

describe('a scene', () => {
  it('draws southern props over northern ones, and flat ones under all', () => {
    const world = patchwork('scene', [Terrain.ground]);
    world.areas[0].props.push(
      { kind: 'doormat', variant: 0, x: 0, y: 0.1 },
      { kind: 'crate', variant: 0, x: 0, y: 0 },
      { kind: 'barrel', variant: 0, x: 0, y: -0.2 },
    );
    const crate = paintProp(scenery, 'crate', 0);
    const scene = paintScene(
      world,
      0,
      { scenery },
      { left: -crate.width / 2, top: -crate.height, width: crate.width, height: crate.height },
    );
    expect(scene.pixels.map((paint, at) => crate.pixels[at] && paint)).toEqual(crate.pixels);
  });
});
