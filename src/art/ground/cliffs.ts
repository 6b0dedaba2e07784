import { shaded, shadeOf } from '../palette.ts';
import { patchiness } from './earth.ts';
import type { Shader } from './survey.ts';
import { texel } from './textures.ts';
import { Surface } from './tiles.ts';

const FACE_HEIGHT = 25;

export function altitude(surface: number): number {
  if (surface === Surface.summit) return 2;
  return surface === Surface.cliff ? 1 : 0;
}

export const cliff: Shader = (survey, at, x, y, paints) => {
  const { surface, toBottom, toTop, width, noise } = survey;
  const level = altitude(surface[at]);
  const here = texel(x, y);
  const faceHeight = FACE_HEIGHT + Math.round(noise.medium[texel(x, 0)] * 4);
  const rise = toBottom[at];
  const overDrop = rise <= faceHeight + 3 && altitude(surface[at + rise * width]) < level;
  const besideDrop = (reach: number): boolean =>
    altitude(surface[at - reach]) < level ||
    altitude(surface[at + reach]) < level ||
    (toTop[at] <= reach && altitude(surface[at - toTop[at] * width]) < level);

  if (rise === 1 && overDrop) return shaded(paints.rock, -3);
  if (besideDrop(1)) return shaded(paints.rock, -3);
  if (overDrop && rise <= faceHeight) {
    if (rise === faceHeight) return shaded(paints.rock, -2);
    const gloom = rise + noise.fine[here] * 6 < 8 ? -1 : 0;
    return shaded(paints.rock, noise.crags[here] + gloom);
  }
  const isUnlit = shadeOf(paints.top) === 0;
  if (overDrop) return isUnlit ? paints.rock : shaded(paints.top, rise === faceHeight + 1 ? -1 : 1);
  if (besideDrop(2)) return shaded(paints.rock, isUnlit ? 0 : 1);
  if (besideDrop(noise.medium[here] > 0 ? 6 : 4))
    return shaded(paints.rock, Math.min(0, noise.crags[here]) - Number(isUnlit));
  if (isUnlit)
    return shaded(paints.top, Number(noise.cobbles[texel(x >> 1, y >> 1)] >= 0 && noise.medium[here] > 0.12));

  // Bare rock breaks through, so that a cliff top never looks like a place to walk.
  const outcrop = patchiness(survey, x * 2 + 300, y * 2);
  if (outcrop > 0.14) {
    const isFoot = patchiness(survey, x * 2 + 300, y * 2 + 5) <= 0.14;
    return shaded(paints.rock, isFoot ? -1 : noise.cobbles[texel(x >> 1, y)] + Number(outcrop > 0.3));
  }
  return shaded(paints.top, outcrop < -0.3 ? -1 : 0);
};
