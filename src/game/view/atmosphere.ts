import { paintPool } from '../../art/effects/light.ts';
import { lerp } from '../../core/maths.ts';
import { type Air, airAt } from './air.ts';
import type { Frame } from './frame.ts';
import { Layer } from './layers.ts';
import { eased } from './lens.ts';
import { drawWeather, flashAt, hazeOf } from './weather.ts';

const BLENDING_MS = 900;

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
