import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { facingOf } from '../../src/game/view/animation.ts';
import { fitTo } from '../../src/game/view/fit.ts';
import { Ground } from '../../src/game/view/ground.ts';
import { Lens } from '../../src/game/view/lens.ts';
import { Motion } from '../../src/game/view/motion.ts';
import { inPixels } from '../../src/game/view/space.ts';

const FRAME_MS = 1000 / 60;

describe('the canvas', () => {
  test('is 480 by 270 on a common desktop', () => {
    expect(fitTo(1920, 1080, 1)).toEqual({ width: 480, height: 270, zoom: 4 });
  });

  test('covers any window at a whole number of device pixels, and shows at least 200 each way', () => {
    const side = fc.integer({ min: 240, max: 4000 });
    fc.assert(
      fc.property(side, side, fc.constantFrom(1, 1.25, 1.5, 2, 2.625, 3), (across, down, ratio) => {
        const { width, height, zoom } = fitTo(across, down, ratio);
        expect(zoom * ratio).toBeCloseTo(Math.round(zoom * ratio));
        for (const overhang of [width * zoom - across, height * zoom - down]) {
          expect(overhang).toBeGreaterThan(-1e-9);
          expect(overhang).toBeLessThan(zoom);
        }
        expect(Math.min(width, height)).toBeGreaterThanOrEqual(200);
      }),
      { seed: 1 },
    );
  });
});

describe('the lens', () => {
  const land = { left: -100, top: -100, width: 200, height: 200 };
  const origin = { area: 0, x: 0, y: 0 };

  test('keeps a walker on one pixel of the screen', () => {
    const lens = new Lens(origin);
    const columns = Array.from({ length: 60 }, (_, frame) => {
      const walker = { ...origin, x: frame * 0.083 };
      lens.follow(walker, false, FRAME_MS);
      return inPixels(walker).x - lens.frame(land, 480, 270).left;
    });
    expect(new Set(columns)).toEqual(new Set([240]));
  });

  test('pans to something near, and leaves anything far or in another area to a cut', () => {
    const lens = new Lens(origin);
    expect(
      [{ x: 5 }, { x: 40 }, { area: 1 }].map((change) => lens.canPanTo({ ...origin, ...change })),
    ).toEqual([true, false, false]);
    const lefts = Array.from({ length: 90 }, () => {
      lens.follow({ ...origin, x: 5 }, false, FRAME_MS);
      return lens.frame(land, 480, 270).left;
    });
    expect(lefts[0]).toBeLessThan(-225);
    expect(lefts.at(-1)).toBe(-160);
  });

  test('centres a small room, and stops at the edge of a large area', () => {
    const lens = new Lens({ area: 0, x: 1, y: 1 });
    expect(lens.frame({ left: 0, top: 0, width: 10, height: 10 }, 480, 270)).toMatchObject({
      left: -160,
      top: -55,
    });
    expect(lens.frame({ left: 0, top: 0, width: 99, height: 99 }, 480, 270)).toMatchObject({
      left: 0,
      top: 0,
    });
  });

  test('lifts the picture clear of a speech box', () => {
    const lens = new Lens(origin);
    const before = lens.frame(land, 480, 270).top;
    lens.follow(origin, true, 2000);
    expect(lens.frame(land, 480, 270).top - before).toBe(35);
  });
});

describe('an actor', () => {
  test('is shown moving evenly when there are two frames to a tick', () => {
    const motion = new Motion();
    const actor = { id: 'wren', area: 0, x: 0, y: 0 };
    const shown = Array.from({ length: 20 }, (_, frame) => {
      const tick = Math.floor(frame / 2);
      actor.x = tick * 0.2;
      motion.update(tick, [actor], FRAME_MS);
      return motion.shownAt(actor).x;
    });
    for (let frame = 4; frame < shown.length; frame++)
      expect(shown[frame] - shown[frame - 1]).toBeCloseTo(0.1);
  });

  test('who is put somewhere else does not slide there', () => {
    const motion = new Motion();
    const actor = { id: 'wren', area: 0, x: 0, y: 0 };
    motion.update(0, [actor], 0);
    actor.x = 9;
    motion.update(1, [actor], 0);
    expect(motion.shownAt(actor).x).toBe(9);
  });

  test('keeps its facing on a diagonal, and a body drawn from one side keeps its side when it walks up', () => {
    const northEast = { x: 0.7, y: -0.71 };
    expect(['right', 'up', 'left'].map((last) => facingOf(northEast, last, false))).toEqual([
      'right',
      'up',
      'up',
    ]);
    expect(facingOf({ x: 0, y: -1 }, 'left', true)).toBe('left');
  });
});

describe('the ground', () => {
  const viewAt = (left) => ({ left, top: 0, width: 480, height: 270 });
  const painting = () => new Promise((resolve) => setTimeout(resolve));

  test('is painted before it is shown, ahead of the camera, and again only after it was left behind', async () => {
    const painted = [];
    const ground = new Ground(async (_area, { left, top }) => {
      painted.push(`${left} ${top}`);
      return [new Uint8Array(1)];
    }, expect.unreachable);
    const timesPainted = () => painted.filter((chunk) => chunk === '0 0').length;

    expect(ground.prepare(0, viewAt(0))).toBe(false);
    await painting();
    expect([0, 100, -100].map((left) => ground.prepare(0, viewAt(left)))).toEqual([true, true, true]);
    expect(timesPainted()).toBe(1);

    ground.prepare(0, viewAt(5000));
    await painting();
    expect(ground.prepare(0, viewAt(0))).toBe(false);
    await painting();
    expect(timesPainted()).toBe(2);
  });

  test('reports a painter that fails', async () => {
    const faults = [];
    new Ground(
      () => Promise.reject('no paint'),
      (fault) => faults.push(fault),
    ).prepare(0, viewAt(0));
    await painting();
    expect(faults).toContain('no paint');
  });
});
