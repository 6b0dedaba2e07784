import { paintPool, paintRipple, RIPPLE_FRAMES } from '../../art/effects/light.ts';
import { PIXELS_PER_TILE } from '../../art/palette.ts';
import { SIDES, tileAt } from '../../core/grid.ts';
import { hashPoint } from '../../core/hash.ts';
import { lerp } from '../../core/maths.ts';
import { Terrain } from '../../world/terrain.ts';
import { type Air, airAt } from './air.ts';
import type { Frame } from './frame.ts';
import { Layer } from './layers.ts';
import { eased } from './lens.ts';
import { squaresOver } from './space.ts';
import { drawWeather, flashAt, hazeOf } from './weather.ts';

const BLENDING_MS = 900;
const RIPPLE = { share: 0.16, frameMs: 190, framesBetween: 13 };

/** Light catches open water here and there. */
export function drawRipples({ game, area, view, easel, pictures, now }: Frame): void {
  const map = game.world.areas[area];
  const isWater = (x: number, y: number): boolean => map.terrain[tileAt(map, x, y)] === Terrain.water;
  for (const { x, y } of squaresOver(view, PIXELS_PER_TILE)) {
    if (!isWater(x, y) || hashPoint(x, y) > RIPPLE.share) continue;
    const stage = Math.floor(now / RIPPLE.frameMs + hashPoint(x, y, 1) * 100) % RIPPLE.framesBetween;
    if (stage >= RIPPLE_FRAMES || !SIDES.every((side) => isWater(x + side.x, y + side.y))) continue;
    const middle = {
      x: (x + hashPoint(x, y, 2)) * PIXELS_PER_TILE,
      y: (y + hashPoint(x, y, 3)) * PIXELS_PER_TILE,
    };
    easel.centre(
      pictures.get(`ripple ${stage}`, () => paintRipple(stage)),
      middle,
      Layer.flat,
      0.85,
    );
  }
}

/** The light and the air of one visit to an area, blended as the camera crosses it. */
export class Atmosphere {
  private air: Air | undefined;

  /** A calm one has no lightning, and whatever falls or sways does so gently. */
  constructor(private readonly isCalm: boolean) {}

  /** Call it once a frame. */
  feel(frame: Frame): Air {
    const wanted = airAt(frame);
    if (this.isCalm) Object.assign(wanted, { lightning: 0, wind: Math.min(wanted.wind, 0.1) });
    const air = this.air ?? wanted;
    const share = eased(frame.elapsedMs, BLENDING_MS);
    for (const part of Object.keys(air) as (keyof Air)[]) air[part] = lerp(air[part], wanted[part], share);
    this.air = air;
    return air;
  }

  draw(frame: Frame, air: Air): void {
    const { easel, pictures, lamps, now } = frame;
    drawWeather(frame, air, this.isCalm);
    const flash = flashAt(now) * air.lightning;
    const [red, green, blue] = [air.red, air.green, air.blue].map((share) =>
      Math.round(lerp(share, 1, flash) * 255),
    );
    easel.cast((red << 16) | (green << 8) | blue, ...hazeOf(air));

    // A lamp adds nothing to daylight.
    if (air.gloom < 0.03) return;
    for (const lamp of lamps) {
      const pool = pictures.get(`pool ${lamp.radius} ${lamp.colour}`, () =>
        paintPool(lamp.radius, lamp.colour),
      );
      for (let owed = air.gloom * lamp.strength; owed > 0.05; owed--)
        easel.centre(pool, lamp, Layer.light, Math.min(1, owed));
    }
  }
}
