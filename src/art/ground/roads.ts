import { hashPoint } from '../../core/hash.ts';
import type { GroundStyle } from '../../pack/scenery.ts';
import { shaded } from '../palette.ts';
import { drifts } from './earth.ts';
import { paving } from './rooms.ts';
import { isNear, type Shader } from './survey.ts';
import { texel } from './textures.ts';
import { Surface } from './tiles.ts';

/** In pixels from the verge. */
const KERB = 3;
const RUT = 8;

const earth: Shader = ({ surface, width, noise }, at, x, y, paints) => {
  const underVerge = surface[at - 2 * width] === Surface.ground || surface[at - 1] === Surface.ground;
  return shaded(paints.road, underVerge || noise.medium[texel(x, y * 2)] > 0.43 ? -1 : 0);
};

/** Wheel tracks follow each verge, and fade in and out. */
const rutted: Shader = (survey, at, x, y, paints) => {
  const wear = survey.noise.broad[texel(x, y)] + survey.noise.streaks[texel(x, y)] * 0.7;
  const isRut =
    wear > -0.16 && isNear(survey, at, RUT + 2, Surface.ground) && !isNear(survey, at, RUT, Surface.ground);
  return isRut ? shaded(paints.road, -1) : earth(survey, at, x, y, paints);
};

function kerbed(middle: Shader): Shader {
  return (survey, at, x, y, paints) => {
    if (!isNear(survey, at, KERB + 1, Surface.ground)) return middle(survey, at, x, y, paints);
    if (!isNear(survey, at, KERB, Surface.ground)) return shaded(paints.road, -1);
    return shaded(paints.paving, survey.noise.cobbles[texel(x, y)] < 0 ? -1 : 1);
  };
}

const gravel: Shader = (_survey, _at, x, y, paints) => {
  const grain = hashPoint(x, y);
  return shaded(paints.road, grain < 0.05 ? -1 : Number(grain > 0.88));
};

/** Small, square stones in courses. */
const setts: Shader = (_survey, _at, x, y, paints) => {
  const course = y >> 2;
  const along = x + (course & 1) * 4;
  const luck = hashPoint(along >> 3, course);
  if ((y & 3) === 3 || (along & 7) === 7) return shaded(paints.road, luck < 0.7 ? -1 : 0);
  return shaded(paints.road, Number(luck > 0.85));
};

/** What is left of a paved way. Slabs are lost whole, so each asks about its own corner. */
const broken: Shader = (survey, at, x, y, paints) => {
  const shift = y & 8;
  const [left, top] = [((x + shift) & ~15) - shift, y & ~7];
  const isLeft = drifts(survey, left, top) + hashPoint(left, top) * 0.5 > 0.2;
  return (isLeft ? paving : earth)(survey, at, x, y, paints);
};

const ROADWAYS: Record<GroundStyle['roadway'], Shader> = {
  earth,
  rutted,
  gravel: kerbed(gravel),
  setts: kerbed(setts),
  broken,
};

export const road: Shader = (survey, at, x, y, paints) => ROADWAYS[paints.roadway](survey, at, x, y, paints);
