import { describe, expect, it } from 'vitest';
import { paintGround } from '../../src/art/ground/ground.ts';
import { surveyGround } from '../../src/art/ground/survey.ts';
import { CLEAR, shadeOf, toRgba } from '../../src/art/palette.ts';
import { Sprite } from '../../src/art/sprite.ts';
import { tileAt } from '../../src/core/grid.ts';
import { isPassable, Terrain } from '../../src/world/terrain.ts';
import { patchwork, scenery } from './areas.ts';

const WHOLE = { left: -180, top: -170, width: 360, height: 340 };

describe('the ground', () => {
  it.each([1, 3, 9])('meets without seams, in blocks of %i tiles', (blockSize) => {
    const world = patchwork('seams', Object.values(Terrain).concat(Terrain.cliff, Terrain.water), blockSize);
    world.areas[0].props.push(
      { kind: 'oak', variant: 0, x: -0.1, y: 0.2 },
      { kind: 'palace', variant: 0, x: 2.5, y: 9 },
    );
    const pieced = new Sprite(WHOLE.width, WHOLE.height);
    for (let y = 0; y < WHOLE.height; y += 57) {
      for (let x = 0; x < WHOLE.width; x += 61) {
        const rect = { left: WHOLE.left + x, top: WHOLE.top + y, width: 61, height: 57 };
        pieced.stamp(paintGround(world, 0, scenery, rect), x, y);
      }
    }
    const whole = paintGround(world, 0, scenery, WHOLE);
    expect(whole.pixels.filter((paint, at) => paint !== pieced.pixels[at])).toHaveLength(0);
  });

  it('fills every pixel with a colour of the palette, even past the edge of the area', () => {
    const { pixels } = paintGround(patchwork('full'), 0, scenery, {
      left: -400,
      top: -330,
      width: 800,
      height: 400,
    });
    expect(pixels.includes(CLEAR)).toBe(false);
    expect(toRgba(Uint8Array.from(new Set(pixels))).filter((_, at) => at % 4 === 3)).not.toContain(0);
  });

  it('gives two caverns of one shape different floors', () => {
    const [plain] = patchwork('cavern', [Terrain.ground]).areas;
    const areas = [0, 1].map((region) => ({ ...plain, region, ground: plain.ground.map(() => 0) }));
    const [one, other] = [0, 1].map(
      (area) => paintGround({ areas, grounds: ['cave-depths'] }, area, scenery, WHOLE).pixels,
    );
    expect(one.filter((paint, at) => paint !== other[at]).length).toBeGreaterThan(one.length / 4);
  });

  it('looks walkable just where it is, but for a quarter tile along edges and a rounding of corners', () => {
    const natural = [
      Terrain.ground,
      Terrain.road,
      Terrain.shore,
      Terrain.water,
      Terrain.thicket,
      Terrain.cliff,
    ];
    const [area] = patchwork('honest', natural, 2).areas;
    const survey = surveyGround({ ...area, region: 0 }, WHOLE);
    const strayingBeyond = (reach) =>
      survey.surface.filter((surface, at) => {
        const [x, y] = [survey.left + (at % survey.width), survey.top + Math.floor(at / survey.width)];
        const agrees = (across, down) =>
          isPassable(area.terrain[tileAt(area, (x + across) / 16, (y + down) / 16)]) === isPassable(surface);
        return ![-reach, reach].some((across) => agrees(across, -reach) || agrees(across, reach));
      }).length;
    expect(strayingBeyond(0)).toBeGreaterThan(0);
    expect(strayingBeyond(4) / survey.surface.length).toBeLessThan(0.002);
    expect(strayingBeyond(7)).toBe(0);
  });

  it('darkens once under props, however many shadows overlap', () => {
    const world = {
      ...patchwork('shade', [Terrain.road]),
      grounds: [...scenery.grounds.keys()].fill('meadow'),
    };
    const shadeAtFoot = () =>
      shadeOf(paintGround(world, 0, scenery, { left: 0, top: -2, width: 1, height: 1 }).pixels[0]);
    const unshaded = shadeAtFoot();
    world.areas[0].props.push(
      { kind: 'oak', variant: 0, x: 0, y: 0 },
      { kind: 'pine', variant: 0, x: 0, y: 0 },
    );
    expect(shadeAtFoot()).toBe(unshaded - 1);
  });
});
