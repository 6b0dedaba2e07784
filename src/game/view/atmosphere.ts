import { paintFogBank, paintPool, paintRipple, RIPPLE_FRAMES } from '../../art/effects/light.ts';
import { PIXELS_PER_TILE } from '../../art/palette.ts';
import { SIDES, tileAt } from '../../core/grid.ts';
import { hashPoint } from '../../core/hash.ts';
import { lerp, sum } from '../../core/maths.ts';
import type { Condition } from '../../play/surroundings.ts';
import { hourAt } from '../../story/clock.ts';
import { Terrain } from '../../world/terrain.ts';
import { OUTDOORS } from '../../world/world.ts';
import { daylightAt } from './daylight.ts';
import type { Frame } from './frame.ts';
import { Layer } from './layers.ts';
import { eased } from './lens.ts';
import { conditionAt, styleAt } from './places.ts';
import { middleOf, squaresOver, widened } from './space.ts';

/** The colours multiply all that is seen, `ash` greys it, and `gloom` is how strongly lamps show. */
type Air = Record<'red' | 'green' | 'blue' | 'ash' | 'fog' | 'gloom', number>;

const CASTS: Record<Condition, Air> = {
  whole: { red: 1, green: 1, blue: 1, ash: 0, fog: 0, gloom: 0 },
  burning: { red: 0.8, green: 0.6, blue: 0.6, ash: 0.1, fog: 0, gloom: 0.6 },
  ruined: { red: 0.9, green: 0.84, blue: 0.9, ash: 0.27, fog: 0.35, gloom: 0 },
};

const ASH = 0x6e6670;
/** The darkness at which lamps show at their full strength. */
const DUSK = 0.19;
/** The same for the sky, whose lamps come up more slowly. */
const NIGHTFALL = 0.31;
const DEEPEST_GLOOM = 1.5;
const BLENDING_MS = 600;
const FOG = { patch: 150, variants: 4, pixelsPerMs: 0.006, thickest: 0.4 };
const RIPPLE = { share: 0.3, frameMs: 190, framesBetween: 13 };

const darknessOf = (shares: number[]): number => 1 - sum(shares) / shares.length;

function airAt({ game, area, view }: Frame): Air {
  const middle = middleOf(view);
  const tile = { x: middle.x / PIXELS_PER_TILE, y: middle.y / PIXELS_PER_TILE };
  const { ambient, fog } = styleAt(game, area, tile);
  const condition = conditionAt(game, area, tile);
  const cast = CASTS[condition];
  // A burning place is lit by its fires at any hour.
  const sky = area === OUTDOORS && condition !== 'burning' ? daylightAt(hourAt(game.state.tick)) : [1, 1, 1];
  const ground = [16, 8, 0].map((shift) => ((ambient >> shift) & 255) / 255);
  // The dimmer of the two, since a gloomy place made darker by night would be hard to play in.
  const [red, green, blue] = ground.map((share, part) => Math.min(share, sky[part]));
  const gloom = Math.max((darknessOf(ground) / DUSK) ** 2, (darknessOf(sky) / NIGHTFALL) ** 2);
  return {
    red: red * cast.red,
    green: green * cast.green,
    blue: blue * cast.blue,
    gloom: cast.gloom || Math.min(DEEPEST_GLOOM, gloom),
    ash: cast.ash,
    fog: Math.max(fog, cast.fog),
  };
}

function drawFog({ view, easel, pictures, now }: Frame, fog: number): void {
  const drift = Math.round(now * FOG.pixelsPerMs);
  for (const { x, y } of squaresOver(widened({ ...view, left: view.left - drift }, FOG.patch), FOG.patch)) {
    const variant = Math.floor(hashPoint(x, y) * FOG.variants);
    const middle = {
      x: (x + hashPoint(x, y, 1)) * FOG.patch + drift,
      y: (y + hashPoint(x, y, 2)) * FOG.patch,
    };
    easel.centre(
      pictures.get(`fog ${variant}`, () => paintFogBank(variant)),
      middle,
      Layer.air,
      fog * FOG.thickest,
    );
  }
}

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
      0.55,
    );
  }
}

/** The light and the air of one visit to an area, blended as the camera crosses it. */
export class Atmosphere {
  private air: Air | undefined;

  draw(frame: Frame): void {
    const { easel, pictures, lamps } = frame;
    const { red, green, blue, ash, fog, gloom } = this.blend(
      airAt(frame),
      eased(frame.elapsedMs, BLENDING_MS),
    );
    if (fog > 0.02) drawFog(frame, fog);
    const [redByte, greenByte, blueByte] = [red, green, blue].map((share) => Math.round(share * 255));
    easel.cast((redByte << 16) | (greenByte << 8) | blueByte, ASH, ash);

    // A lamp adds nothing to daylight.
    if (gloom < 0.03) return;
    for (const lamp of lamps) {
      const pool = pictures.get(`pool ${lamp.radius} ${lamp.colour}`, () =>
        paintPool(lamp.radius, lamp.colour),
      );
      for (let owed = gloom * lamp.strength; owed > 0.05; owed--)
        easel.centre(pool, lamp, Layer.light, Math.min(1, owed));
    }
  }

  private blend(wanted: Air, share: number): Air {
    const air = this.air ?? wanted;
    for (const part of Object.keys(air) as (keyof Air)[]) air[part] = lerp(air[part], wanted[part], share);
    this.air = air;
    return air;
  }
}
