import { PIXELS_PER_TILE } from '../../art/palette.ts';
import { clamp, lerp, sum } from '../../core/maths.ts';
import type { Condition } from '../../play/surroundings.ts';
import { weatherAt } from '../../play/weather.ts';
import { hourAt } from '../../story/clock.ts';
import { OUTDOORS } from '../../world/world.ts';
import { daylightAt, lowSunAt } from './daylight.ts';
import type { Frame } from './frame.ts';
import { conditionAt, styleAt } from './places.ts';
import { middleOf } from './space.ts';

type Cast = Record<'red' | 'green' | 'blue' | 'ash' | 'fog' | 'gloom', number>;

/** The colours multiply all that is seen, `ash` greys it, and `gloom` is how strongly lamps show. The rest run from 0 to 1. */
export type Air = Cast &
  Record<'night' | 'beams' | 'rain' | 'snow' | 'sand' | 'cloud' | 'wind' | 'lightning', number>;

const CASTS: Record<Condition, Cast> = {
  whole: { red: 1, green: 1, blue: 1, ash: 0, fog: 0, gloom: 0 },
  burning: { red: 0.8, green: 0.6, blue: 0.6, ash: 0.1, fog: 0, gloom: 0.6 },
  ruined: { red: 0.9, green: 0.84, blue: 0.9, ash: 0.27, fog: 0.35, gloom: 0 },
};

/** The darkness at which lamps show at their full strength. */
const DUSK = 0.19;
/** The same for the sky, whose lamps come up more slowly. */
const NIGHTFALL = 0.36;
const DEEPEST_GLOOM = 1.5;
/** A house has many lights in little room. */
const GLOOM_OF_A_HOUSE = 0.62;
const WHITE = [1, 1, 1];

const sharesOf = (rgb: number): number[] => [16, 8, 0].map((shift) => ((rgb >> shift) & 255) / 255);

const darknessOf = (shares: number[]): number => 1 - sum(shares) / shares.length;

/** The light and the weather at the middle of the view. */
export function airAt({ game, area, view }: Frame): Air {
  const middle = middleOf(view);
  const tile = { x: middle.x / PIXELS_PER_TILE, y: middle.y / PIXELS_PER_TILE };
  const { ambient, fog } = styleAt(game, area, tile);
  const condition = conditionAt(game, area, tile);
  const cast = CASTS[condition];
  const { rain, snow, sand, mist, cloud, wind, lightning, light } = weatherAt(game, { ...tile, area });
  const hour = hourAt(game.state.tick);
  // A burning place is lit by its fires at any hour.
  const isSunlit = area === OUTDOORS && condition !== 'burning';
  const daylight = isSunlit ? daylightAt(hour) : WHITE;
  const night = clamp((darknessOf(daylight) - 0.16) / 0.16, 0, 1);
  // Darknesses do not add up, since a gloomy place on a stormy night would be hard to play in.
  const sky = sharesOf(light).map((share, part) => daylight[part] * lerp(isSunlit ? share : 1, 1, night));
  const ground = sharesOf(ambient);
  const [red, green, blue] = ground.map((share, part) => Math.min(share, sky[part]));
  const gloom = Math.max((darknessOf(ground) / DUSK) ** 2, (darknessOf(sky) / NIGHTFALL) ** 2);
  return {
    red: red * cast.red,
    green: green * cast.green,
    blue: blue * cast.blue,
    gloom: cast.gloom || Math.min(game.world.areas[area].house ? GLOOM_OF_A_HOUSE : DEEPEST_GLOOM, gloom),
    ash: cast.ash,
    fog: Math.max(fog, cast.fog, mist),
    night,
    beams: isSunlit ? lowSunAt(hour) * Math.max(0, 1 - 2 * (rain + snow + sand)) : 0,
    cloud: cloud * (1 - night),
    rain,
    snow,
    sand,
    wind,
    lightning,
  };
}
